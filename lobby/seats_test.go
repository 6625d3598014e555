package lobby

import (
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

func TestAQuietPartnerIsNamedWithinASecondAndPlayResumesByItself(t *testing.T) {
	for _, paused := range []bool{false, true} {
		for _, outage := range []time.Duration{3 * time.Second, 3 * time.Hour} {
			if testing.Short() {
				outage = min(outage, time.Minute)
			}
			w := newWorld(t, 1)
			ann, bob := w.pair(Config{})
			if paused {
				w.agree(ann, bob)
			}
			bob.deaf, bob.mute = true, true
			w.run(time.Second)
			if a, b := ann.status(), bob.status(); a.Presence != party.Quiet || a.Awaited != "Bob" || b.Presence != party.Quiet || a.SeatFree {
				t.Fatal(w)
			}
			w.run(outage)
			bob.deaf, bob.mute = false, false
			tick := ann.tick()
			ann.Command(sim.Resume)
			w.run(2 * time.Second)
			if ann.tick() < tick+50 || ann.status().Presence != party.Present || len(ann.table.peers) != 1 || ann.counting().slips > 0 {
				t.Fatalf("paused %v, after %v:\n%s", paused, outage, w)
			}
			w.agree(ann, bob)
		}
	}
}

func TestEitherPlayerGetsTheirSeatBackWithNoPrompt(t *testing.T) {
	for seat := range sim.Seat(sim.Seats) {
		for _, goOn := range []bool{false, true} {
			w := newWorld(t, 1)
			ann, bob := w.pair(Config{})
			players := [sim.Seats]*node{ann, bob}
			victim, survivor := players[seat], players[seat.Other()]
			survivor.table.cfg.Open = false
			wes := w.call(Config{Name: "Wes"}, ann, true)
			w.run(time.Second)
			victim.dead = true
			w.run(time.Second)
			if !survivor.status().Advertise {
				t.Fatal("the survivor doesn't list the game")
			}
			w.call(Config{Name: "Mal"}, survivor, false).ends("full")
			if goOn {
				survivor.Start(survivor.clock())
			}
			w.run(10 * time.Second)
			back := w.call(Config{Name: victim.name, Keys: victim.keys}, survivor, false)
			w.run(time.Second)
			if back.table.state != paired || back.table.seat != seat {
				t.Fatalf("seat %d, going on %v:\n%s", seat, goOn, w)
			}
			w.agree(survivor, back, wes)
		}
	}
}

func TestAFriendDropsInWithoutStoppingTheHost(t *testing.T) {
	w := newWorld(t, 1)
	w.delay = 2 * time.Millisecond
	ann := w.host(Config{Name: "Ann", Open: true})
	ann.Start(0)
	w.run(time.Minute)
	tick := ann.tick()
	bob := w.call(Config{Name: "Bob"}, ann, false)
	w.run(time.Second)
	if bob.table.state != paired || ann.tick() < tick+59 {
		t.Fatalf("%d ticks ran in that second:\n%s", ann.tick()-tick, w)
	}
	w.agree(ann, bob)
}

func TestWhenBothWentOnAloneNothingMergesByItself(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	bob.deaf, bob.mute = true, true
	w.run(time.Second)
	ann.Start(ann.clock())
	bob.Start(bob.clock())
	bob.deaf, bob.mute = false, false
	w.run(time.Minute)
	if ann.table.state != alone || bob.table.state != alone || min(ann.tick(), bob.tick()) < 3600 {
		t.Fatal(w)
	}
}

func TestAnUnattendedPlayerWaitsTenSecondsThenGoesOnEvenFromAPause(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{Unattended: true})
	w.agree(bob, ann)
	bob.Quit(bob.clock())
	w.run(9 * time.Second)
	tick := ann.tick()
	if ann.status().Presence != party.Left || !ann.heardOf(Departed, "Bob") || !bob.Ended() {
		t.Fatal(w)
	}
	if w.run(2 * time.Second); ann.table.state != alone || ann.tick() < tick+30 {
		t.Fatal(w)
	}
}

func TestEverybodyStopsOnTheSameTickHoweverBadTheLink(t *testing.T) {
	for seed := range uint64(20) {
		w := newWorld(t, seed)
		w.delay, w.jitter, w.loss = 50*time.Millisecond, 20*time.Millisecond, 0.3
		ann, bob := w.pair(Config{StopAt: 607})
		wes := w.call(Config{Name: "Wes"}, ann, true)
		for _, n := range []*node{ann, bob, wes} {
			n.ends()
			if n.tick() != 607 || n.Game().Session.Machine().Checksum() != ann.Game().Session.Machine().Checksum() {
				t.Fatalf("seed %d: %s ended at tick %d", seed, n.name, n.tick())
			}
		}
	}
}

func TestASilentSpectatorAtTheEndIsNoFailure(t *testing.T) {
	w := newWorld(t, 1)
	ann, _ := w.pair(Config{})
	wes := w.call(Config{Name: "Wes"}, ann, true)
	w.run(time.Second)
	wes.frozen = true
	asked := w.now
	ann.Quit(ann.clock())
	if ann.ends(); w.now-asked > confirmTime+2*tendEvery {
		t.Errorf("it took %v", w.now-asked)
	}
}

func TestADesyncEndsTheGameForEverybodyAtOneTick(t *testing.T) {
	for seed := range uint64(10) {
		w := newWorld(t, seed)
		w.delay, w.loss = 25*time.Millisecond, 0.1
		ann, bob := w.pair(Config{})
		wes := w.call(Config{Name: "Wes"}, ann, true)
		w.run(2 * time.Second)
		bob.counting().hash++
		w.run(time.Second)
		if ann.table.state < closing || bob.table.state < closing {
			t.Fatalf("seed %d: not noticed in a second:\n%s", seed, w)
		}
		for _, n := range []*node{ann, bob, wes} {
			n.ends("checksums differ at tick")
		}
		if ann.Err().Error() != bob.Err().Error() {
			t.Errorf("seed %d: %v, and %v", seed, ann.Err(), bob.Err())
		}
	}
}

func TestADesyncInTheLastTicksIsCaughtByTheGoodbye(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{StopAt: 75})
	w.until("the last checkpoint has passed", time.Second, func() bool { return bob.tick() > 70 })
	bob.counting().hash++
	ann.ends("tick 75")
	bob.ends("tick 75")
}

func TestASpectatorsOwnDesyncIsNoConcernOfThePlayers(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	wes := w.call(Config{Name: "Wes"}, ann, true)
	w.run(time.Second)
	wes.counting().hash++
	w.run(time.Second)
	if _, ok := errors.AsType[*lockstep.DesyncError](wes.Err()); !ok {
		t.Errorf("the spectator's error is %v", wes.Err())
	}
	w.agree(ann, bob)
}

// switchUnheard has the host switch games just after the partner has done
// something, and before word of it arrives.
func switchUnheard(t *testing.T, act func(w *world, bob *node)) (w *world, ann, bob *node) {
	w = newWorld(t, 1)
	w.delay = 200 * time.Millisecond
	ann, bob = w.pair(Config{})
	act(w, bob)
	ann.Switch(ann.clock(), newGame(t, 2))
	w.run(3 * time.Second)
	return w, ann, bob
}

func TestARosterThatCrossesASwitchIsNoOffence(t *testing.T) {
	var wes *node
	w, ann, bob := switchUnheard(t, func(w *world, bob *node) {
		wes = w.call(Config{Name: "Wes"}, bob, true)
		w.until("Bob tells of Wes", 5*time.Second, func() bool { return bob.heardOf(Watching, "Wes") })
	})
	if bob.table.state != paired || bob.Game().Setup.Seed != 2 || !ann.heardOf(Watching, "Wes") {
		t.Fatal(w)
	}
	w.agree(ann, bob, wes)
}

func TestAGoodbyeThatCrossesASwitchIsNoOffence(t *testing.T) {
	w, ann, bob := switchUnheard(t, func(_ *world, bob *node) { bob.Quit(bob.clock()) })
	if bob.ends(); !ann.heardOf(Departed, "Bob") || ann.table.state != alone {
		t.Fatal(w)
	}
}

func TestChatThatCrossesASwitchKeepsItsAuthor(t *testing.T) {
	w, ann, _ := switchUnheard(t, func(w *world, bob *node) {
		wes := w.call(Config{Name: "Wes"}, bob, true)
		w.run(3 * time.Second)
		wes.Say("again!")
		w.until("Bob passes it on", time.Second, func() bool { return len(bob.chat()) > 0 })
	})
	if !slices.Contains(ann.chat(), "Wes: again!") {
		t.Fatal(w)
	}
}

func TestPeopleOfOneNameAreNumbered(t *testing.T) {
	w := newWorld(t, 1)
	host := w.host(Config{Name: "Sam", Open: true})
	guest := w.call(Config{Name: "Sam"}, host, false)
	w.run(time.Second)
	w.call(Config{Name: "Sam"}, host, true)
	w.run(time.Second)
	got := []string{guest.status().Other, host.status().Other, guest.Name(), guest.table.epoch().Players[1].Name}
	if got = append(got, guest.status().Watchers...); !slices.Equal(got, []string{"Sam", "Sam 2", "Sam 2", "Sam 2", "Sam 3"}) {
		t.Errorf("the names are %q", got)
	}
}

func TestASpectatorWhoMovesOverFromAFrozenPlayerIsCountedOnce(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	w.call(Config{Name: "Wes"}, ann, true)
	w.run(time.Second)
	ann.frozen = true
	w.until("Wes watching through Bob", 10*time.Second, func() bool { return bob.table.peers.count(watcher) == 1 })
	if got := bob.status().Watchers; !slices.Equal(got, []string{"Wes"}) {
		t.Errorf("the spectators are %q", got)
	}
}

func TestASpectatorWhoWakesFromALongSleepCallsBeforeGivingUp(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	wes := w.call(Config{Name: "Wes"}, ann, true)
	w.run(time.Second)
	// The calls made in a quiet spell that ends by itself must not count later.
	wes.deaf = true
	w.run(10 * time.Second)
	wes.deaf = false
	w.run(5 * time.Second)
	wes.frozen = true
	w.run(time.Minute)
	wes.frozen = false
	w.run(10 * time.Second)
	w.agree(ann, bob, wes)
}
