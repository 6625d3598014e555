package match

import (
	"math/rand/v2"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
)

// What the screen can ask of a match. Each call leaves an order for the match's
// own goroutine; tui.Match says what they mean.

var _ tui.Match = (*Match)(nil)

// Press queues an input for a local seat.
func (m *Match) Press(seat sim.Seat, in sim.Input, maxWaiting int) {
	m.orders.put(func() { m.seats.press(seat, in, maxWaiting) })
}

// Pause stops the game for both players.
func (m *Match) Pause() { m.orders.put(func() { m.room.Command(sim.Pause) }) }

// Resume ends a pause.
func (m *Match) Resume() { m.orders.put(func() { m.room.Command(sim.Resume) }) }

// PlayAlone stops waiting for a partner.
func (m *Match) PlayAlone() {
	m.orders.put(func() {
		if !m.viewer.replay {
			m.room.Start(m.clock.now())
		}
	})
}

// Answer replies to a request.
func (m *Match) Answer(request int, yes bool) {
	m.orders.put(func() { m.room.Answer(m.clock.now(), request, yes) })
}

// OpenToLAN hosts a local game from here on.
func (m *Match) OpenToLAN() {
	m.orders.put(func() {
		if m.lan.endpoint != nil || m.viewer.replay {
			return
		}
		if err := m.host(); err != nil {
			m.archive.say("Can't open to the LAN: " + err.Error() + ".")
		}
	})
}

// Say sends a line of chat.
func (m *Match) Say(text string) { m.orders.put(func() { m.room.Say(text) }) }

// Switch starts another game with the same people.
func (m *Match) Switch(name string) {
	m.orders.put(func() {
		if err := m.switchTo(name); err != nil {
			m.archive.say("Can't start that game: " + err.Error() + ".")
		}
	})
}

func (m *Match) switchTo(name string) error {
	if m.game == nil || m.viewer.replay {
		return nil
	}
	// The same game again keeps its levels and its difficulty.
	setup := *m.game.Setup
	if name != setup.Game {
		var err error
		if setup, err = games.Setup(name, 0); err != nil {
			return err
		}
	}
	setup.Seed = rand.Uint64()
	game, err := m.newGame(setup)
	if err == nil {
		m.room.Switch(m.clock.now(), game)
	}
	return err
}

// Seek moves a spectator or a replay.
func (m *Match) Seek(to sim.Tick) {
	live := to >= m.screen.takenLength()
	m.orders.put(func() { m.seek(to, live) })
}

// SetSpeed sets a spectator's or a replay's pace.
func (m *Match) SetSpeed(percent int) { m.orders.put(func() { m.setSpeed(percent) }) }

// Quit leaves the game.
func (m *Match) Quit() { m.orders.put(func() { m.room.Quit(m.clock.now()) }) }
