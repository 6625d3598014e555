package match

import (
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
	for _, e := range m.roomEvents() {
		switch e.Kind {
		case lobby.Pointed:
			m.since.Pings, m.stale = append(m.since.Pings, frame.Ping{From: e.Name, At: e.At}), true
		case lobby.MovedCursor:
			m.cursors[e.Seat], m.stale = e.Cursor, true
		case lobby.AskedAgain:
			m.again()
		default:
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
	m.lan.show(st, m.game, m.day)
	m.saver.Seated(m.room, st)
	m.signpost(st.Host)
	m.post(m.frame(st, lines))
}

func (m *Match) frame(st lobby.Status, lines []frame.Line) frame.Frame {
	f := frame.Frame{
		Phase: st.Phase, Role: m.role(st), Hosting: st.Hosting && m.lan != nil, Speed: normalSpeed, Lines: lines,
		HostName: st.Host, Requests: st.Requests, Cursors: m.cursors, SSH: frame.SSH{Visiting: m.opts.Visitor.IsValid()},
		Recording: m.saver.Recording(), Trouble: m.saver.Trouble(), Bests: m.saver.Bests(), Received: st.Received, Expected: st.Expected,
		CanShare: m.canShare(), Book: m.saver.BookNews(),
		Link: frame.Link{
			Partner: st.Presence, Awaited: st.Awaited, Silence: st.Link.Silence.Truncate(time.Second),
			RoundTrip: st.Link.RoundTrip, Delay: st.Link.Delay, LossPercent: st.Link.LossPercent, Slow: st.Slow, Pace: st.Pace,
		},
	}
	if st.Roster != nil {
		f.Room = *st.Roster
	}
	switch {
	case st.Hosting:
		f.Address, f.Addresses = m.lan.friendsAddresses()
	case !f.SSH.Visiting: // A visitor's match is on the host's machine, and they are not.
		f.Address = st.Address.String()
	}
	if m.game == nil {
		return f
	}
	machine := m.game.Session.Machine()
	f.Length, f.Live = machine.Tick(), f.Role == frame.Spectator && m.rewound == nil
	if p := m.rewound; p != nil {
		machine, f.Speed, f.Phase = p.Machine(), p.Speed(), party.Running
	} else if f.Phase == party.CatchingUp {
		f.Length = m.game.Session.Length()
	}
	if !m.opts.Headless {
		f.Game, f.Ahead = m.copyOf(machine), m.foresight.ahead()
	}
	describe(&f, m.game, machine)
	f.Day = m.day
	for seat, s := range f.Room.Seats {
		if ours := m.seats.seating[seat]; ours.Local() && m.rewound == nil {
			f.Seating[seat] = ours
		}
		if f.Phase == party.WaitingRoom {
			f.Players[seat] = frame.Player{Name: s.Name, Occupied: s.Holder != 0, Badge: s.Badge}
		}
	}
	return f
}

func (m *Match) role(st lobby.Status) frame.Role {
	switch {
	case m.lan == nil:
		return frame.Local
	case st.Sits, st.Roster == nil && m.wish == party.ToPlay:
		return frame.Seated
	default:
		return frame.Spectator
	}
}
