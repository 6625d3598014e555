package lobby

import (
	"bytes"
	"compress/flate"
	"fmt"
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
type stranger struct{ *wire }

func (w *world) stranger(to *node) stranger {
	cfg := Config{Name: "Mal"}
	n := w.node(&cfg)
	n.Room = Hold(cfg, newGame(w.t, 1))
	return stranger{w.connect(n, to)}
}

func (s stranger) send(messages ...message) {
	for _, m := range messages {
		s.Send(encode(m))
	}
	s.owner.w.run(10 * time.Millisecond)
}

func (s stranger) asks(name string) {
	s.send(&hello{Protocol, "1.0"}, &request{name: name, proof: prove(newKey(), callerLabel, s)})
}

func (s stranger) watches() { s.send(&hello{Protocol, "1.0"}, &request{name: "Mal", watch: true}) }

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

// goesOn requires that the players keep their full pace, and stay in step.
func (w *world) goesOn(ann, bob *node) {
	w.t.Helper()
	tick := ann.tick()
	if w.run(time.Second); ann.tick() < tick+59 || ann.counting().slips > 0 {
		w.t.Fatalf("%d ticks ran in a second:\n%s", ann.tick()-tick, w)
	}
	w.agree(ann, bob)
}

func TestNothingThatASpectatorSendsAffectsTheGame(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	for _, m := range []message{
		&feed{[]byte{5, 5}}, &ready{}, &seated{}, &welcome{}, &goodbye{why: desynced}, &roster{watchers: []string{"x"}},
		&request{name: "Mal"}, &rejoined{}, &queue{rotate: true}, &invite{}, &handOver{}, &standUp{}, &remove{"Wes"}, &wish{},
	} {
		s := w.stranger(ann)
		s.watches()
		// The partner's own datagram, with an input forged onto it, from the wrong seat.
		s.SendDatagram(append(bob.Game().Session.LastInputs(bob.clock(), nil), 0, 99))
		s.send(&confirm{tick: 1, checksum: 1}, m)
		s.isRefused("protocol")
	}
	w.goesOn(ann, bob)
}

func TestAStrangerCantClaimAHeldSeat(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	live := ann.Game().Session.Epoch(ann.tick()).ID
	for name, forge := range map[string]func(s stranger) proof{
		"full": func(s stranger) proof { return prove(newKey(), callerLabel, s) },
		// Bob's proof from another connection, and the one that he gives to callers.
		"protocol":      func(stranger) proof { return prove(bob.table.key, callerLabel, bob.table.link().wire) },
		"doesn't allow": func(s stranger) proof { return prove(bob.table.key, calledLabel, s) },
	} {
		s := w.stranger(ann)
		s.send(&hello{Protocol, "1.0"}, &request{name: "Bob", proof: forge(s), liveEpoch: live})
		s.isRefused(name)
	}
	w.goesOn(ann, bob)
}

func TestAPartnerWhoSendsBadInputsIsTurnedOutAndTheGameGoesOn(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	farFuture := bob.Game().Session.LastInputs(bob.clock(), nil)
	farFuture[4] += 0x40
	bob.table.link().wire.SendDatagram(farFuture)
	w.run(time.Second)
	if ann.status().Presence != party.Left || !ann.heardOf(Expelled, "Bob") || !strings.Contains(fmt.Sprint(bob.events), "out of range") {
		t.Fatal(w)
	}
	ann.Start(ann.clock())
	w.goesOn(ann, ann)
}

func TestCallersWhoSayNothingAreDropped(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	for range 200 {
		w.connect(w.stranger(ann).owner, ann)
	}
	if w.run(greetingTime + time.Second); len(ann.table.peers) != 1 {
		t.Errorf("%d connections are left", len(ann.table.peers))
	}
	w.goesOn(ann, bob)
}

func TestAFloodOfRequestsLeavesRoomForARealGuest(t *testing.T) {
	w := newWorld(t, 1)
	ann := w.host(Config{Name: "Ann"})
	flooder := w.stranger(ann).owner
	for range 100 {
		stranger{w.connect(flooder, ann)}.asks("Mal")
	}
	bob := w.call(Config{Name: "Bob"}, ann, false)
	w.run(time.Second)
	for range 20 {
		w.stranger(ann).asks("Mal")
	}
	requests := ann.status().Requests
	if len(requests) != maxRequests || requests[maxRequestsFromMachine].Name != "Bob" {
		t.Fatalf("the requests are %v", requests)
	}
	ann.Answer(ann.clock(), requests[maxRequestsFromMachine].ID, true)
	w.run(time.Second)
	w.goesOn(ann, bob)
}

func TestChatIsRationedAndCantPassForAnothersOrForNews(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	s := w.stranger(ann)
	s.watches()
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
	raw := encode(&request{name: "A....B..C", proof: prove(newKey(), callerLabel, s)})
	s.send(&hello{Protocol, "1.0"})
	s.Send(bytes.Replace(raw, []byte("A....B..C"), []byte("A\x1b[2JB\u009bC"), 1))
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
		"doesn't allow":         &seated{},
	} {
		w := newWorld(t, 1)
		ann := w.host(Config{Name: "Ann"})
		ann.Start(0)
		wes := w.call(Config{Name: "Wes"}, ann, true)
		w.run(time.Second)
		ann.table.peers.find(watcher).send(m)
		wes.ends(ann.addr.String(), want)
	}
}

func TestAFrozenSpectatorsQueueIsBounded(t *testing.T) {
	w := newWorld(t, 1)
	ann := w.host(Config{Name: "Ann"})
	ann.oneIn = 1
	ann.Start(0)
	w.run(30 * time.Minute)
	s := w.stranger(ann)
	s.Send(encode(&hello{Protocol, "1.0"}))
	s.Send(encode(&request{name: "Mal", watch: true}))
	w.until("it is let in", time.Second, func() bool {
		w.run(101 * time.Microsecond)
		s.owner.frozen = ann.table.peers.find(watcher) != nil
		return s.owner.frozen
	})
	w.run(10 * time.Second)
	if queued := s.other.Queued(); queued < feedWindow || queued > feedWindow*3/2 {
		t.Errorf("%d bytes are queued", queued)
	}
	w.goesOn(ann, ann)
}

func samples() []message {
	return []message{
		&hello{Protocol, "1.0"}, &about{version: "1.0", name: "Ann", game: "ogre", rules: 1, id: secret{1}},
		&request{name: "Bob", bot: true, liveEpoch: 5, outline: []byte{1, 2}}, &wait{},
		&welcome{secondSeat: true, private: true, length: 99, setup: []byte{3}}, &rejoined{}, &feed{[]byte{4}}, &ready{}, &seated{},
		&roster{outlook{waitingFor: "Bob", left: true, fallback: netip.MustParseAddrPort("[fd00::1]:7447")}, []string{"Wes", "李"}},
		&chat{"Ann", "hi"}, &goodbye{desynced, 7, 8, []byte{9}}, &confirm{1, 2},
		&wish{queued: true}, &queue{true, []hopeful{{"Wes", [32]byte{1}, 2}}}, &invite{true, 3}, &standUp{}, &remove{"Wes"},
		&handOver{hopeful{name: "Wes"}, []byte{1}}, &point{"Wes", 4, 5}, &slow{40}, &Refusal{Breach, "Ann", "a bad message"},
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
		wes := w.call(Config{Name: "Wes"}, ann, true)
		s := w.stranger(ann)
		s.send(&hello{Protocol, "1.0"})
		w.run(200 * time.Millisecond)
		routes := []Wire{s, wes.table.link().wire, ann.table.peers.find(watcher).wire, bob.table.link().wire, ann.table.link().wire}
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
			w.goesOn(ann, bob)
		}
	})
}
