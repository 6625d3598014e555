package lobby

import (
	"slices"
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

// gathering is a game with two spectators, Wes through Ann and Xi through Bob.
func gathering(t *testing.T) (w *world, ann, bob, wes, xi *node) {
	w = newWorld(t, 1)
	w.delay = 10 * time.Millisecond
	ann, bob = w.pair(Config{})
	ann.table.cfg.Open, bob.table.cfg.Open = false, false
	wes, xi = w.call(Config{Name: "Wes"}, ann, true), w.call(Config{Name: "Xi"}, bob, true)
	w.run(time.Second)
	return w, ann, bob, wes, xi
}

func (w *world) queueIs(want ...string) {
	w.t.Helper()
	w.run(time.Second)
	for _, n := range w.nodes {
		if got := n.status().Queue; !n.Ended() && !slices.Equal(got, want) {
			w.t.Fatalf("%s sees the queue as %v, want %v", n.name, got, want)
		}
	}
}

func TestAFreeSeatIsOfferedToTheFirstInTheQueueWithTheHostsApproval(t *testing.T) {
	w, ann, bob, wes, xi := gathering(t)
	wes.Queue(true)
	w.queueIs("Wes")
	xi.Queue(true)
	w.queueIs("Wes", "Xi")
	ann.leave()
	asked := bob.firstRequest()
	if w.queueIs("Wes", "Xi"); asked.Name != "Wes" || asked.Watch {
		t.Fatalf("Bob is asked %+v", asked)
	}
	w.call(Config{Name: "Mal"}, bob, false).ends("full")
	bob.Answer(bob.clock(), asked.ID, false)
	if w.queueIs("Xi"); !wes.reported(PassedOver) || wes.status().Queued {
		t.Fatal(w)
	}
	connections := w.made
	bob.Answer(bob.clock(), bob.firstRequest().ID, true)
	if w.queueIs(); xi.table.state != paired || xi.Game().Seating != (sim.Seating{sim.Person}) || w.made != connections {
		t.Fatal(w)
	}
	w.agree(bob, xi, wes)
}

func TestEitherPlayerHandsTheirSeatToEitherSpectatorAndStaysToWatch(t *testing.T) {
	for i := range 4 {
		w, ann, bob, wes, xi := gathering(t)
		players := []*node{ann, bob}
		giver, stayer, taker := players[i%2], players[1-i%2], []*node{wes, xi}[i/2]
		wire := giver.table.link().wire
		giver.HandOver(giver.clock(), taker.name)
		w.run(time.Second)
		if st := giver.status(); !st.Watching || st.Presence != party.Present || giver.table.link().wire != wire ||
			taker.table.state != paired || !stayer.status().Hosting || !taker.paused() || len(stayer.status().Watchers) != 2 {
			t.Fatalf("%s to %s:\n%s", giver.name, taker.name, w)
		}
		taker.Command(sim.Resume)
		w.run(time.Second)
		w.agree(stayer, giver, wes, xi)
	}
}

func TestASpectatorWhomThePartnerListsTwiceIsOfferedOnce(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	wes := hopeful{name: "Wes", key: [32]byte{1}}
	bob.table.link().send(&queue{hopefuls: []hopeful{wes, wes}})
	w.until("Ann hears of Wes", time.Second, func() bool { return len(ann.status().Hopefuls) > 0 })
	if got := ann.status().Hopefuls; len(got) != 1 {
		t.Errorf("the seat can be handed to %q", got)
	}
}

func TestASeatHandedToOneWhoNeverComesIsFreeAgain(t *testing.T) {
	w, ann, bob, wes, _ := gathering(t)
	wes.dead = true
	ann.HandOver(ann.clock(), "Wes")
	if w.run(changePatience + time.Second); !bob.status().SeatFree || bob.status().Awaited != "Wes" {
		t.Fatal(w)
	}
	ann.Queue(true)
	bob.Answer(bob.clock(), bob.firstRequest().ID, true)
	w.until("Ann sits again", time.Second, ann.table.present)
}

func TestSeatsRotateAtEachLevel(t *testing.T) {
	w, ann, bob, wes, xi := gathering(t)
	all := []*node{ann, bob, wes, xi}
	ann.Rotate(true)
	wes.Queue(true)
	w.queueIs("Wes")
	xi.Queue(true)
	for _, want := range [][]string{{"Wes", "Xi"}, {"Xi", "Ann"}, {"Ann", "Bob"}, {"Bob", "Wes"}} {
		for _, n := range all {
			n.counting().level++
		}
		w.run(2 * time.Second)
		w.queueIs(want...)
	}
	w.agree(ann, bob, wes, xi)
}

func TestTheHostRemovesASpectatorWhoMustThenAsk(t *testing.T) {
	w, ann, bob, wes, xi := gathering(t)
	bob.Remove("Wes")
	ann.Remove("Xi")
	xi.ends("Ann removed you")
	w.call(Config{Name: "Xi"}, ann, true)
	if asked := ann.firstRequest(); asked.Name != "Xi" || wes.Ended() {
		t.Fatal(w)
	}
}

func TestASpectatorsPointReachesEverybodyAndNotTheGame(t *testing.T) {
	w, ann, bob, wes, xi := gathering(t)
	wes.Point(sim.Point{X: 3, Y: 4})
	ann.Point(sim.Point{X: 5})
	w.run(time.Second)
	for _, n := range []*node{ann, bob, wes, xi} {
		points := slices.DeleteFunc(n.events, func(e Event) bool { return e.Kind != Pointed })
		if !slices.Equal(points, []Event{{Kind: Pointed, Name: "Wes", At: sim.Point{X: 3, Y: 4}}}) {
			t.Errorf("%s saw %v", n.name, points)
		}
	}
	w.goesOn(ann, bob)
}

func TestOneWithoutTheKeyGetsAQuietPartnersSeatOnlyIfAPersonSaysSo(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	w.call(Config{Name: "Bob"}, ann, false).ends("full")
	bob.Abandon(bob.clock())
	w.run(time.Second)
	w.call(Config{Name: "Mal"}, ann, false).ends("full")
	back := w.call(Config{Name: "Bob"}, ann, false)
	asked := ann.firstRequest()
	if w.run(5 * time.Second); !asked.Returning || back.Game() != nil {
		t.Fatal(w)
	}
	ann.Answer(ann.clock(), asked.ID, true)
	w.until("Bob sits", time.Second, back.table.present)
	w.agree(ann, back)
}

func TestSpectatorsOfOneNameAreToldApart(t *testing.T) {
	w, ann, _, _, _ := gathering(t)
	second := w.call(Config{Name: "Wes"}, ann, true)
	w.run(time.Second)
	ann.HandOver(ann.clock(), "Wes 3")
	w.until("the second Wes sits", time.Second, second.table.present)
}

func TestAHostWithNobodyToSayYesSaysNoToTheQueue(t *testing.T) {
	w, ann, bob, wes, _ := gathering(t)
	ann.table.cfg.Unattended = true
	bob.leave()
	w.run(time.Second)
	wes.Queue(true)
	if w.queueIs(); !wes.reported(PassedOver) {
		t.Fatal(w)
	}
}
