package lockstep

import (
	"math"
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
)

// maxAhead is how many inputs a machine may make beyond its log: enough for maxDelay.
// It also bounds a datagram, at twice as many for each seat.
const maxAhead = 40

// exchange is the inputs that are on their way into the log. Each seat has a stream,
// with one writer at a time. The host writes those of its own seats and, with Idle,
// those of the empty ones; a guest writes its own, and gets the rest from the host.
//
// So nobody can run a tick that the host has not let them have, and the host can give
// any stream to another writer from the first tick that it lacks.
type exchange struct {
	log   *inputLog
	start sim.Tick
	// streams go from the end of the log onwards. We write those in own.
	streams [sim.MaxSeats][]sim.Input
	own     sim.SeatSet
	// changes are those that the log has yet to reach, the earliest first. announced
	// counts all that there have been.
	changes   []change
	announced uint16
	// occupied are the seats that are taken once those have been made, and here ours of them.
	occupied, here sim.SeatSet

	// links lead to the seated guests or, for one of those, to the host.
	links   []*Link
	hosting bool
	hints   [sim.MaxSeats]hint
	// delay is how long before its tick an input is made. It is a time, not a count of
	// ticks, so it can glide up and down without an input being doubled or skipped.
	delay time.Duration
	// madeFor is when our latest input was due to be made, and waitingSince when the
	// log's next tick first had any input.
	madeFor, waitingSince time.Duration
}

// known returns the first tick for which a seat's input is missing.
func (x *exchange) known(seat sim.Seat) sim.Tick {
	return x.log.length + sim.Tick(len(x.streams[seat]))
}

// shortest returns how many ticks past the log all of those streams reach. Of no
// streams at all, it is as many as every stream reaches.
func (x *exchange) shortest(seats sim.SeatSet) int {
	n := math.MaxInt
	for seat := range sim.Seat(sim.MaxSeats) {
		if seats == 0 || seats.Has(seat) {
			n = min(n, len(x.streams[seat]))
		}
	}
	return n
}

// reach is shortest, as a tick.
func (x *exchange) reach(seats sim.SeatSet) sim.Tick {
	return x.log.length + sim.Tick(x.shortest(seats))
}

func (x *exchange) longest() (n int) {
	for seat := range x.streams {
		n = max(n, len(x.streams[seat]))
	}
	return n
}

// input returns a seat's input from the log or, beyond it, from its stream.
func (x *exchange) input(seat sim.Seat, t sim.Tick) sim.Input {
	if t < x.log.length {
		return x.log.made(t)[seat]
	}
	return x.streams[seat][t-x.log.length]
}

// push adds a seat's next input. It is never changed afterwards.
func (x *exchange) push(now time.Duration, seat sim.Seat, in sim.Input) {
	if x.longest() == 0 {
		x.waitingSince = now
	}
	x.streams[seat] = append(x.streams[seat], in)
	for _, l := range x.links {
		l.urgent = l.urgent || in != sim.Idle && l.sent.Has(seat)
	}
}

func (x *exchange) complete() bool { return x.shortest(sim.AllSeats) > 0 }

// confirm moves a complete tick into the log.
func (x *exchange) confirm(now time.Duration) error {
	var in sim.Inputs
	for seat := range x.log.last().Players.Occupied().Each {
		in[seat] = x.streams[seat][0]
	}
	for seat, stream := range x.streams {
		x.streams[seat] = slices.Delete(stream, 0, 1)
	}
	x.log.add(in)
	x.waitingSince = now
	return x.applyChanges()
}

// wanted returns the delay in which an input gets to the furthest player. The host
// takes as long as the two furthest guests need between them, so that every picture is
// drawn equally far ahead.
func (x *exchange) wanted() (d time.Duration) {
	for _, l := range x.links {
		d = max(d, l.meter.wanted()+l.onward())
	}
	return min(d, maxDelay)
}

// steepest is the most that the delay changes in a tick.
const steepest = period / 4

// glide moves the delay one tick's worth towards what the links need.
func (x *exchange) glide() {
	gap := x.wanted() - x.delay
	if gap.Abs() > time.Millisecond && len(x.links) > 0 {
		gap = max(-steepest, min(gap/8, steepest))
	}
	x.delay += gap
}
