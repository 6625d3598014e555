package lobby

import (
	"crypto/ed25519"
	"slices"
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

func TestAnEarlierKeyIsNoWayRoundABar(t *testing.T) {
	w := newWorld(t, 1)
	ann := w.table(Config{Policy: openToAll}, 4, "Ann", "Bob")[0]
	from, keys := w.newAddr().Addr(), keyring{}
	mal := w.visit(Config{Name: "Mal", Visitor: from, Keys: keys}, ann, party.ToPlay)
	w.until("Mal plays", 5*time.Second, mal.plays)
	mal.leave()
	eve := w.visit(Config{Name: "Eve", Visitor: from}, ann, party.ToPlay)
	w.until("Eve plays", 5*time.Second, eve.plays)
	ann.Remove(ann.clock(), eve.self)
	if mal = w.visit(Config{Name: "Mal", Visitor: from, Keys: keys}, ann, party.ToPlay); !ann.firstRequest().Removed || mal.me() != nil {
		t.Fatal(w)
	}
}

func TestABarOnTheOnlyPartnerOutlastsAResume(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	ann.Remove(ann.clock(), bob.self)
	from := ann.save()
	ann.leave()
	w.run(4 * time.Second)
	ann = w.resume(ann, from, openToAll)
	if w.call(Config{Name: "Bob", Keys: bob.keys}, ann, party.ToPlay); !ann.firstRequest().Removed {
		t.Fatal(w)
	}
}

func TestAHostWithNoSeatWhoResumesPrivatelyMakesTheRoomPrivate(t *testing.T) {
	w := newWorld(t, 1)
	ann := w.hold(Config{Name: "Ann", Policy: openToAll}, newGame(t, 1, 2), sim.Seating{}, nil)
	bob, cy := w.join("Bob", ann), w.join("Cy", ann)
	w.until("both play", 5*time.Second, func() bool { return bob.tick() > 60 && cy.tick() > 60 })
	from := ann.save()
	ann.leave()
	w.run(4 * time.Second)
	w.resume(ann, from, party.Policy{Private: true})
	if w.run(8 * time.Second); bob.roster.policy != (party.Policy{Private: true}) {
		t.Fatal(w)
	}
}

func TestAStrangersNameIsNeverNewsAndCannotChangeWhileTheHostDecides(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	s := w.stranger(ann)
	proof := prove(s.owner.newKey(), true, s)
	s.greets("rude words", proof)
	s.send(&request{attended: true})
	number := ann.roster.number
	for range 50 {
		s.send(&queue{true}, &queue{false})
	}
	if w.run(time.Second); slices.ContainsFunc(bob.events, func(e Event) bool { return e.Name == "rude words" }) || ann.roster.number > number+2*chatBurst {
		t.Fatalf("the roster has changed %d times:\n%s", ann.roster.number-number, w)
	}

	ann.SetPolicy(ann.clock(), party.Policy{Private: true})
	s = w.stranger(ann)
	proof = prove(s.owner.newKey(), true, s)
	s.greets("Cy", proof)
	if s.send(&request{attended: true}, &about{name: "Bob", room: ann.id, proof: proof}); ann.firstRequest().Name != "Cy" {
		t.Fatal(w)
	}
}

func TestHangingUpAndCallingAgainHoldsNoMoreRequests(t *testing.T) {
	w := newWorld(t, 1)
	ann, _ := w.pair(Config{})
	mal := w.host(Config{Name: "Mal"})
	var keys []ed25519.PrivateKey
	call := func(key ed25519.PrivateKey) stranger {
		s := stranger{w.connect(mal, ann, ann.addr), ann}
		s.greets("Mal", prove(key, true, s))
		s.send(&request{attended: true}, &chat{"Mal", "hi"})
		return s
	}
	for i := range 10 {
		keys = append(keys, mal.newKey())
		call(keys[i]).Close("")
		w.run(20 * time.Millisecond)
	}
	for _, key := range keys {
		call(key)
	}
	if n := len(ann.status().Requests); n != maxRequestsFromOrigin {
		t.Errorf("there are %d", n)
	}
}

func TestAskingForTheGameAgainUnbiddenIsABreach(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	s := w.stranger(ann)
	s.asks("Mal", party.ToWatch)
	if s.send(&request{attended: true}); !s.other.closed {
		t.Fatal(w)
	}
	w.keepsPace(ann, bob)
}

func TestARosterWhoseHostWasNeverLetInIsABreach(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	ann.me().Admitted = false
	if w.run(2 * time.Second); !bob.reported(Expelled) || !bob.hosting() {
		t.Fatal(w)
	}
}
