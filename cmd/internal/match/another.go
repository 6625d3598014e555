package match

import (
	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/recordings"
	"github.com/schloorp/schloorp/sim"
)

// Moving a room on to another game. Switch and SwitchToSaved do the slow part on the
// caller's goroutine, so that it can show what goes wrong.

// Switch starts a new game with the same people.
func (m *Match) Switch(setup sim.Setup) error {
	game, err := m.newGame(setup)
	if err == nil {
		m.orders.Put(func() { m.room.Switch(m.now(), game) })
	}
	return err
}

// SwitchToSaved goes on with a recorded game, with the same people. It opens paused.
func (m *Match) SwitchToSaved(file string) error {
	saved, err := recordings.LoadToResume(file, m.opts.rules)
	if err != nil {
		return err
	}
	m.tellOf(saved, file)
	saved.Reopen()
	m.orders.Put(func() {
		if m.room.Switch(m.now(), saved.Game); m.room.Game() != saved.Game {
			m.jobs.Go(saved.Release)
			return
		}
		m.saver.Resume(saved)
	})
	return nil
}

// again starts the same game afresh, or asks the host to.
func (m *Match) again() {
	if !m.room.Status(m.now()).Hosting {
		m.room.Again(m.now())
		return
	}
	last, filed := m.game, m.saver.Filed()
	m.aside(func() func() {
		setup := games.Again(*last.Setup, games.RandomSeed(last.Setup.Game))
		if games.Describe(setup.Game).PicksUp && !m.opts.Bot() {
			setup.Start = uint16(m.opts.Store.Start(setup))
		}
		if !m.opts.Headless && !m.opts.Bot() {
			<-filed // The run that has just ended may have opened a form.
			setup.Locked = m.opts.Store.Locked(setup, m.opts.Name)
		}
		game, err := m.newGame(setup)
		return func() {
			if err != nil {
				m.saver.News.Put("Can't start that game: " + err.Error() + ".")
			} else if m.room.Game() == last { // Two may have asked at once.
				m.room.Switch(m.now(), game)
			}
		}
	})
}
