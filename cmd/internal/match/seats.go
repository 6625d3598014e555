package match

import (
	"slices"

	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/sim"
)

// seats makes the inputs of this machine's seats, from key presses or from bots.
type seats struct {
	game  *lobby.Game
	skill string
	// seating is as the roster has it.
	seating sim.Seating
	bots    [sim.MaxSeats]sim.Bot
	presses [sim.MaxSeats][]sim.Input
	// epoch is the one that the bots have made their plans in.
	epoch uint64
}

// Input implements lockstep.Source.
func (s *seats) Input(seat sim.Seat, g sim.Game, inFlight []sim.Input) sim.Input {
	// A person's keys come first even when a bot plays: to retry, say.
	if waiting := s.presses[seat]; len(waiting) > 0 {
		s.presses[seat] = waiting[1:]
		return waiting[0]
	}
	if s.seating[seat] != sim.Computer {
		return sim.Idle
	}
	if id := s.game.Session.Epoch(s.game.Session.Length()).ID; id != s.epoch {
		s.epoch, s.bots = id, [sim.MaxSeats]sim.Bot{}
	}
	if s.bots[seat] == nil {
		s.bots[seat] = s.newBot(seat)
	}
	return s.bots[seat].Next(g, inFlight)
}

func (s *seats) newBot(seat sim.Seat) sim.Bot {
	for _, skill := range s.game.Rules.Skills {
		if skill.Name == s.skill {
			return skill.NewBot(seat, s.game.Setup.Seed)
		}
	}
	players := s.game.Session.Players()
	if partner := s.game.Rules.NewPartner; partner != nil && players.Occupied() != players.Bots() {
		bot := partner(seat, s.game.Setup.Seed)
		if companion, ok := bot.(sim.Companion); ok {
			companion.Beside(players.Occupied() &^ players.Bots())
		}
		return bot
	}
	return s.game.Rules.NewBot(seat, s.game.Setup.Seed)
}

func (s *seats) press(seat sim.Seat, in sim.Input, maxWaiting int) {
	if s.game != nil && seat < sim.MaxSeats && s.seating[seat].Local() && in <= sim.MaxPlay && len(s.presses[seat]) < maxWaiting {
		s.presses[seat] = append(s.presses[seat], in)
	}
}

func (s *seats) waiting() bool {
	return slices.ContainsFunc(s.presses[:], func(keys []sim.Input) bool { return len(keys) > 0 })
}

// follow takes a new seating. Keys that were pressed for a seat stay behind with it.
// A game and its roster come one after the other, so for a moment a seat may be one that the game lacks.
func (s *seats) follow(seating sim.Seating) {
	if s.game != nil {
		clear(seating[s.game.Setup.Seats:])
	}
	for seat := range seating {
		if seating[seat] != s.seating[seat] {
			s.presses[seat] = nil
		}
	}
	s.seating = seating
}
