package lobby

import (
	"errors"
	"testing"
	"time"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

func TestAPauseAskedForInAnyStateTakesEffect(t *testing.T) {
	for name, meanwhile := range map[string]func(w *world, ann, bob *node){
		"in an outage":            func(*world, *node, *node) {},
		"in a long outage":        func(w *world, _, _ *node) { w.run(time.Minute) },
		"and then going on alone": func(_ *world, _, bob *node) { bob.goOn() },
		"while the other went on": func(_ *world, ann, _ *node) { ann.goOn() },
		"after many changes of mind": func(_ *world, _, bob *node) {
			for range 50 {
				bob.Command(sim.Resume)
			}
			bob.Command(sim.Pause)
		},
	} {
		w := newWorld(t, 1)
		w.delay = 20 * time.Millisecond
		ann, bob := w.pair(Config{})
		bob.cut(true)
		w.run(time.Second)
		bob.Command(sim.Pause)
		meanwhile(w, ann, bob)
		w.run(time.Second)
		bob.cut(false)
		if w.run(5 * time.Second); !bob.paused() || !ann.paused() {
			t.Errorf("%s, the game runs on:\n%s", name, w)
		}
	}
}

func TestAnUnattendedPlayerDoesNotTakeItsOwnSleepForSilence(t *testing.T) {
	for _, sleep := range []time.Duration{12 * time.Second, 10 * time.Minute} {
		for sleeper := range 2 {
			w := newWorld(t, 1)
			all := w.table(Config{Unattended: true, StopAt: sim.Tick(sleep/time.Second+10) * sim.TicksPerSecond}, 2, "Ann", "Bob")
			n := all[sleeper]
			n.frozen = true
			w.run(sleep)
			n.frozen = false
			if st := n.status(); st.Link.Silence > 2*time.Second {
				t.Errorf("%s says that the other has been silent for %v", n.name, st.Link.Silence)
			}
			all[0].ends()
			all[1].ends()
			if n.reported(WentOnWithout) || all[0].Game().Session.Machine().Checksum() != all[1].Game().Session.Machine().Checksum() {
				t.Fatal(w)
			}
		}
	}
}

func TestASpectatorWhoWakesFromALongSleepCallsBeforeGivingUp(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	wes := w.watch("Wes", ann)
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

func TestASlowMachineIsNamedOnEveryScreenAndABadLinkIsNot(t *testing.T) {
	w := newWorld(t, 1)
	all := w.table(Config{}, 4, "Ann", "Bob", "Cy")
	bob := all[1]
	for range 60 {
		bob.busyUntil = w.now + 75*time.Millisecond
		w.run(100 * time.Millisecond)
	}
	for _, n := range all {
		if st := n.status(); st.Slow != "Bob" || st.Pace >= slowPace || st.Pace < 20 {
			t.Fatal(w)
		}
	}
	w.run(2 * time.Second)
	w.audit = func(n *node, st Status) {
		if st.Slow != "" {
			t.Fatalf("%s blames %s", n.name, st.Slow)
		}
	}
	w.delay, w.loss = 50*time.Millisecond, 0.2
	for _, outage := range []time.Duration{400 * time.Millisecond, 900 * time.Millisecond, 5 * time.Second} {
		bob.deaf = true
		w.run(outage)
		bob.deaf = false
		w.run(5 * time.Second)
	}
}

func TestAGameThatIsLeftAlonePausesItself(t *testing.T) {
	w := newWorld(t, 1)
	ann, bob := w.pair(Config{})
	ann.oneIn, bob.oneIn = 0, 0
	if w.run(11 * time.Minute); !ann.paused() || !bob.reported(PausedIdle) || ann.tick() > lockstep.IdleLimit+120 {
		t.Fatal(w)
	}
	bob.Command(sim.Resume)
	if w.run(time.Second); ann.paused() {
		t.Fatal(w)
	}
	offline := w.host(Config{Name: "Cy", Unattended: true, WaitFor: 1})
	offline.listening, offline.oneIn = false, 0
	ann.dead, bob.dead = true, true
	if w.run(11 * time.Minute); !errors.Is(offline.Err(), ErrIdle) {
		t.Fatal(w)
	}
}
