package wanderer

import "github.com/schloorp/schloorp/sim"

// Seats is how many wanderers a screen can have.
const Seats = 2

// Other returns the partner's seat.
func Other(seat sim.Seat) sim.Seat { return 1 - seat }

// seats is who is playing. It is not part of a board, so undo leaves it alone.
type seats struct {
	taken [Seats]bool
	// lone is the seat that last played alone. It keeps a solo board's one
	// wanderer when a partner arrives.
	lone sim.Seat
	// chosen is which of two wanderers a lone player steers.
	chosen uint8
}

// follow notes who has come and gone, and reports whether anybody is there.
func (s *seats) follow(in sim.Inputs) bool {
	taken := [Seats]bool{in[0] != sim.Absent, in[1] != sim.Absent}
	if !taken[0] && !taken[1] {
		return false
	}
	if taken != s.taken {
		s.taken = taken
		if !s.both() {
			if s.lone = 0; taken[1] {
				s.lone = 1
			}
			s.chosen = uint8(s.lone)
		}
	}
	return true
}

func (s *seats) both() bool { return s.taken[0] && s.taken[1] }

// tick is one seat's input, with nobody coming or going.
func (s *seats) tick(seat sim.Seat, in sim.Input) sim.Inputs {
	tick := sim.Only()
	for other, taken := range s.taken {
		if taken {
			tick[other] = sim.Idle
		}
	}
	tick[seat] = in
	return tick
}

func (s *seats) write(w *sim.Writer) {
	w.Bool("firstSeatTaken", s.taken[0])
	w.Bool("secondSeatTaken", s.taken[1])
	w.Int("lone", int64(s.lone))
	w.Int("chosen", int64(s.chosen))
}

// Steers returns the wanderer that a seat's keys move: 0 for the Player, 1 for
// the Partner. There is none for a seat that is empty, has left by the exit, or
// is waiting to come in.
func (g *Game) Steers(seat sim.Seat) (who int, ok bool) {
	switch {
	case !g.seats.taken[seat]:
		return 0, false
	case g.now.party == solo:
		return 0, seat == g.seats.lone && g.now.wanderers[0] != nowhere
	case g.seats.both():
		who = int(seat)
	default:
		if who = int(g.seats.chosen); g.now.wanderers[who] == nowhere {
			who = 1 - who
		}
	}
	return who, g.now.wanderers[who] != nowhere
}

// CanSwap reports whether one player has two wanderers on the board.
func (g *Game) CanSwap() bool {
	return !g.seats.both() && g.now.wanderers[0] != nowhere && g.now.wanderers[1] != nowhere
}

func (g *Game) swap() {
	if g.CanSwap() {
		g.seats.chosen ^= 1
		at := g.now.wanderers[g.seats.chosen]
		g.journal.add(Swapped, at, at, int32(g.seats.chosen))
	}
}
