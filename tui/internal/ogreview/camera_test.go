package ogreview

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/screentest"
)

func (r rig) origin() spot { return r.View.(*lair).windows.cameras[0].origin }

func (r rig) split() bool { return r.View.(*lair).windows.split }

func TestCameraKeepsStillForADodge(t *testing.T) {
	r := field(t, 1)
	r.watch(1)
	before := r.origin()
	for _, key := range []string{"c", "left", "left", "up", "right", "right", "right", "right", "down", "down"} {
		r.Type(key, 0)
		if r.watch(10); r.origin() != before {
			t.Fatalf("the camera moved from %v to %v after %s", before, r.origin(), key)
		}
	}
}

func TestCameraScrollsSmoothlyOrInJumps(t *testing.T) {
	for _, slow := range []bool{false, true} {
		r := field(t, 1)
		r.Slow = slow
		r.Type("right", 0)
		r.watch(1)
		scrolls, widest := 0, 0
		for range 6 * second {
			before := r.origin()
			if at, ok := find(r.watch(1), 0); !ok || at.x > cell.MinWidth*4/5 {
				t.Fatalf("slow = %v: the character is at column %d", slow, at.x)
			}
			if moved := r.origin().x - before.x; moved != 0 {
				scrolls, widest = scrolls+1, max(widest, moved)
			}
		}
		if slow && (scrolls == 0 || scrolls > 4) || !slow && widest != 1 {
			t.Errorf("slow = %v: %d scrolls of up to %d columns", slow, scrolls, widest)
		}
	}
}

func TestViewSplitsAndJoinsOnOneKeyboard(t *testing.T) {
	r := field(t, 2)
	r.Type("right a", 0)
	if r.watch(second); r.split() {
		t.Error("the view split with both in sight")
	}
	r.watch(4 * second)
	r.Type(". x / space", 0)
	screentest.Golden(t, "split", r.watch(second))
	r.Type("left d", 0)
	if r.watch(4*second + second/2); r.split() {
		t.Error("the view is still split with the two together")
	}
}

func TestBothStayInSightOnOneKeyboard(t *testing.T) {
	moves := strings.Fields("up down left right . w a s d x")
	for seed, size := range []spot{{80, 24}, {81, 25}, {133, 40}, {80, 24}} {
		r, random := field(t, 2), rand.New(rand.NewPCG(uint64(seed), 0))
		r.Slow = seed == 3
		r.Step(titleTime)
		for tick := range 20 * second {
			if tick%20 == 0 {
				r.Type(moves[random.IntN(len(moves))], 0)
			}
			r.Step(1)
			r.Draw(size.x, size.y, cell.ASCII)
			w := &r.View.(*lair).windows
			for who := range sim.Seat(ogre.Pair) {
				if p := w.panes[either(w.split && who != w.left, 1, 0)]; !p.shows(p.spotOf(r.at(who))) {
					t.Fatalf("at %v, tick %d: character %d is out of sight", size, tick, who)
				}
			}
		}
	}
}

func TestPointerToThePartnerOverTheNetwork(t *testing.T) {
	for d, want := range [...]string{sim.Up: "▲Bob ", sim.Right: "►\n", sim.Down: "▼Bob ", sim.Left: "\n◄Bob "} {
		r := field(t, 1).overLAN()
		r.remote(ogre.Hold(sim.Direction(d)))
		r.watch(4 * second)
		r.shows(want, fmt.Sprint("Bob ", r.at(0).Distance(r.at(1))))
		if r.split() {
			t.Error("the view split over the network")
		}
	}
}

func TestASwapTakesTheCameraAlong(t *testing.T) {
	r := field(t, 1)
	r.Type("right", 5*second)
	r.Type("return", 1)
	if _, ok := find(r.screen(), 1); !ok {
		t.Errorf("the character now steered is out of sight:\n%s", r.screen())
	}
}

func TestASpectatorOfAnEmptySeatSeesThePlayer(t *testing.T) {
	r := field(t, 1)
	r.Type("right", 5*second)
	r.Local[0], r.Follow = false, 1
	if _, ok := find(r.screen(), 0); !ok {
		t.Errorf("the only player is out of sight:\n%s", r.screen())
	}
}
