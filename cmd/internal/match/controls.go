package match

import (
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
)

// What the screen can ask of a match. Each call leaves an order for the match's
// own goroutine; tui.Match says what they mean.

var _ tui.Commander = (*Match)(nil)

// Press queues an input for a local seat.
func (m *Match) Press(seat sim.Seat, in sim.Input, maxWaiting int) {
	m.orders.Put(func() { m.seats.press(seat, in, maxWaiting) })
}

// Pause stops the game for both players.
func (m *Match) Pause() { m.orders.Put(func() { m.room.Command(sim.Pause) }) }

// Resume ends a pause.
func (m *Match) Resume() { m.orders.Put(func() { m.room.Command(sim.Resume) }) }

// PlayAlone stops waiting for a partner.
func (m *Match) PlayAlone() { m.orders.Put(func() { m.room.Start(m.now()) }) }

// Answer replies to a request.
func (m *Match) Answer(request int, yes bool) {
	m.orders.Put(func() { m.room.Answer(m.now(), request, yes) })
}

// Say sends a line of chat.
func (m *Match) Say(text string) { m.orders.Put(func() { m.room.Say(text) }) }

// Quit leaves the game.
func (m *Match) Quit() { m.orders.Put(func() { m.room.Quit(m.now()) }) }

// Abandon ends the match with no goodbye, so that its seat is held.
func (m *Match) Abandon() { m.orders.Put(func() { m.room.Abandon(m.now()) }) }

// Do carries out an order.
func (m *Match) Do(o tui.Order) {
	m.orders.Put(func() {
		switch o.Kind {
		case tui.WatchInstead:
			m.room.Watch(m.now())
		case tui.SetQueued:
			m.room.Queue(o.On)
		case tui.SetRotate:
			m.room.Rotate(o.On)
		case tui.HandOver:
			m.room.HandOver(m.now(), o.Name)
		case tui.RemoveSpectator:
			m.room.Remove(o.Name)
		case tui.PingAt:
			m.room.Point(o.At)
		case tui.PlayPack:
			m.switchToNext(o.Game, &o.Path)
		default:
		}
	})
}

// OpenToLAN hosts a local game from here on.
func (m *Match) OpenToLAN() {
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

// Switch starts another game with the same people.
func (m *Match) Switch(name string) { m.orders.Put(func() { m.switchToNext(name, nil) }) }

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

// Seek moves a spectator through the game.
func (m *Match) Seek(to sim.Tick) {
	live := to >= m.takenLength()
	m.orders.Put(func() {
		if !m.rewind(to) {
			return
		}
		if m.rewound.Seek(m.now(), to); live {
			m.rewound = nil
		}
		m.jump()
	})
}

// SetSpeed sets a spectator's pace.
func (m *Match) SetSpeed(percent int) {
	m.orders.Put(func() {
		if m.game != nil && m.rewind(m.game.Session.Length()) {
			m.rewound.SetSpeed(m.now(), percent)
		}
	})
}

// rewind takes a spectator off the live picture. A player can't be.
func (m *Match) rewind(to sim.Tick) bool {
	if m.rewound == nil && m.game != nil && m.game.Seating == (sim.Seating{}) {
		m.rewound = m.game.Session.Playback(m.now(), to)
	}
	return m.rewound != nil
}
