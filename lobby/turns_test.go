package lobby

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

// queueing is a game for two with two spectators, who have been let in and have queued some time ago.
func queueing(t *testing.T) (w *world, ann, bob, wes, xi *node) {
	w = newWorld(t, 1)
	w.delay = 10 * time.Millisecond
	ann, bob = w.pair(Config{Policy: openToAll})
	wes = w.call(Config{Name: "Wes"}, ann, party.ToQueue)
	w.run(time.Second)
	xi = w.call(Config{Name: "Xi"}, ann, party.ToQueue)
	w.run(2 * eagerTime)
	ann.SetPolicy(ann.clock(), party.Policy{Rotate: true})
	w.queueIs("Wes", "Xi")
	return w, ann, bob, wes, xi
}

func (w *world) queueIs(want ...string) {
	w.t.Helper()
	w.run(time.Second)
	for _, n := range w.nodes {
		var got []string
		for _, id := range n.roster.queue {
			got = append(got, n.roster.find(id).Name)
		}
		if !n.Ended() && !slices.Equal(got, want) {
			w.t.Fatalf("%s sees the queue as %v, want %v:\n%s", n.name, got, want, w)
		}
	}
}

// takesSeat waits for an offer, and accepts it.
func (n *node) takesSeat() {
	n.w.t.Helper()
	n.w.until(n.name+" is asked", 5*time.Second, func() bool { return n.me().Offered })
	n.Accept(n.clock(), true)
	n.w.until(n.name+" plays", 5*time.Second, n.plays)
}

func TestAFreeSeatIsOfferedToTheFirstInTheQueueWhoeverHosts(t *testing.T) {
	w, ann, bob, wes, xi := queueing(t)
	ann.leave()
	if w.queueIs("Wes", "Xi"); !wes.me().Offered || xi.me().Offered || wes.sits() {
		t.Fatal(w)
	}
	w.join("Mal", bob).ends("full")
	wes.Accept(wes.clock(), false)
	connections := w.made
	xi.takesSeat()
	if w.queueIs(); w.made != connections || xi.paused() {
		t.Fatal(w)
	}
	w.keepsPace(bob, xi, wes)
}

func TestOneWhoQueuesUninvitedIsPutToTheHost(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	wes := w.call(Config{Name: "Wes"}, ann, party.ToQueue)
	w.queueIs("Wes")
	bob.HandOver(bob.clock(), wes.self)
	bob.leave()
	if w.run(time.Minute); wes.sits() || wes.me().Offered || ann.answer(false).Wish != party.ToQueue {
		t.Fatal(w)
	}
	w.queueIs()
	ann.cfg.Unattended = true
	xi := w.call(Config{Name: "Xi"}, ann, party.ToQueue)
	if w.queueIs(); !wes.reported(NotLetIn) || !xi.reported(NotLetIn) {
		t.Fatal(w)
	}
}

func TestHandingOverASeatMovesNothingElse(t *testing.T) {
	for i := range 4 {
		w, ann, bob, wes, xi := queueing(t)
		all := []*node{ann, bob, wes, xi}
		giver, taker := all[i%2], all[2+i/2]
		for _, n := range all {
			n.events = nil
		}
		upstream := bob.upstream()
		giver.HandOver(giver.clock(), taker.self)
		taker.takesSeat()
		if w.queueIs(all[3-i/2].name); giver.sits() || !ann.hosting() || bob.upstream() != upstream || !taker.paused() || giver.status().Presence != party.Present {
			t.Fatalf("%s to %s:\n%s", giver.name, taker.name, w)
		}
		for _, n := range all {
			news := slices.DeleteFunc(n.events, func(e Event) bool { return e.Kind == Offered })
			if len(news) != 2 || !n.heardOf(StoodUp, giver.name) || !n.heardOf(Joined, taker.name) {
				t.Errorf("%s was told %+v", n.name, news)
			}
		}
		taker.Command(sim.Resume)
		w.run(time.Second)
		w.keepsPace(taker, ann, bob, wes, xi)
	}
}

func TestSeatsRotateAtEachLevelAndEachGame(t *testing.T) {
	w, ann, bob, wes, xi := queueing(t)
	for i, turn := range []struct {
		next  *node
		queue []string
	}{{wes, []string{"Xi", "Ann"}}, {xi, []string{"Ann", "Bob"}}, {ann, []string{"Bob", "Wes"}}, {bob, []string{"Wes", "Xi"}}} {
		if i%2 == 0 {
			ann.counting().level++
		} else {
			ann.Switch(ann.clock(), newGame(t, uint64(i+1), 2))
		}
		turn.next.takesSeat()
		w.queueIs(turn.queue...)
	}
	if w.agree(ann, bob, wes, xi); ann.me().Badge != 0 || bob.me().Badge != 1 || wes.me().Badge != 2 || xi.me().Badge != 3 {
		t.Errorf("the people are %+v", ann.status().Roster.People)
	}
}

func TestOneWhoHasWalkedAwayIsPassedByAndNobodyWaits(t *testing.T) {
	w, ann, _, wes, xi := queueing(t)
	ann.counting().level++
	tick := ann.tick()
	if w.run(offerTime + time.Second); ann.tick() < tick+15*60 || wes.sits() || !wes.reported(PassedBy) || !wes.heardOf(Offered, "Wes") {
		t.Fatal(w)
	}
	xi.takesSeat()
	w.queueIs("Ann")
}

func TestAQueuedSpectatorWhoseLinkBlinksKeepsTheirTurn(t *testing.T) {
	for seed := range uint64(20) {
		w, ann, bob, wes, xi := queueing(t)
		w.rand, w.loss = rand.New(rand.NewPCG(seed, 0)), 0.1
		wes.cut(true)
		if w.run(time.Duration(seed) * time.Second); seed%2 == 0 {
			ann.HandOver(ann.clock(), xi.self)
			xi.takesSeat()
		} else {
			ann.Unseat(ann.clock(), 1)
		}
		w.run(3 * time.Second)
		wes.cut(false)
		if w.run(2 * time.Second); seed%2 == 0 {
			w.queueIs("Wes")
		} else if wes.takesSeat(); bob.sits() {
			t.Fatal(w)
		}
	}
}

func TestAHeadlessSpectatorTakesItsTurnUnasked(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{Policy: openToAll})
	bot := w.call(Config{Name: "Bot", Unattended: true}, ann, party.ToQueue)
	w.run(2 * eagerTime)
	bob.Unseat(bob.clock(), 0)
	ann.Unseat(ann.clock(), 1)
	w.run(time.Second)
	if w.keepsPace(ann, bob, bot); !bot.plays() || !ann.plays() {
		t.Fatal(w)
	}
}

func TestANewHostIsAskedAboutAnOnlookerInTheQueue(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	cy := w.call(Config{Name: "Cy"}, ann, party.ToQueue)
	ann.firstRequest()
	ann.leave()
	bob.answer(true)
	w.until("Cy is offered the seat", 5*time.Second, func() bool { return cy.me().Offered || cy.sits() })
}

func TestASpectatorWhoTimesOutDoesNotJumpTheQueue(t *testing.T) {
	w := newWorld(t, 1)
	ann, _ := w.pair(Config{Policy: openToAll})
	w.call(Config{Name: "Cy"}, ann, party.ToQueue)
	w.run(time.Second)
	di := w.call(Config{Name: "Di"}, ann, party.ToQueue)
	w.run(time.Second)
	di.frozen = true
	w.run(50 * time.Second)
	di.frozen = false
	if w.run(8 * time.Second); slices.Index(ann.roster.queue, di.self) != 1 {
		t.Fatal(w)
	}
}
