package match

import (
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/sim"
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
			m.room.Say(string(o))
		case frame.Point:
			m.room.Point(sim.Point(o))
		case frame.Switch:
			m.switchToNext(o.Game, o.Levels)
		case frame.Seek:
			m.seek(sim.Tick(o), sim.Tick(o) >= shown)
		case frame.SetSpeed:
			if m.game != nil && m.rewind(m.game.Session.Length()) {
				m.rewound.SetSpeed(m.now(), int(o))
			}
		case frame.SetQueued:
			m.room.Queue(bool(o))
		case frame.SetRotate:
			m.room.Rotate(bool(o))
		case frame.HandOver:
			m.room.HandOver(m.now(), string(o))
		case frame.Remove:
			m.room.Remove(string(o))
		}
	})
}

func (m *Match) command(c frame.Command) {
	switch c {
	case frame.Pause:
		m.room.Command(sim.Pause)
	case frame.Resume:
		m.room.Command(sim.Resume)
	case frame.PlayAlone:
		m.room.Start(m.now())
	case frame.OpenToLAN:
		m.openToLAN()
	case frame.WatchInstead:
		m.room.Watch(m.now())
	case frame.Quit:
		m.room.Quit(m.now())
	default:
	}
}

// Abandon ends the match with no goodbye, so that its seat is held.
func (m *Match) Abandon() { m.orders.Put(func() { m.room.Abandon(m.now()) }) }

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

func (m *Match) switchToNext(name string, path *string) {
	if m.game != nil {
		last := *m.game.Setup
		m.switchTo(func() (sim.Setup, error) { return m.nextSetup(last, name, path) })
	}
}

func (m *Match) switchTo(next func() (sim.Setup, error)) {
	m.aside(func() func() {
		var game *lobby.Game
		setup, err := next()
		if err == nil {
			game, err = m.newGame(setup)
		}
		if err != nil {
			return func() { m.saver.News.Put("Can't start that game: " + err.Error() + ".") }
		}
		return func() { m.room.Switch(m.now(), game) }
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
	if m.rewound == nil && m.game != nil && m.game.Seating == (sim.Seating{}) {
		m.rewound = m.game.Session.Playback(m.now(), to)
	}
	return m.rewound != nil
}

// Refresh brings a new frame.
func (m *Match) Refresh() { m.orders.Put(func() {}) }
