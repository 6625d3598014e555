package match

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/frame"
)

// Do implements frame.Match. It leaves the order for the match's own goroutine.
func (m *Match) Do(o frame.Order) {
	shown := m.takenLength()
	m.orders.Put(func() {
		switch o := o.(type) {
		case frame.Command:
			m.command(o)
		case frame.Press:
			m.seats.press(o.Seat, o.Input, o.MaxWaiting)
		case frame.Answer:
			m.room.Answer(m.now(), o.Request, o.Yes)
		case frame.Say:
			m.room.Say(m.now(), string(o))
		case frame.Point:
			m.room.Point(m.now(), sim.Point(o))
		case frame.ShowCursor:
			m.room.ShowCursor(m.now(), o.Seat, o.At)
		case frame.Seek:
			m.seek(sim.Tick(o), sim.Tick(o) >= shown)
		case frame.SetSpeed:
			if m.game != nil && m.rewind(m.game.Session.Length()) {
				m.rewound.SetSpeed(m.now(), int(o))
			}
		case frame.SetQueued:
			m.room.Queue(m.now(), bool(o))
		case frame.Accept:
			m.room.Accept(m.now(), bool(o))
		case frame.HandOver:
			m.room.HandOver(m.now(), party.ID(o))
		case frame.SetPolicy:
			m.room.SetPolicy(m.now(), party.Policy(o))
		case frame.Unseat:
			m.room.Unseat(m.now(), sim.Seat(o))
		case frame.Remove:
			m.room.Remove(m.now(), party.ID(o))
		}
	})
}

func (m *Match) command(c frame.Command) {
	switch c {
	case frame.Pause:
		m.room.Command(sim.Pause)
	case frame.Resume:
		m.room.Command(sim.Resume)
	case frame.GoOn:
		m.room.GoOn(m.now())
	case frame.Again:
		m.again()
	case frame.AddStandIn:
		m.room.AddStandIn(m.now())
	case frame.OpenToLAN:
		m.openToLAN()
	case frame.ShareDailies:
		m.shareDailies()
	case frame.Quit:
		m.room.Quit(m.now())
	default:
	}
}

// Abandon ends the match with no goodbye, so that its seat is held.
func (m *Match) Abandon() { m.orders.Put(m.room.Abandon) }

// SetAway says that the user can't see the game, or can again.
func (m *Match) SetAway(away bool) { m.orders.Put(func() { m.room.SetAway(m.now(), away) }) }

// openToLAN hosts a local game from here on.
func (m *Match) openToLAN() {
	m.aside(func() func() {
		l, err := m.listen(m.opts.Port, true)
		return func() {
			switch {
			case err != nil:
				m.saver.News.Put("Can't open to the LAN: " + err.Error() + ".")
			case m.lan != nil || m.room.Ended():
				m.jobs.Go(l.close)
			default:
				m.lan = l
				m.room.Listen()
			}
		}
	})
}

// aside does slow work on a goroutine of its own, and then the order that it gives.
func (m *Match) aside(work func() (then func())) {
	m.orders.Put(func() {
		if !m.room.Ended() {
			m.jobs.Go(func() { m.orders.Put(work()) })
		}
	})
}

// seek moves a spectator through the game.
func (m *Match) seek(to sim.Tick, live bool) {
	if !m.rewind(to) {
		return
	}
	if m.rewound.Seek(m.now(), to); live {
		m.rewound = nil
	}
	m.jump()
}

// rewind takes a spectator off the live picture. A player can't be.
func (m *Match) rewind(to sim.Tick) bool {
	if m.rewound == nil && m.game != nil && !m.sits {
		m.rewound = m.game.Session.Playback(m.now(), to)
	}
	return m.rewound != nil
}

// Announce shows a line of news on this machine.
func (m *Match) Announce(text string) { m.saver.News.Put(text) }

// Refresh brings a new frame.
func (m *Match) Refresh() { m.orders.Put(func() {}) }
