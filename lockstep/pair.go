package lockstep

import (
	"errors"
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
)

const (
	// maxAhead is how many inputs a player may make beyond the log: enough for
	// maxDelay. It also bounds a datagram, at twice as many inputs.
	maxAhead = 40
	// reportEvery makes a dozen reports a second.
	reportEvery = 5

	// With no new input to send, a datagram goes again after one of these times.
	repeatLossy = period * 11 / 20 // So, twice a tick.
	repeatClean = period * 5 / 4   // So, only in a stall.
	// repeatStalled is slow enough that an outage doesn't fill the congestion
	// window, which would hold up the restart for seconds.
	repeatStalled = 80 * time.Millisecond
	heartbeat     = 300 * time.Millisecond
)

var (
	errOutOfRange   = errors.New("inputs for a tick that is out of range")
	errChangedInput = errors.New("a changed input for a past tick")
)

// pair is one epoch's exchange of inputs with the player at the other machine.
// It outlives connections: a new one carries on where the old one stopped.
type pair struct {
	log   *inputLog
	seat  sim.Seat
	tag   uint16
	start sim.Tick

	// mine and theirs are the inputs from the end of the log onwards.
	mine, theirs []sim.Input
	// acked is the first of my inputs that the partner may lack.
	acked sim.Tick
	// claim is the partner's half checksum for a tick not yet compared.
	claim checksum

	meter meter
	drift drift

	seq            uint8
	unsent         bool
	madeAt, sentAt time.Duration
	// madeFor is when my latest input was due to be made.
	madeFor            time.Duration
	unreported         int
	waitingSince       time.Duration
	incoming, outgoing datagram
}

func newPair(now time.Duration, l *inputLog, seat sim.Seat, roundTrip time.Duration) *pair {
	return &pair{
		log: l, seat: seat, tag: uint16(l.epochAt(l.length).ID), start: l.length, acked: l.length,
		meter: newMeter(now, roundTrip), unsent: true, madeAt: now,
	}
}

// made and known are the first ticks for which my input, and theirs, is missing.
func (p *pair) made() sim.Tick  { return p.log.length + sim.Tick(len(p.mine)) }
func (p *pair) known() sim.Tick { return p.log.length + sim.Tick(len(p.theirs)) }

// input returns a seat's input from the log or, beyond it, from pending.
func (p *pair) input(seat sim.Seat, pending []sim.Input, t sim.Tick) sim.Input {
	if t < p.log.length {
		return p.log.at(t)[seat]
	}
	return pending[t-p.log.length]
}

// make commits my next input. It is never changed afterwards.
func (p *pair) make(now time.Duration, in sim.Input) {
	if len(p.mine) == 0 {
		p.waitingSince = now
	}
	p.mine = append(p.mine, in)
	p.unsent, p.madeAt = true, now
	p.meter.glide()
}

func (p *pair) complete() bool { return len(p.mine) > 0 && len(p.theirs) > 0 }

// confirm moves a complete tick into the log.
func (p *pair) confirm(now time.Duration) {
	var in sim.Inputs
	in[p.seat], in[p.seat.Other()] = p.mine[0], p.theirs[0]
	p.mine, p.theirs = slices.Delete(p.mine, 0, 1), slices.Delete(p.theirs, 0, 1)
	p.log.add(in)
	p.waitingSince = now
}

// nextSend returns when a datagram should go.
func (p *pair) nextSend(paused bool) time.Duration {
	switch {
	case p.unsent:
		return 0
	case paused && len(p.mine) == 0 && p.acked == p.made():
		return p.sentAt + heartbeat
	case p.sentAt-p.madeAt > outage:
		return p.sentAt + repeatStalled
	case p.meter.spares() > 0:
		return p.sentAt + repeatLossy
	default:
		return max(p.sentAt, p.madeFor) + repeatClean
	}
}

// send appends a datagram. The next tick is due at due.
func (p *pair) send(b []byte, now, due time.Duration, latest checksum) []byte {
	p.seq++
	p.unreported++
	d := &p.outgoing
	*d = datagram{tag: p.tag, seq: p.seq, first: uint16(p.acked), ack: int8(p.known() - p.acked), inputs: d.inputs[:0]}
	for t := p.acked; t < p.made(); t++ {
		d.inputs = append(d.inputs, p.input(p.seat, p.mine, t))
	}
	if p.meter.heard && (p.unreported >= reportEvery || now-p.sentAt >= heartbeat) {
		p.unreported = 0
		d.hasReport, d.report = true, report{
			echo: p.meter.heardSeq, held: now - p.meter.heardAt, lossPercent: uint8(p.meter.inLossPercent()),
			due: due + time.Duration(len(p.mine))*period - now, sumTick: uint16(latest.tick), sum: uint32(latest.sum),
		}
	}
	p.unsent, p.sentAt, p.meter.sentAt[p.seq] = false, now, now
	return d.append(b)
}

// receive takes in a datagram, and returns how long to put off the next tick,
// which is due at due.
func (p *pair) receive(now, due time.Duration, b []byte) (ease time.Duration, err error) {
	d := &p.incoming
	if !d.parse(b) {
		return 0, errMalformed
	}
	if d.tag != p.tag {
		return 0, nil
	}
	first := widen(d.first, p.log.length)
	end, ack := first+int64(len(d.inputs)), first+int64(d.ack)
	if first < int64(p.start) || first > int64(p.known()) || end > int64(p.made())+maxAhead || ack > int64(p.made()) {
		return 0, errOutOfRange
	}
	for i, in := range d.inputs {
		switch t := sim.Tick(first) + sim.Tick(i); {
		case t == p.known():
			p.theirs = append(p.theirs, in)
		case in != p.input(p.seat.Other(), p.theirs, t):
			return 0, errChangedInput
		}
	}
	// An input can't be made without all but maxAhead of ours before it, which
	// keeps datagrams small even if the partner acknowledges nothing.
	p.acked = sim.Tick(max(int64(p.acked), ack, end-maxAhead))

	if !p.meter.arrived(now, d.seq) || !d.hasReport {
		return 0, nil
	}
	p.meter.reported(now, d.report)
	if t := widen(d.report.sumTick, p.log.length); p.claim.tick == 0 && t > int64(p.start) && t <= int64(p.made()) {
		p.claim = checksum{sim.Tick(t), uint64(d.report.sum)}
	}
	ours := due + time.Duration(end-int64(p.log.length))*period
	theirs := now - p.meter.roundTrip/2 + d.report.due
	return p.drift.ease(theirs - ours), nil
}
