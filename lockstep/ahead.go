package lockstep

import "github.com/schloorp/schloorp/sim"

// The part of a Session that lets the picture run ahead of the game.

// Hurry says that a key is waiting at the Source, so the next input is made up to a
// tick before its time. It is for the tick that it would have been for anyway, and
// the game gains nothing on the clock. With no partner to wait for, that tick runs
// as early.
func (s *Session) Hurry() {
	if !s.paused() {
		s.early = period
	}
}

// Relax says that ticks are drawn before they run. So on a link with a delay, a tick
// may wait a few milliseconds for the next datagram to go, and share its waking.
func (s *Session) Relax() { s.slack = period * 2 / 5 }

// InFlight appends to ticks the inputs that the game will probably run next: one
// lot for each of ours that is made, up to any pause. The first sure of them are
// exact. In the rest the partner's is not known, and is given as Idle.
func (s *Session) InFlight(ticks []sim.Inputs) (_ []sim.Inputs, sure int) {
	p := s.pair
	if p == nil || s.paused() || s.backlog() > 0 || s.err != nil {
		return ticks, 0
	}
	for i, mine := range p.mine {
		var in sim.Inputs
		if in[p.seat] = mine; i < len(p.theirs) {
			in[p.seat.Other()] = p.theirs[i]
		}
		if in[0] == sim.Pause || in[1] == sim.Pause {
			break
		}
		ticks, sure = append(ticks, in), min(i+1, len(p.theirs))
	}
	return ticks, sure
}
