package recordings

import (
	"slices"

	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// Whose game it is. Lists, scores, medals, positions and dailies all go by what is decided
// here, from the log alone, and never by who is seated or hosting as they are written.

// creditFor sums up who played a stretch of a game.
func creditFor(shares []lockstep.Share) (c store.Credit) {
	for _, s := range shares {
		if c.Bot, c.Moved = c.Bot || s.Bot, c.Moved || s.Moves > 0; s.Moves > 0 && !s.Bot {
			c.Movers = append(c.Movers, s.Name)
		}
		if !s.Real {
			continue
		}
		// The computer goes by the name of the person whose seat it has taken.
		if !slices.ContainsFunc(c.Players, func(name string) bool { return sim.SameName(name, s.Name) }) {
			c.Players = append(c.Players, s.Name)
		}
		if c.Here = c.Here || s.Here; !s.Bot {
			c.People, c.Person = append(c.People, s.Name), c.Person || s.Here
		}
	}
	return c
}

// namesOf returns who last had each of some seats before a tick. Where players are opposed,
// a score is that of its leaders alone.
func namesOf(seats sim.SeatSet, epochs []lockstep.Epoch, before sim.Tick) (names []string) {
	for seat := range seats.Each {
		for _, e := range slices.Backward(epochs) {
			if p := e.Players[seat]; e.Start < before && p.Occupied {
				names = append(names, p.Name)
				break
			}
		}
	}
	return names
}

// begunHere reports whether a game's first host played in it, on this machine.
func begunHere(epochs []lockstep.Epoch) bool {
	for _, e := range epochs {
		// The moves that lead to a position of Wanderer come before there is any host.
		if slices.ContainsFunc(e.Players[:], func(p lockstep.Player) bool { return p.Hosts || p.Machine != 0 }) {
			return slices.ContainsFunc(e.Players[:], func(p lockstep.Player) bool { return p.Hosts && p.Here })
		}
	}
	return playedHere(epochs)
}

// playedHere reports whether this machine has ever had a seat.
func playedHere(epochs []lockstep.Epoch) bool {
	return slices.ContainsFunc(epochs, func(e lockstep.Epoch) bool { return e.Players.Here() != 0 })
}

// Name returns what the person, or else the bot, who last played here was called, if any did.
func (s *Saved) Name(bot bool) string {
	for _, e := range slices.Backward(s.Epochs()) {
		if i := slices.IndexFunc(e.Players[:], func(p lockstep.Player) bool { return p.Here && p.Bot == bot }); i >= 0 {
			return e.Players[i].Name
		}
	}
	return ""
}

// Credit returns who played the game up to a tick.
func (s *Saved) Credit(until sim.Tick) store.Credit { return creditFor(s.Shares(0, until)) }

// partsAt returns the people here who have made moves and had a real part, each with the seat
// that they last had. There are none once the computer has been left to play alone.
func partsAt(shares []lockstep.Share, epochs []lockstep.Epoch, at sim.Tick) (parts []store.Part) {
	for len(epochs) > 1 && epochs[len(epochs)-1].Start >= at {
		epochs = epochs[:len(epochs)-1]
	}
	if now := &epochs[len(epochs)-1].Players; now.Occupied() == now.Bots() {
		return nil
	}
	for _, s := range shares {
		if !s.Real || !s.Here || s.Bot || s.Moves == 0 {
			continue
		}
		for _, e := range slices.Backward(epochs) {
			if seat := slices.IndexFunc(e.Players[:], func(p lockstep.Player) bool { return p.Here && !p.Bot && sim.SameName(p.Name, s.Name) }); seat >= 0 {
				parts = append(parts, store.Part{Name: s.Name, Seat: sim.Seat(seat)})
				break
			}
		}
	}
	return parts
}
