package lockstep

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
)

// The part of a Session that lets the picture run ahead of the game.

// Hurry says that a key is waiting at the Source, so the next input is made up to a
// tick before its time. It is for the tick that it would have been for anyway, and
// the game gains nothing on the clock. With nobody to wait for, that tick runs
// as early.
func (s *Session) Hurry() {
	if !s.paused() {
		s.early = period
		if x := s.exchange; x != nil && x.delay > 0 {
			s.early += steepest // The delay may have just come down by that much.
		}
	}
}

// Relax says that ticks are drawn before they run. So on a link with a delay, a tick
// may wait a few milliseconds for the next datagram to go, and share its waking.
func (s *Session) Relax() { s.slack = period * 2 / 5 }

// InFlight appends to ticks the inputs that the game will probably run next: one lot
// for each of ours that is made, up to any pause or change of seats. The first sure of
// them are exact. In the rest somebody's is only hinted at, or is given as Idle.
func (s *Session) InFlight(ticks []sim.Inputs) (_ []sim.Inputs, sure int) {
	x, players := s.exchange, &s.log.last().Players
	if x == nil || players.Here() == 0 || s.paused() || s.backlog() > 0 || s.err != nil {
		return ticks, 0
	}
	n := x.shortest(x.own)
	if len(x.changes) > 0 {
		n = min(n, int(x.changes[0].tick-s.log.length))
	}
	for i := range n {
		var in sim.Inputs
		for seat, stream := range x.streams {
			if in[seat] = x.hints[seat].at(s.log.length + sim.Tick(i)); i < len(stream) {
				in[seat] = stream[i]
			}
		}
		if slices.Contains(in[:], sim.Pause) {
			break
		}
		ticks, sure = append(ticks, players.absences(in)), min(i+1, x.shortest(sim.AllSeats))
	}
	return ticks, sure
}

// hint is some of a guest's inputs, heard from them and not through the host. It gets
// there a trip sooner, and is only ever drawn.
type hint struct {
	first  sim.Tick
	inputs []sim.Input
}

func (h *hint) at(t sim.Tick) sim.Input {
	if t < h.first || int(t-h.first) >= len(h.inputs) {
		return sim.Idle
	}
	return h.inputs[t-h.first]
}

// Hint appends a datagram for the other guests, if we have any key in flight. Without
// one they guess rightly anyway.
func (l *Link) Hint(b []byte) []byte {
	x, d := l.x, &l.outgoing
	d.tag, d.hasReport = uint16(x.log.id()), false
	if d.fill(x, x.own, x.log.length); d.idle() {
		return b
	}
	return d.append(b)
}

// TakeHint takes one from the guest who has those seats. Anything else is ignored.
func (l *Link) TakeHint(seats sim.SeatSet, b []byte) {
	x, d := l.x, &l.incoming
	if !d.parse(b) || d.tag != uint16(x.log.id()) {
		return
	}
	first := sim.Tick(max(widen(d.first, x.log.length), 0))
	for seat := range (d.seats & seats).Each {
		// One that has been overtaken reaches less far.
		if h := &x.hints[seat]; int(first)+len(d.streams[seat]) > int(h.first)+len(h.inputs) {
			h.first, h.inputs = first, append(h.inputs[:0], d.streams[seat]...)
		}
	}
}
