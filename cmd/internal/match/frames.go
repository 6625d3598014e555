package match

import (
	"net/netip"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/words"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
)

// statusEvery is the least time between looks at the room, unless a tick or news
// calls for one.
const statusEvery = 50 * time.Millisecond

func (m *Match) news() (lines []frame.Line) {
	for _, e := range m.room.Events() {
		if e.Kind == lobby.Pointed {
			m.since.Pings, m.stale = append(m.since.Pings, frame.Ping{From: e.Name, At: e.At}), true
		} else {
			lines = append(lines, words.Line(e))
		}
	}
	for _, text := range m.saver.News.Take() {
		lines = append(lines, frame.Line{Text: sim.CleanText(text, len(text))})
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
	if st.Phase != party.Running {
		m.foresight = foresight{}
	}
	m.lan.show(st, m.room.Name(), m.game)
	m.saver.Seated(m.room, st)
	m.signpost(st)
	m.post(m.frame(st, lines))
}

func (m *Match) frame(st lobby.Status, lines []frame.Line) frame.Frame {
	f := frame.Frame{
		Phase: st.Phase, Role: m.role(st), Speed: normalSpeed, Lines: lines,
		HostName: st.Other, Address: st.Address.String(), Watchers: st.Watchers,
		Recording: m.saver.Recording(), Trouble: m.saver.Trouble(), Bests: m.saver.Results.Bests(), Received: st.Received, Expected: st.Expected,
		Turns: frame.Turns{Queue: st.Queue, Queued: st.Queued, Hopefuls: st.Hopefuls, Rotate: st.Rotate},
		Link: frame.Link{
			Partner: st.Presence, Name: st.Awaited, Silence: st.Link.Silence.Truncate(time.Second),
			RoundTrip: st.Link.RoundTrip, Delay: st.Link.Delay, LossPercent: st.Link.LossPercent, Slow: st.Slow, Pace: st.Pace,
		},
	}
	if st.Hosting {
		f.HostName = m.room.Name()
		f.Address, f.Addresses = m.lan.friendsAddresses()
	}
	for _, r := range st.Requests {
		from := r.From.String()
		if m.opts.Caller != nil {
			from = m.opts.Caller(netip.AddrPortFrom(r.From, r.Port))
		}
		f.Requests = append(f.Requests, frame.Request{ID: r.ID, Name: r.Name, Address: from, Watch: r.Watch, Returning: r.Returning})
	}
	if m.game == nil {
		return f
	}
	machine := m.game.Session.Machine()
	f.Length, f.Live = machine.Tick(), st.Watching && m.rewound == nil
	if p := m.rewound; p != nil {
		machine, f.Speed, f.Phase = p.Machine(), p.Speed(), party.Running
	} else if f.Phase == party.CatchingUp {
		f.Length = m.game.Session.Length()
	}
	if !m.opts.Headless {
		f.Game, f.Ahead = m.copyOf(machine), m.foresight.ahead()
	}
	describe(&f, m.game, machine)
	for seat := range f.Players {
		if p := &f.Players[seat]; f.Seating[seat].Local() && f.Phase == party.WaitingRoom {
			p.Name = m.room.Name()
		}
	}
	return f
}

func (m *Match) role(st lobby.Status) frame.Role {
	switch {
	case m.lan == nil:
		return frame.Local
	case st.Watching:
		return frame.Spectator
	case st.Hosting:
		return frame.Host
	default:
		return frame.Guest
	}
}
