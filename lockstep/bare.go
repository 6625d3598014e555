package lockstep

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
)

// Bare returns a recording's log up to a tick that it reaches, as records, for somebody who
// has the setup. It has the names, the inputs and one checksum, and nothing of any machine.
func (r *Recording) Bare(until sim.Tick) (b []byte) {
	l := &r.log
	for i, e := range l.epochs {
		if e.Start >= until {
			break
		}
		for seat, p := range e.Players {
			e.Players[seat] = Player{Occupied: p.Occupied, Bot: p.Bot, Name: p.Name}
		}
		b = appendEpoch(b, e)
		at, end := e.Start, min(l.epochEnd(i), until)
		for _, made := range l.entries[l.entryFrom(at):l.entryFrom(end)] {
			b, at = appendTicks(b, e.Seats, made.tick-at, made.in), made.tick+1
		}
		if at < end {
			b = appendTicks(b, e.Seats, end-at, sim.Inputs{})
		}
	}
	for _, c := range slices.Backward(r.notes.checksums) {
		if c.tick <= until {
			return appendChecksum(b, until, c)
		}
	}
	return b
}

// ParseBare reads what Bare returns, as a recording with no Header.
func ParseBare(records []byte) (*Recording, error) {
	var r Recording
	if err := r.log.apply(records, &r.notes); err != nil {
		return nil, err
	}
	return &r, nil
}
