package match

import (
	"net/netip"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/words"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
)

// statusEvery is the least time between looks at the room, unless a tick or news
// calls for one.
const statusEvery = 50 * time.Millisecond

var (
	partners = [...]tui.Partner{
		lobby.Nobody: tui.NoPartner, lobby.Present: tui.Connected, lobby.Quiet: tui.Quiet, lobby.Left: tui.Left, lobby.Taken: tui.Replaced,
	}
	phases = [...]tui.Phase{
		lobby.Connecting: tui.Connecting, lobby.Asking: tui.Asking, lobby.WaitingRoom: tui.WaitingRoom,
		lobby.CatchingUp: tui.CatchingUp, lobby.Running: tui.Running,
	}
)

func (m *Match) news() (lines []tui.Line) {
	for _, e := range m.room.Events() {
		if e.Kind == lobby.Pointed {
			m.since.Pings, m.stale = append(m.since.Pings, tui.Ping{From: e.Name, At: e.At}), true
		} else {
			lines = append(lines, words.Line(e))
		}
	}
	for _, text := range m.saver.News.Take() {
		lines = append(lines, tui.Line{Text: sim.CleanText(text, len(text))})
	}
	return lines
}

// publish tells the LAN, the disk and the screen how things stand. The end is told
// only once everything is saved.
func (m *Match) publish(now time.Duration) {
	if m.room.Ended() {
		return
	}
	lines := m.news()
	if !m.stale && len(lines) == 0 && (m.flatOut || now-m.publishedAt < statusEvery) {
		return
	}
	m.publishedAt = now
	st := m.room.Status(now)
	if st.Phase != lobby.Running {
		m.foresight = foresight{}
	}
	m.lan.show(st, m.room.Name(), m.game)
	m.saver.seated(m.room, st)
	m.signpost(st)
	m.post(m.frame(st, lines))
}

func (m *Match) frame(st lobby.Status, lines []tui.Line) tui.Frame {
	f := tui.Frame{
		Role: m.role(st), Bot: m.opts.Bot(), Speed: normalSpeed, Lines: lines,
		HostName: st.Other, Address: st.Address.String(), Watchers: st.Watchers,
		Recording: m.saver.Recording(), Trouble: m.saver.Trouble(), Bests: m.saver.Bests(), Received: st.Received, Expected: st.Expected,
		Turns: tui.Turns{Queue: st.Queue, Queued: st.Queued, CanQueue: st.CanQueue, Hopefuls: st.Hopefuls, Rotate: st.Rotate},
		Link: tui.Link{
			Partner: partners[st.Presence], Name: st.Awaited, Silence: st.Link.Silence.Truncate(time.Second),
			RoundTrip: st.Link.RoundTrip, Delay: st.Link.Delay, LossPercent: st.Link.LossPercent, Slow: st.Slow, Pace: st.Pace,
		},
	}
	if st.Phase != lobby.Ended {
		f.Phase = phases[st.Phase]
	}
	if st.Keeper {
		f.HostName = m.room.Name()
		f.Address, f.Addresses = m.lan.friendsAddresses()
	}
	for _, r := range st.Requests {
		from := r.From.String()
		if m.opts.Caller != nil {
			from = m.opts.Caller(netip.AddrPortFrom(r.From, r.Port))
		}
		f.Requests = append(f.Requests, tui.Request{ID: r.ID, Name: r.Name, Address: from, Watch: r.Watch, Returning: r.Returning})
	}
	if m.game == nil {
		return f
	}
	machine := m.game.Session.Machine()
	f.Length, f.Live = machine.Tick(), st.Watching && m.rewound == nil
	if p := m.rewound; p != nil {
		machine, f.Speed, f.Phase = p.Machine(), p.Speed(), tui.Running
	} else if f.Phase == tui.CatchingUp {
		f.Length = m.game.Session.Length()
	}
	if !m.opts.Headless {
		f.Game, f.Ahead = m.copyOf(machine), m.foresight.ahead()
	}
	describe(&f, m.game, machine)
	for seat := range f.Players {
		if p := &f.Players[seat]; p.Local && f.Phase == tui.WaitingRoom {
			p.Name = m.room.Name()
		}
	}
	return f
}

func (m *Match) role(st lobby.Status) tui.Role {
	switch {
	case m.lan == nil:
		return tui.Local
	case st.Watching:
		return tui.Spectator
	case st.Keeper:
		return tui.Host
	default:
		return tui.Guest
	}
}
