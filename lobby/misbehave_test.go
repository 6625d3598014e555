package lobby

import (
	"bytes"
	"compress/flate"
	"net/netip"
	"reflect"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

// stranger is a caller that sends whatever the test likes, and reads nothing.
type stranger struct {
	*wire
	to *node
}

func (w *world) stranger(to *node) stranger {
	n := w.host(Config{Name: "Mal"})
	n.listening = false
	return stranger{w.connect(n, to, to.addr), to}
}

func (s stranger) send(messages ...message) {
	for _, m := range messages {
		s.Send(encode(m))
	}
	s.owner.w.run(10 * time.Millisecond)
}

func (s stranger) greets(name string, p proof) {
	s.send(&hello{Protocol, "1.0"}, &about{name: name, room: s.to.id, proof: p})
}

func (s stranger) asks(name string, wish party.Wish) {
	s.greets(name, prove(s.owner.newKey(), true, s))
	s.send(&request{wish: wish, attended: true})
}

func (s stranger) isRefused(words ...string) {
	t := s.owner.w.t
	t.Helper()
	if !s.closed {
		t.Fatal("the stranger is still connected")
	}
	m, _ := decode(s.other.last)
	for _, word := range words {
		if why, ok := m.(*Refusal); !ok || !strings.Contains(why.Error(), word) {
			t.Errorf("the last message, %v, lacks %q", m, word)
		}
	}
}

func TestNothingThatASpectatorSendsAffectsTheGame(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	for _, m := range []message{&feed{[]byte{5, 5}}, &sit{}, &welcome{}, ann.roster, &wait{}, &reseat{}, &standUp{}, &borrow{}, &notice{Asked}, &hello{}} {
		s := w.stranger(ann)
		s.asks("Mal", party.ToWatch)
		s.send(m)
		s.isRefused("protocol")
	}
	s := w.stranger(ann)
	s.asks("Mal", party.ToWatch)
	// Bob's own datagram, with an input forged onto it, from the wrong connection.
	s.SendDatagram(append(bob.part.(*guest).link.LastInputs(bob.clock(), nil), 0, 9*4+1))
	s.send(&confirm{tick: 1, checksum: 1}, &accept{true}, &handOver{bob.self}, &health{away: true, pace: 9}, &goOn{}, &again{}, &cursor{}, &goodbye{why: desynced})
	if w.keepsPace(ann, bob); ann.reported(MovedCursor) || ann.status().Slow != "" {
		t.Fatal(w)
	}
}

func TestAStrangerCantClaimAHeldSeat(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	for name, forge := range map[string]func(s stranger) proof{
		"full": func(s stranger) proof { return prove(s.owner.newKey(), true, s) },
		// Bob's proof from another connection, and the one that he gives to callers.
		"protocol":      func(stranger) proof { return prove(bob.key, true, bob.upstream()) },
		"doesn't allow": func(s stranger) proof { return prove(bob.key, false, s) },
	} {
		s := w.stranger(ann)
		s.greets("Bob", forge(s))
		s.send(&request{wish: party.ToPlay})
		s.isRefused(name)
	}
	w.keepsPace(ann, bob)
}

func TestAStrangerCantPassForTheNextHost(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	ann.dead = true
	w.run(5 * time.Second)
	s := w.stranger(bob)
	s.send(&hello{Protocol, "1.0"}, &about{name: "Ann", room: bob.id, proof: prove(s.owner.newKey(), true, s), claim: claim{true, true, true, 99}}, &goOn{})
	if w.run(time.Second); bob.hosting() || bob.peers.find(applying) != nil {
		t.Fatal(w)
	}
}

func TestAPlayerWhoSendsBadInputsIsTurnedOutAndTheRestPlayOn(t *testing.T) {
	w := newWorld(t, 1)
	all := w.table(Config{}, 4, "Ann", "Bob", "Cy")
	ann, bob, cy := all[0], all[1], all[2]
	farFuture := bob.part.(*guest).link.LastInputs(bob.clock(), nil)
	farFuture[4] += 0x40
	bob.upstream().SendDatagram(farFuture)
	if bob.ends("Ann received", "out of range"); !ann.heardOf(Expelled, "Bob") {
		t.Fatal(w)
	}
	w.keepsPace(ann, cy)
}

func TestAPlayerWhoseHostBreaksTheRulesCanGoOnAlone(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	ann.peers.find(admitted).send(&reseat{[]byte("nonsense")})
	if w.run(time.Second); !bob.heardOf(Expelled, "Ann") || bob.status().Presence != party.Left {
		t.Fatal(w)
	}
	bob.goOn()
	w.keepsPace(bob)
}

func TestCallersWhoSayNothingAreDropped(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	for range 200 {
		w.stranger(ann)
	}
	if w.run(greetingTime + time.Second); len(ann.peers) != 1 {
		t.Errorf("%d connections are left", len(ann.peers))
	}
	w.keepsPace(ann, bob)
}

func TestAFloodOfRequestsLeavesRoomForARealGuest(t *testing.T) {
	w := newWorld(t, 1)
	ann := w.host(Config{Name: "Ann"})
	flooder := w.stranger(ann).owner
	for range 100 {
		stranger{w.connect(flooder, ann, ann.addr), ann}.asks("Mal", party.ToPlay)
	}
	bob := w.join("Bob", ann)
	w.run(time.Second)
	for range 20 {
		w.stranger(ann).asks("Mal", party.ToPlay)
	}
	requests := ann.status().Requests
	if len(requests) != maxRequests || requests[maxRequestsFromOrigin].Name != "Bob" {
		t.Fatalf("the requests are %v", requests)
	}
	ann.Answer(ann.clock(), requests[maxRequestsFromOrigin].Number, true)
	w.run(time.Second)
	w.keepsPace(ann, bob)
}

func TestChatIsRationedAndCantPassForAnothersOrForNews(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{Policy: openToAll})
	s := w.stranger(ann)
	s.asks("Mal", party.ToWatch)
	w.run(time.Second)
	bob.events = nil
	for range 50 {
		s.send(&chat{from: "Ann", text: "spam"})
	}
	if chat := bob.chat(); len(chat) != chatBurst || chat[0] != "Mal: spam" {
		t.Errorf("Bob heard %v", chat)
	}
}

func TestEscapeCodesInNamesNeverGetIn(t *testing.T) {
	w := newWorld(t, 1)
	ann := w.host(Config{Name: "Ann"})
	s := w.stranger(ann)
	s.asks("A\x1b[2JB\u009bC", party.ToPlay)
	if name := ann.firstRequest().Name; name != "A[2JBC" {
		t.Errorf("the name is %q", name)
	}
}

func TestAGuestRefusesABadHost(t *testing.T) {
	var bomb bytes.Buffer
	z, _ := flate.NewWriter(&bomb, flate.BestSpeed)
	if _, err := z.Write(make([]byte, 3*sim.MaxLevelBytes)); err != nil || z.Close() != nil {
		t.Fatal(err)
	}
	years := []byte{0x80, 0x80, 0x80, 0x80, 0x80, 0x01}
	for want, m := range map[string]message{
		"past the limit":        &welcome{setup: bomb.Bytes()},
		"longer than the limit": &feed{years},
		"doesn't allow":         &ready{},
	} {
		w := newWorld(t, 1)
		ann := w.host(Config{Name: "Ann"})
		ann.goOn()
		wes := w.watch("Wes", ann)
		w.run(time.Second)
		ann.peers.find(admitted).send(m)
		wes.ends(ann.addr.String(), want)
	}
}

func TestAFrozenSpectatorsQueueIsBounded(t *testing.T) {
	w := newWorld(t, 1)
	ann := w.host(Config{Name: "Ann"})
	ann.oneIn = 1
	ann.goOn()
	w.run(30 * time.Minute)
	s := w.stranger(ann)
	s.Send(encode(&hello{Protocol, "1.0"}))
	s.Send(encode(&about{name: "Mal", room: ann.id, proof: prove(s.owner.newKey(), true, s)}))
	s.Send(encode(&request{}))
	w.until("it is let in", time.Second, func() bool {
		w.run(101 * time.Microsecond)
		s.owner.frozen = ann.peers.find(admitted) != nil
		return s.owner.frozen
	})
	w.run(10 * time.Second)
	if queued := s.other.Queued(); queued < feedWindow || queued > feedWindow*3/2 {
		t.Errorf("%d bytes are queued", queued)
	}
	w.keepsPace(ann)
}

func samples() []message {
	ip := netip.MustParseAddr("fd00::1")
	ann := &member{key: publicKey{1}, addr: netip.AddrPortFrom(ip, 7447), others: []netip.Addr{ip}, origin: ip, hands: Hands{1, true}, attended: true, sat: 3, pace: 40, reach: 1}
	ann.Person = party.Person{ID: ann.key.id(), Name: "李", Role: party.Seated, Badge: 5, Played: true, Admitted: true, Away: true}
	return []message{
		&hello{Protocol, "1.0"}, &Refusal{Breach, "Ann", "a bad message"},
		&about{version: "1.0", name: "Ann", game: "ogre", rules: 1, room: secret{1}, claim: claim{true, false, true, 2}, hostAt: ann.addr},
		&request{party.ToQueue, ann.hands, true, true, ip, ann.others, 5, []byte{1, 2}, []byte{3}}, &wait{}, &borrow{[]byte{1}},
		&welcome{1, true, 9, 99, []byte{3}}, &feed{[]byte{4}}, &ready{1}, &sit{true, []byte{5}}, &reseat{[]byte{6}}, &standUp{},
		&roster{
			number: 4, term: 1, host: ann.ID, stand: playing, policy: party.Policy{Private: true}, members: []*member{ann},
			seats: []party.Seat{{Holder: ann.ID, Name: "李", Badge: 5, Bot: true}, {}}, barred: []Bar{{"Mal", ann.others}},
			results: []result{{7, party.Result{Game: "ogre", Players: []string{"Ann"}, Status: sim.Status{Outcome: sim.Won, Level: 3, Score: 9, Finished: true}}}},
		},
		&queue{true}, &accept{true}, &handOver{3}, &goOn{}, &again{}, &health{true, 40, 2},
		&chat{"Ann", "hi"}, &point{"Wes", 4, 5}, &cursor{3, 2}, &notice{PassedBy}, &goodbye{desynced, 7, 8, []byte{9}}, &confirm{1, 2},
		&piece{"Ann", true, []byte{1}},
	}
}

func TestEveryMessageComesBackAsItWasSent(t *testing.T) {
	for i, m := range samples() {
		if got, err := decode(encode(m)); err != nil || !reflect.DeepEqual(got, samples()[i]) {
			t.Errorf("%+v came back as %+v, %v", m, got, err)
		}
	}
}

// FuzzMessage sends its data over every kind of connection in a running game.
func FuzzMessage(f *testing.F) {
	for _, m := range samples() {
		for route := range uint8(5) {
			f.Add(route, encode(m))
		}
	}
	f.Fuzz(func(t *testing.T, route uint8, data []byte) {
		w := newWorld(t, 1)
		ann, bob := w.pair(Config{})
		wes := w.watch("Wes", ann)
		s := w.stranger(ann)
		s.send(&hello{Protocol, "1.0"})
		w.run(200 * time.Millisecond)
		routes := []Wire{s, wes.upstream(), wes.upstream().other, bob.upstream(), bob.upstream().other}
		route %= uint8(len(routes))
		routes[route].Send(data)
		wes.Game().Session.StopAt(5000)
		w.run(500 * time.Millisecond)
		for _, n := range w.nodes {
			for _, line := range n.events {
				if strings.ContainsFunc(line.Name+line.Text, unicode.IsControl) || len(line.Name) > lockstep.MaxNameBytes {
					t.Fatalf("%s was shown %+v", n.name, line)
				}
			}
		}
		if fromPlayer := route >= 3; !fromPlayer {
			w.keepsPace(ann, bob)
		}
	})
}
