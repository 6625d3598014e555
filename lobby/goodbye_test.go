package lobby

import (
	"errors"
	"testing"
	"time"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

func TestEverybodyStopsOnTheSameTickHoweverBadTheLink(t *testing.T) {
	for seed := range uint64(24) {
		w := newWorld(t, seed)
		w.delay, w.jitter, w.loss = 50*time.Millisecond, 20*time.Millisecond, 0.3
		all := w.table(Config{StopAt: 907}, 4, friends[:2+seed%3]...)
		for _, n := range append(all, w.watch("Wes", all[0])) {
			n.ends()
			if n.tick() != 907 || n.Game().Session.Machine().Checksum() != all[0].Game().Session.Machine().Checksum() {
				t.Fatalf("seed %d: %s ended at tick %d", seed, n.name, n.tick())
			}
		}
	}
}

func TestASilentSpectatorAtTheEndIsNoFailure(t *testing.T) {
	w := newWorld(t, 1)
	ann, _ := w.pair(Config{})
	wes := w.watch("Wes", ann)
	w.run(time.Second)
	wes.frozen = true
	asked := w.now
	ann.leave()
	if ann.ends(); w.now-asked > confirmTime+2*tendEvery {
		t.Errorf("it took %v", w.now-asked)
	}
}

func TestASpectatorHearsThatTheGameEndedWhenBothPlayersQuit(t *testing.T) {
	for seed := range uint64(40) {
		w := newWorld(t, seed)
		w.delay, w.loss = time.Duration(seed%4)*15*time.Millisecond, float64(seed%3)/10
		ann, bob := w.pair(Config{})
		wes := w.watch("Wes", ann)
		w.run(3 * time.Second)
		ann.leave()
		w.run(time.Duration(seed) * 15 * time.Millisecond)
		bob.leave()
		w.until("the spectator ends", confirmTime, wes.Ended)
		wes.ends()
	}
}

func TestADesyncEndsTheGameForEverybodyAtOneTick(t *testing.T) {
	for seed := range uint64(10) {
		w := newWorld(t, seed)
		w.delay, w.loss = 25*time.Millisecond, 0.1
		all := w.table(Config{}, 4, friends[:2+seed%2]...)
		ann, bob, wes := all[0], all[1], w.watch("Wes", all[0])
		w.run(2 * time.Second)
		bob.counting().hash++
		if w.run(time.Second); !ann.closing() || !bob.closing() {
			t.Fatalf("seed %d: not noticed in a second:\n%s", seed, w)
		}
		for _, n := range append(all, wes) {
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
	wes := w.watch("Wes", ann)
	w.run(time.Second)
	wes.counting().hash++
	w.run(time.Second)
	if _, ok := errors.AsType[*lockstep.DesyncError](wes.Err()); !ok {
		t.Errorf("the spectator's error is %v", wes.Err())
	}
	w.agree(ann, bob)
}

func TestAHostInACornerStaysPastAnEndingForAsLongAsPeoplePlay(t *testing.T) {
	w := newWorld(t, 1)
	corner := w.hold(Config{Name: "Corner", Policy: openToAll, Unattended: true}, newGame(t, 1, 2), sim.Seating{}, nil)
	ann := w.join("Ann", corner)
	w.run(time.Second)
	ann.goOn()
	w.run(time.Second)
	corner.counting().outcome = sim.Lost
	w.run(time.Minute)
	ann.Again(ann.clock())
	if w.run(time.Second); corner.closing() || !corner.heardOf(AskedAgain, "Ann") {
		t.Fatal(w)
	}
	ann.leave()
	corner.ends()
}

func TestASpareConnectionToTheHostDoesNotForestallItsGoodbye(t *testing.T) {
	w := newWorld(t, 1)
	w.delay = 20 * time.Millisecond
	ann, bob := w.pair(Config{})
	spare := w.connect(bob, ann, ann.addr)
	bob.Dialed(bob.clock(), spare)
	w.run(time.Second)
	ann.leave()
	bob.Message(bob.clock(), spare, encode(ann.refusal(Over)))
	if w.run(time.Second); bob.tick() < ann.tick() || bob.Game().Session.At(ann.tick()).Checksum() != ann.Game().Session.Machine().Checksum() {
		t.Fatal(w)
	}
}
