package screentest

import (
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// Rig runs a view on a real game, in place of the play screen and the match.
// A test may change the Context, to be a spectator or to have held keys.
type Rig struct {
	view.Context
	View view.View
	// Waiting holds each seat's inputs that Step has not yet taken.
	Waiting [sim.MaxSeats][]sim.Input
	Bells   int
}

// NewRig starts a game for one player, or for two on one keyboard, and runs its
// first tick.
func NewRig(t testing.TB, game view.Game, rules sim.Rules, setup sim.Setup, players int) *Rig {
	t.Helper()
	g, err := rules.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	r := &Rig{View: game.New(&setup)}
	r.Controls, r.Game, r.HelpKey, r.QuitKey = r, g, "?", "q"
	r.Names[0], r.Local[0] = "Ann", true
	r.Keys = game.Keys.Bind(nil, keys.Solo)
	if players > 1 {
		r.Names[1], r.Local[1] = "Bob", true
		r.Keys = game.Keys.Bind(nil, keys.First, keys.Second)
	}
	r.View.Update(&r.Context, nil, true)
	r.Step(1)
	return r
}

// Press implements view.Controls.
func (r *Rig) Press(seat sim.Seat, in sim.Input, maxWaiting int) {
	if r.Local[seat] && len(r.Waiting[seat]) < maxWaiting {
		r.Waiting[seat] = append(r.Waiting[seat], in)
	}
}

// Bell implements view.Controls.
func (r *Rig) Bell() { r.Bells++ }

// Send gives the view one key event, as the play screen would.
func (r *Rig) Send(ev keys.Event) {
	if ev.Kind != keys.Release && r.Playing() && r.View.Key(&r.Context, ev) {
		return
	}
	if b, ok := r.Keys.Find(ev.Key); ok {
		r.View.Act(&r.Context, r.SeatOf(b.Layout), b.ID, ev.Kind)
	}
}

// Type sends the Events of a script, and runs that many ticks after each.
func (r *Rig) Type(script string, ticks int) {
	for _, ev := range Events(script) {
		r.Send(ev)
		r.Step(ticks)
	}
}

// Step runs the game, with a frame for each tick. A seat with no name is empty.
func (r *Rig) Step(ticks int) {
	for range ticks {
		var in sim.Inputs
		for seat, waiting := range r.Waiting {
			if r.Names[seat] == "" {
				in[seat] = sim.Absent
			} else if len(waiting) > 0 {
				in[seat], r.Waiting[seat] = waiting[0], waiting[1:]
			}
		}
		events := r.Game.Step(in)
		r.Tick++
		r.Now += time.Second / sim.TicksPerSecond
		r.View.Update(&r.Context, events, false)
	}
}

// Draw returns the view's picture.
func (r *Rig) Draw(w, h int, charset cell.Charset) *cell.Grid {
	g := cell.NewGrid(w, h, charset)
	g.Now = r.Now
	r.View.Draw(&r.Context, g)
	return g
}
