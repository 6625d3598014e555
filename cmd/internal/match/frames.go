package match

import (
	"sync"
	"time"

	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
)

const (
	// statusEvery is the pace of the room's chores. Half of it is the least time
	// between looks at the room, unless a tick or news calls for one.
	statusEvery = 100 * time.Millisecond
	// A screen that is stuck is kept no more than this many events and lines.
	maxEvents = 1 << 16
	maxLines  = 128
)

// screen hands frames to the terminal's goroutine. A newer frame replaces one that
// was not taken, so a slow terminal skips pictures and never slows the game.
type screen struct {
	// What has happened since the last frame was made.
	events []sim.Event
	jumped bool
	stale  bool
	over   bool
	madeAt time.Duration
	// game is the copy in the last frame, or nil if the game has moved on.
	game sim.Game
	// told is the last status that a headless match has spoken of.
	told lobby.Status

	changed chan struct{}
	mu      sync.Mutex
	frame   tui.Frame
	taken   sim.Tick
}

func (s *screen) show(events []sim.Event) {
	s.events, s.stale, s.game = append(s.events, events...), true, nil
}

func (s *screen) jump() { s.events, s.jumped, s.stale, s.game = nil, true, true, nil }

func (s *screen) takenLength() sim.Tick {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.taken
}

// Changed receives when there is a new frame.
func (m *Match) Changed() <-chan struct{} { return m.screen.changed }

// Frame returns the latest frame, with every event since the last call.
func (m *Match) Frame() tui.Frame {
	s := &m.screen
	s.mu.Lock()
	defer s.mu.Unlock()
	f := s.frame
	s.frame.Events, s.frame.Lines, s.frame.Jumped, s.taken = nil, nil, false, f.Length
	return f
}

func (s *screen) post(f tui.Frame) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f.Events, f.Jumped = s.events, s.jumped
	if old := s.frame; !f.Jumped && len(old.Events) < maxEvents {
		f.Events, f.Jumped = append(old.Events, f.Events...), old.Jumped
	} else {
		f.Jumped = true
	}
	f.Lines = append(s.frame.Lines, f.Lines...)
	f.Lines = f.Lines[max(0, len(f.Lines)-maxLines):]
	s.frame, s.events, s.jumped = f, nil, false
	signal(s.changed)
}

// publish tells the LAN, and the screen or the notes, how things stand.
func (m *Match) publish(now time.Duration) {
	s := &m.screen
	lines := append(m.room.Lines(), m.archive.news.take()...)
	if !s.stale && len(lines) == 0 && now-s.madeAt < statusEvery/2 {
		return
	}
	s.stale, s.madeAt = false, now
	st := m.room.Status(now)
	m.advertise(st)
	if m.opts.Headless {
		m.attend(st, lines)
		return
	}
	f := m.frame(st)
	for _, line := range lines {
		f.Lines = append(f.Lines, tui.Line(line))
	}
	s.post(f)
}

func (m *Match) frame(st lobby.Status) tui.Frame {
	f := tui.Frame{
		Phase: m.phase(st), Role: m.role(st), Err: m.err, Bot: m.opts.Bot, Speed: normalSpeed,
		HostName: st.Other, Address: st.Address.String(), Watchers: st.Watchers, Recording: m.archive.file(),
		Link: tui.Link{
			Partner: partners[st.Presence], Name: st.Awaited, Silence: st.Link.Silence.Truncate(time.Second),
			RoundTrip: st.Link.RoundTrip, Delay: st.Link.Delay, LossPercent: st.Link.LossPercent,
		},
	}
	if st.Keeper {
		f.HostName, f.Address = m.room.Name(), m.lan.address
	}
	for _, r := range st.Requests {
		f.Requests = append(f.Requests, tui.Request{ID: r.ID, Name: r.Name, Address: r.From.String(), Watch: r.Watch})
	}
	if m.game == nil {
		return f
	}
	machine := m.game.Session.Machine()
	f.Length, f.Live = machine.Tick(), st.Watching && m.viewer.playback == nil
	if f.Phase == tui.CatchingUp {
		f.Length = m.game.Session.Length()
	}
	if p := m.viewer.playback; p != nil {
		machine, f.Speed = p.Machine(), p.Speed()
	}
	if m.screen.game == nil {
		m.screen.game = machine.Game().Clone()
	}
	describe(&f, m.game, machine, m.screen.game)
	for seat, local := range m.game.Local {
		p := &f.Players[seat]
		p.Local = local && (seat == 0 || !m.opts.BotPartner)
		if p.Local && f.Phase == tui.WaitingRoom {
			p.Name = m.room.Name()
		}
	}
	return f
}

// describe fills in the part of a frame that comes from the game alone.
func describe(f *tui.Frame, g *lobby.Game, machine *sim.Machine, copied sim.Game) {
	f.Setup, f.Game, f.Tick = g.Setup, copied, machine.Tick()
	f.PausedBy, f.Paused = machine.Paused()
	for seat, p := range g.Session.Epoch(f.Tick).Players {
		f.Players[seat] = tui.Player{Name: p.Name, Occupied: p.Occupied}
	}
}

var (
	partners = [...]tui.Partner{
		lobby.Nobody: tui.NoPartner, lobby.Present: tui.Connected, lobby.Quiet: tui.Quiet, lobby.Left: tui.Left,
	}
	phases = [...]tui.Phase{
		lobby.Connecting: tui.Connecting, lobby.Asking: tui.Asking, lobby.WaitingRoom: tui.WaitingRoom,
		lobby.CatchingUp: tui.CatchingUp, lobby.Running: tui.Running,
		// The screen hears of the end only once everything is saved.
		lobby.Ended: tui.Running,
	}
)

func (m *Match) phase(st lobby.Status) tui.Phase {
	switch {
	case m.screen.over:
		return tui.Ended
	case m.game == nil && st.Phase == lobby.Ended:
		return tui.Connecting
	case m.viewer.replay && m.viewer.playback == nil:
		return tui.CatchingUp
	case m.viewer.playback != nil:
		return tui.Running
	default:
		return phases[st.Phase]
	}
}

func (m *Match) role(st lobby.Status) tui.Role {
	switch {
	case m.viewer.replay:
		return tui.Replay
	case m.lan.endpoint == nil:
		return tui.Local
	case st.Watching:
		return tui.Spectator
	case st.Keeper:
		return tui.Host
	default:
		return tui.Guest
	}
}
