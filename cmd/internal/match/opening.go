package match

import (
	"math/rand/v2"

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
	var players lockstep.Players
	for seat, in := range ticks[0][:game.Setup.Seats] {
		if in != sim.Absent {
			players[seat] = lockstep.Player{Occupied: true, Name: m.opts.Name, Badge: uint8(seat)}
		}
	}
	s := game.Session
	if err := s.Host(0, rand.Uint64(), game.Setup.Seats, players); err != nil {
		return err
	}
	defer s.StandUp()
	for _, tick := range ticks {
		s.Step(s.Wake(), &script{tick})
	}
	return s.Err()
}
