package match

import (
	"math/rand/v2"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// script is a lockstep.Source that has its inputs written out.
type script struct{ tick sim.Inputs }

func (s *script) Input(seat sim.Seat, _ sim.Game, _ []sim.Input) sim.Input { return s.tick[seat] }

// pickUp brings a new game to the position that was left, by playing its moves
// into the log. So undo, the recording and a later guest all have them.
func (m *Match) pickUp(game *lobby.Game) error {
	ticks := m.opts.Store.Opening(*game.Setup, m.opts.Seating)
	if len(ticks) == 0 {
		return nil
	}
	m.saver.PickedUp = game.Setup
	epoch := lockstep.Epoch{ID: rand.Uint64()}
	for seat, in := range ticks[0] {
		if in != sim.Absent {
			epoch.Players[seat] = lockstep.Player{Occupied: true, Name: m.opts.Name}
		}
	}
	s := game.Session
	if err := s.Begin(0, epoch); err != nil {
		return err
	}
	s.PlayAlone(0)
	for _, tick := range ticks {
		s.Step(s.Wake(), &script{tick})
	}
	return s.Err()
}

// nextSetup is for another game with the same people. It is played on the levels
// at a path, if that is not nil, and starts where the host would alone.
func (m *Match) nextSetup(last sim.Setup, name string, path *string) (sim.Setup, error) {
	setup, err := games.Next(last, name, games.RandomSeed(name))
	switch game := games.Describe(name); {
	case err != nil || path == nil || game.Levels == nil:
	case *path == "":
		setup.Levels = game.Levels.Builtin()
	default:
		if setup.Levels, err = games.Load(game.Levels, *path); err == nil {
			_ = m.opts.Store.RememberPack(setup, *path) // It only saves typing.
		}
	}
	if err == nil && games.Describe(name).PicksUp && !m.opts.Bot() {
		setup.Start = uint16(m.opts.Store.Start(setup))
	}
	return setup, err
}
