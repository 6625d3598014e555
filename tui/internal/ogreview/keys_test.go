package ogreview

import (
	"slices"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
)

func heldField(t *testing.T) rig {
	t.Helper()
	r := field(t, 1)
	r.Held = true
	return r
}

// moves checks how far the first character goes while something is done.
func (r rig) moves(want sim.Point, during func()) {
	r.t.Helper()
	from := r.at(0)
	during()
	if got := r.at(0).Sub(from); got != want {
		r.t.Errorf("moved by %v, want %v", got, want)
	}
}

func (r rig) standsStill() {
	r.t.Helper()
	r.moves(sim.Point{}, func() { r.Step(second) })
}

func (r rig) walks(d sim.Direction) {
	r.t.Helper()
	from := r.at(0)
	r.Step(second)
	way, gone := sim.Point{}.Step(d), r.at(0).Sub(from)
	if way.X*gone.X+way.Y*gone.Y < 6 {
		r.t.Errorf("moved by %v in a second, want a walk towards %v", gone, way)
	}
}

func (r rig) firing(want bool) {
	r.t.Helper()
	r.Step(second)
	if got := len(r.game().Shots()) > 0; got != want {
		r.t.Errorf("firing = %v, want %v", got, want)
	}
}

func TestDefaultKeysAreAllFree(t *testing.T) {
	reserved := []keys.Key{keys.Esc, keys.F1, 'p', 'q', '?', 't', retryKey, newGameKey}
	for _, layouts := range [][]keys.Layout{{keys.Solo}, {keys.First, keys.Second}} {
		for _, b := range keyTable().Bind(nil, layouts...) {
			if len(b.Keys) != len(b.Defaults(b.Layout)) {
				t.Errorf("%s in layout %s has a key that is taken or unknown", b.ID, b.Layout)
			}
			if slices.ContainsFunc(b.Keys, func(k keys.Key) bool { return slices.Contains(reserved, k) }) {
				t.Errorf("%s in layout %s has a reserved key", b.ID, b.Layout)
			}
		}
	}
}

func TestLatchedWalksUntilStopped(t *testing.T) {
	r := field(t, 1)
	r.Type("right space", 1)
	r.walks(sim.Right)
	r.Type("up", 1)
	r.walks(sim.Up)
	r.Type("x", 1)
	r.standsStill()
}

func TestLatchedRepeatsAreNotSent(t *testing.T) {
	r := field(t, 1)
	r.send(keys.Right, keys.Repeat, 0)
	if len(r.Waiting[0]) > 0 {
		t.Errorf("a repeat made the inputs %v", r.Waiting[0])
	}
}

func TestLatchedSingleSteps(t *testing.T) {
	r := field(t, 1)
	r.moves(sim.Point{X: 2, Y: -1}, func() { r.Type("c right right up", second/2) })
	r.shows("Single steps", "c walks again")
	r.Type("c left", 1)
	r.walks(sim.Left)
}

func TestLatchedTurnsAndFiresOnTheSpot(t *testing.T) {
	r := field(t, 1)
	r.moves(sim.Point{}, func() { r.Type("z left", 5) })
	if shots := r.game().Shots(); len(shots) != 1 || shots[0].Velocity.X >= 0 {
		t.Errorf("shots = %v, want one going left", shots)
	}
	r.shows("Standing")
	r.Type("x up", 1)
	r.walks(sim.Up)
}

func TestFireCanBeLeftOn(t *testing.T) {
	r := field(t, 1)
	r.Type("e", 1)
	r.firing(true)
	r.shows("picks its own targets")
	r.Type("e", second/2)
	r.firing(false)
}

func TestHeldWalksWhileTheKeyIsDown(t *testing.T) {
	r := heldField(t)
	r.send(keys.Right, keys.Press, 1)
	r.walks(sim.Right)
	r.send(keys.Up, keys.Press, 1)
	r.walks(sim.Up)
	r.send(keys.Up, keys.Release, 2)
	r.walks(sim.Right)
	r.send(keys.Right, keys.Release, 1)
	r.standsStill()
}

func TestHeldTapIsOneStep(t *testing.T) {
	for _, ticksDown := range []int{0, 4, 9} {
		r := heldField(t)
		r.moves(sim.Point{X: 1}, func() {
			r.send(keys.Right, keys.Press, ticksDown)
			r.send(keys.Right, keys.Release, second)
		})
	}
}

func TestHeldAimLastsWhileItsKeyIsDown(t *testing.T) {
	r := heldField(t)
	r.moves(sim.Point{}, func() {
		r.send('z', keys.Press, 1)
		r.send(keys.Left, keys.Press, 1)
		r.firing(true)
	})
	r.send('z', keys.Release, 2)
	r.walks(sim.Left)
	r.firing(false)
}

func TestOnePlayersKeysNeverHaltTheOther(t *testing.T) {
	for _, held := range []bool{false, true} {
		r := field(t, 2)
		r.Held = held
		r.send(keys.Right, keys.Press, 1)
		for _, k := range []keys.Key{'a', 'x', 'z', keys.Space} {
			r.send(k, keys.Press, 1)
			if held {
				r.send(k, keys.Release, 1)
			}
		}
		r.walks(sim.Right)
	}
}

func TestAReleaseSurvivesAStall(t *testing.T) {
	r := heldField(t)
	r.send(keys.Right, keys.Press, 1)
	for range 20 {
		r.send(keys.Space, keys.Press, 0)
		r.send(keys.Space, keys.Release, 0)
	}
	r.send(keys.Right, keys.Release, second)
	r.standsStill()
	r.firing(false)
}

func TestHeldFireCarriesOverASwapAndALevel(t *testing.T) {
	level := levelText(150, "############", "#X@.......&#", "############")
	r := playLevels(t, 1, level, level)
	r.Held = true
	r.send(keys.Space, keys.Press, 1)
	for _, then := range []func(){
		func() { r.send(keys.Enter, keys.Press, 1) },
		func() { r.View.Menu(&r.Context)[0].Do() },
	} {
		then()
		r.Step(2)
		r.send(keys.Left, keys.Press, 0)
		r.send(keys.Left, keys.Release, 0)
		r.firing(true)
	}
}

// holdReturn is a key held down in a terminal that can't say so.
func holdReturn(r rig, delay int, guess keys.Kind) {
	r.send(keys.Enter, keys.Press, delay)
	r.send(keys.Enter, keys.Press, 2)
	for range 31 {
		r.send(keys.Enter, guess, 2)
	}
	r.Step(second)
}

func TestAHeldToggleActsOnce(t *testing.T) {
	for _, delay := range []int{12, 30, 40} {
		for _, guess := range []keys.Kind{keys.Repeat, keys.Press} {
			r := field(t, 1)
			swaps := 0
			r.View = spy{r.View, func(e sim.Event) { swaps += either(e.Kind == ogre.Swapped, 1, 0) }}
			if holdReturn(r, delay, guess); swaps != 1 {
				t.Errorf("repeats of kind %d after %d ticks: %d swaps, want 1", guess, delay, swaps)
			}
		}
	}
}

type spy struct {
	view.View
	saw func(sim.Event)
}

func (s spy) Update(c *view.Context, events []sim.Event, jumped bool) {
	for _, e := range events {
		s.saw(e)
	}
	s.View.Update(c, events, jumped)
}

func TestAToggleTappedTwiceActsTwice(t *testing.T) {
	for _, gap := range []int{1, 10, 30, 90} {
		r := field(t, 1)
		if r.Type("return", gap); r.game().Steers(0) != 1 {
			t.Errorf("the first press did not swap at once")
		}
		if r.Type("return", 10); r.game().Steers(0) != 0 {
			t.Errorf("a second press after %d ticks did not swap back", gap)
		}
	}
}

func TestATurnShowsOnItsOwnTick(t *testing.T) {
	r := play(t, 1, "#####", "#@#&#", "###X#", "#####")
	for _, turn := range []struct{ key, want string }{{"up", "@▲"}, {"left", "◄@"}, {"right", "@►"}, {"down", "@▼"}} {
		r.Type(turn.key, 1)
		g := r.screen()
		at, _ := find(g, 0)
		if got := string([]rune{g.At(at.x, at.y).Rune, g.At(at.x+1, at.y).Rune}); got != turn.want {
			t.Errorf("a tick after %s the character is %q, want %q", turn.key, got, turn.want)
		}
	}
}

func TestAStepShowsOnItsOwnTick(t *testing.T) {
	for _, key := range []string{"left", "right", "up"} {
		r := field(t, 1)
		before, _ := find(r.screen(), 0)
		r.Type(key, 1)
		if after, _ := find(r.screen(), 0); after == before {
			t.Errorf("a tick after %s the character is still at %v", key, after)
		}
	}
}
