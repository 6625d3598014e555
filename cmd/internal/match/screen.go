package match

import (
	"slices"
	"sync"

	"github.com/schloorp/schloorp/cmd/internal/mailbox"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/frame"
)

const (
	normalSpeed = 100
	// A screen that is stuck is kept no more than this many events and lines.
	maxEvents = 1 << 16
	maxLines  = 128
)

// screen hands frames to the terminal's goroutine. A newer frame replaces one that
// was not taken, so a slow terminal skips pictures and never slows the game.
type screen struct {
	// since holds the Events, Pings, Jumped and Resumed of the frame to come.
	since frame.Frame
	// paused is how the last tick shown left the game.
	paused bool
	// stale means that there is reason to make a frame.
	stale bool
	// copied is the game in the last frame, or nil if it has moved on.
	copied    sim.Game
	foresight foresight

	changed chan struct{}
	mu      sync.Mutex
	latest  frame.Frame
	taken   sim.Tick
}

func (s *screen) show(m *sim.Machine, events []sim.Event) {
	_, paused := m.Paused()
	s.since.Events, s.since.Resumed = append(s.since.Events, events...), s.since.Resumed || s.paused && !paused
	// A tick that has been drawn already needs no frame. Its events go with the next.
	foreseen, copied := s.foresight.confirm(m, events)
	s.paused, s.stale, s.copied = paused, s.stale || !foreseen, copied
}

func (s *screen) jump() {
	s.since, s.stale, s.copied, s.foresight = frame.Frame{Jumped: true}, true, nil, foresight{}
}

// copyOf returns a copy of the game for a frame, made once for each tick.
func (s *screen) copyOf(m *sim.Machine) sim.Game {
	if s.copied == nil {
		s.copied = m.Game().Clone()
	}
	return s.copied
}

func (s *screen) takenLength() sim.Tick {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.taken
}

// Changed receives when there is a new frame.
func (s *screen) Changed() <-chan struct{} { return s.changed }

// Frame returns the latest frame, with every event since the last call.
func (s *screen) Frame() frame.Frame {
	s.mu.Lock()
	defer s.mu.Unlock()
	f := s.latest
	s.latest.Pings = nil
	s.latest.Events, s.latest.Lines, s.latest.Jumped, s.latest.Resumed, s.taken = nil, nil, false, false, f.Length
	return f
}

func (s *screen) post(f frame.Frame) {
	s.mu.Lock()
	defer s.mu.Unlock()
	old := &s.latest
	f.Events, f.Jumped, f.Resumed = s.since.Events, true, s.since.Resumed || old.Resumed
	if !s.since.Jumped && len(old.Events) < maxEvents {
		f.Events, f.Jumped = append(old.Events, f.Events...), old.Jumped
	}
	f.Pings = slices.Concat(old.Pings[max(0, len(old.Pings)-maxLines):], s.since.Pings)
	f.Lines = append(old.Lines, f.Lines...)
	f.Lines = f.Lines[max(0, len(f.Lines)-maxLines):]
	s.latest, s.since, s.paused, s.stale = f, frame.Frame{}, f.Paused, false
	mailbox.Signal(s.changed)
}

// describe fills in the part of a frame that comes from the game alone.
func describe(f *frame.Frame, g *lobby.Game, m *sim.Machine) {
	f.Setup, f.Tick = g.Setup, m.Tick()
	f.PausedBy, f.Paused = m.Paused()
	for seat, p := range g.Session.Epoch(f.Tick).Players {
		f.Players[seat] = frame.Player{Name: p.Name, Occupied: p.Occupied, Badge: p.Badge}
		if p.Occupied {
			f.Seating[seat] = sim.Peer
		}
	}
}
