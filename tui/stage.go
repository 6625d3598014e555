package tui

import (
	"fmt"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// stage is one game's view, kept supplied with its Context.
type stage struct {
	view.Context
	game  view.Game
	setup *sim.Setup
	view  view.View
	// down holds the bindings whose release the view is owed.
	down map[keys.Key]keys.Binding
	// missed is set when frames have gone by that the view did not see.
	missed bool
}

// viewFinder looks a game's view up by name.
type viewFinder func(name string) (view.Game, bool)

func newStage(find viewFinder, setup *sim.Setup, controls view.Controls) (*stage, error) {
	game, ok := find(setup.Game)
	if !ok {
		return nil, fmt.Errorf("this version cannot show a game of %q; try a newer one", setup.Game)
	}
	s := &stage{game: game, setup: setup, view: game.New(setup), down: map[keys.Key]keys.Binding{}, missed: true}
	s.Controls = controls
	return s, nil
}

// take shows the view a frame, and rebinds the keys if the seats have changed.
func (s *stage) take(f *Frame, overrides Keys) {
	var local [sim.Seats]bool
	for seat, player := range f.Players {
		s.Names[seat] = ""
		if player.Occupied {
			s.Names[seat] = playerName(f, sim.Seat(seat))
		}
		local[seat] = player.Local && player.Occupied && !f.Bot
	}
	if local != s.Local || s.Keys == nil {
		s.Local = local
		s.bind(overrides)
	}
	mine, other := f.Players[s.Follow], f.Players[s.Follow.Other()]
	if other.Local && !mine.Local || other.Occupied && !mine.Occupied {
		s.Follow = s.Follow.Other()
	}
	s.Game, s.Tick, s.Paused = f.Game, f.Tick, f.Paused
	s.view.Update(&s.Context, f.Events, f.Jumped || s.missed)
	s.missed = false
}

func playerName(f *Frame, seat sim.Seat) string {
	if name := f.Players[seat].Name; name != "" {
		return name
	}
	return fmt.Sprintf("Player %d", seat+1)
}

// layouts returns the layouts in use at this keyboard.
func (s *stage) layouts() []keys.Layout {
	if s.Shared() {
		return []keys.Layout{keys.First, keys.Second}
	}
	return []keys.Layout{keys.Solo}
}

func (s *stage) bind(overrides Keys) {
	common := commonKeys.Bind(overrides[commonKeys.Name], keys.Solo)
	s.HelpKey, s.QuitKey = common.Label(actHelp), common.Label(actQuit)
	s.Keys = s.game.Keys.Bind(overrides[s.game.Keys.Name], s.layouts()...)
}

// key offers the view a press or a repeat, and reports whether it was the game's.
func (s *stage) key(ev keys.Event) bool {
	if s.Playing() && s.view.Key(&s.Context, ev) {
		return true
	}
	b, bound := s.Keys.Find(ev.Key)
	if !bound {
		return false
	}
	if s.Held {
		if _, down := s.down[ev.Key]; !down {
			// It may have gone down under a menu.
			ev.Kind = keys.Press
		}
		s.down[ev.Key] = b
	}
	s.view.Act(&s.Context, s.SeatOf(b.Layout), b.ID, ev.Kind)
	return true
}

func (s *stage) release(k keys.Key) {
	if b, down := s.down[k]; down {
		delete(s.down, k)
		s.view.Act(&s.Context, s.SeatOf(b.Layout), b.ID, keys.Release)
	}
}

// letGo releases every key, for when the keyboard is wanted for something else.
func (s *stage) letGo() {
	for k := range s.down {
		s.release(k)
	}
}

func (s *stage) draw(g *cell.Grid) view.Spare { return s.view.Draw(&s.Context, g) }

func tickTime(t sim.Tick) time.Duration { return time.Duration(t) * time.Second / sim.TicksPerSecond }
