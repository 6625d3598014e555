package play

import (
	"cmp"
	"fmt"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/frame"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// Stage is one game's view, kept supplied with its Context.
type Stage struct {
	view.Context
	game     view.Game
	setup    *sim.Setup
	view     view.View
	settings Settings
	// common and watch are as they stand beside the game's keys.
	common, watch keys.Bindings
	// seating and stalled are as of the last frame.
	seating sim.Seating
	stalled bool
	// down holds the bindings whose release the view is owed.
	down map[keys.Key]keys.Binding
	// missed is set when frames have gone by that the view did not see.
	missed bool
}

// NewStage makes the view for a setup.
func NewStage(games []view.Game, setup *sim.Setup, controls view.Controls, settings Settings) (*Stage, error) {
	game, ok := view.Find(games, setup.Game)
	if !ok {
		return nil, fmt.Errorf("this version cannot show a game of %q; try a newer one", setup.Game)
	}
	s := &Stage{game: game, setup: setup, view: game.New(setup), down: map[keys.Key]keys.Binding{}, missed: true}
	s.Controls = controls
	s.bind(settings)
	return s, nil
}

// Take shows the view a frame, and rebinds the keys if the seats have changed.
func (s *Stage) Take(f *frame.Frame) {
	seating, jumped := f.Seating, f.Jumped || s.missed
	keysLost := jumped || f.Resumed || seating != s.seating || s.Paused && !f.Paused || s.stalled && !f.Stalled()
	for seat, player := range f.Players {
		s.Names[seat], s.Local[seat] = "", seating[seat] == sim.Person
		if player.Occupied {
			s.Names[seat] = playerName(f, sim.Seat(seat))
		}
	}
	if seating != s.seating {
		s.bind(s.settings)
	}
	interest := [...]int{sim.Nobody: 0, sim.Peer: 1, sim.Computer: 2, sim.Person: 3}
	for seat, occupant := range seating {
		if interest[occupant] > interest[seating[s.Follow]] {
			s.Follow = sim.Seat(seat)
		}
	}
	s.Online = f.Role == frame.Seated || f.Role == frame.Spectator
	s.Bots = seating.Of(sim.Computer)
	s.Onlooker = f.Role == frame.Spectator || f.Role == frame.Replay || f.Role == frame.Local && !seating.Has(sim.Person)
	s.Badges, s.Cursors, s.Book = view.BadgesOf(f.Players), f.Cursors, f.Book
	s.Game, s.Tick, s.Paused, s.Ahead, s.Bests = f.Game, f.Tick, f.Paused, f.Ahead, f.Bests
	s.seating, s.stalled, s.missed = seating, f.Stalled(), false
	s.view.Update(&s.Context, f.Events, jumped)
	if v, ok := s.view.(view.Steering); ok && keysLost && s.Playing() && !f.Paused {
		v.Resend(&s.Context)
	}
}

func playerName(f *frame.Frame, seat sim.Seat) string {
	return cmp.Or(f.Players[seat].Name, fmt.Sprint("Player ", int(seat)+1))
}

// layouts returns the layouts in use at this keyboard.
func (s *Stage) layouts() []keys.Layout {
	if s.Shared() {
		return []keys.Layout{keys.First, keys.Second}
	}
	return []keys.Layout{keys.Solo}
}

func (s *Stage) bind(settings Settings) {
	s.settings, s.Look, s.Notebook = settings, settings.Look, settings.Notebook
	s.Trail, s.Zoom = settings.Trail, settings.Zoom
	s.Keys, s.common = keys.Share(settings.Keys.In(s.game.Keys, s.layouts()...), settings.Keys.In(CommonKeys, keys.Solo))
	if s.watch = settings.Keys.In(WatchKeys, keys.Solo); !s.Playing() {
		s.watch, s.common = keys.Share(s.watch, s.common)
	}
	s.HelpKey, s.QuitKey = s.common.Label(actHelp), s.common.Label(actQuit)
}

// key offers the view a press or a repeat, and reports whether it was the game's.
func (s *Stage) key(ev keys.Event) bool {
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

func (s *Stage) release(k keys.Key) {
	if b, down := s.down[k]; down {
		delete(s.down, k)
		s.view.Act(&s.Context, s.SeatOf(b.Layout), b.ID, keys.Release)
	}
}

// letGo tells the view that the keyboard is wanted for something else.
func (s *Stage) letGo() {
	if v, ok := s.view.(view.Steering); ok && s.Playing() {
		v.LetGo(&s.Context)
	}
}

// Draw paints the game.
func (s *Stage) Draw(g *cell.Grid) view.Spare { return s.view.Draw(&s.Context, g) }
