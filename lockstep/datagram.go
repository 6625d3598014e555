package lockstep

import (
	"encoding/binary"
	"math"
	"slices"
	"time"

	"golang.org/x/crypto/cryptobyte"

	"github.com/schloorp/schloorp/sim"
)

// datagram goes between the host and a guest about once a tick. It repeats all
// inputs that are not yet acknowledged, so any one that arrives makes up for all
// that were lost before it. Idle, it is 8 bytes; a report adds 12.
//
// Ticks travel as their low 16 bits, which the receiver widens to the nearest
// tick to its own.
type datagram struct {
	tag uint16
	seq uint8
	// first is the tick that each of the streams starts at.
	first uint16
	// ack is the first tick for which the sender lacks any of the receiver's inputs,
	// counted from first.
	ack int8
	// seats are those whose streams it carries.
	seats   sim.SeatSet
	streams [sim.MaxSeats][]sim.Input

	hasReport bool
	report    report
}

// The first byte has a bit for each seat that is carried, and these.
const (
	// flagUneven means that each stream has a count of its own, and not one for all.
	flagUneven = 1 << (sim.MaxSeats + iota)
	flagReport
)

func (d *datagram) fill(x *exchange, seats sim.SeatSet, first sim.Tick) {
	d.seats, d.first = seats, uint16(first)
	for seat := range sim.AllSeats.Each {
		d.streams[seat] = d.streams[seat][:0]
		for t := first; seats.Has(seat) && t < x.known(seat); t++ {
			d.streams[seat] = append(d.streams[seat], x.input(seat, t))
		}
	}
}

func (d *datagram) longest() (n int) {
	for _, stream := range d.streams {
		n = max(n, len(stream))
	}
	return n
}

func (d *datagram) idle() bool {
	return !slices.ContainsFunc(d.streams[:], func(stream []sim.Input) bool {
		return slices.ContainsFunc(stream, func(in sim.Input) bool { return in != sim.Idle })
	})
}

// report is the sender's view of the link, the clock and the game.
type report struct {
	// echo is the newest seq received, and held how long ago that was.
	echo uint8
	held time.Duration
	// lossPercent is the share of the receiver's datagrams that go missing.
	lossPercent uint8
	// onward is the delay that the host needs to reach the other guests.
	onward time.Duration
	// due is how soon the tick called first is due, or how long ago it was.
	due time.Duration
	// sum is the low half of the checksum at sumTick.
	sumTick uint16
	sum     uint32
}

const (
	heldUnit = 250 * time.Microsecond
	// heldTooLong stands for any longer time, and gives no round trip.
	heldTooLong = math.MaxUint8 * heldUnit
	onwardUnit  = 2 * time.Millisecond
	dueUnit     = 100 * time.Microsecond
)

func (d *datagram) append(b []byte) []byte {
	flags, counts := byte(d.seats), make([]byte, 0, sim.MaxSeats)
	for seat := range d.seats.Each {
		if counts = append(counts, byte(len(d.streams[seat]))); counts[0] != counts[len(counts)-1] {
			flags |= flagUneven
		}
	}
	if flags&flagUneven == 0 {
		counts = counts[:min(len(counts), 1)]
	}
	if d.hasReport {
		flags |= flagReport
	}
	b = binary.BigEndian.AppendUint16(append(b, flags), d.tag)
	b = binary.BigEndian.AppendUint16(append(b, d.seq), d.first)
	b = append(append(b, byte(d.ack)), counts...)
	if r := d.report; d.hasReport {
		b = append(b, r.echo, byte(min(r.held, heldTooLong)/heldUnit), r.lossPercent, byte((min(r.onward, maxDelay)+onwardUnit-1)/onwardUnit))
		b = binary.BigEndian.AppendUint16(b, uint16(max(min(r.due/dueUnit, math.MaxInt16), math.MinInt16)))
		b = binary.BigEndian.AppendUint16(b, r.sumTick)
		b = binary.BigEndian.AppendUint32(b, r.sum)
	}
	for seat := range d.seats.Each {
		for i, in := range d.streams[seat] {
			if in != sim.Idle {
				b = binary.AppendUvarint(append(b, byte(i)), uint64(in)*sim.MaxSeats+uint64(seat))
			}
		}
	}
	return b
}

// parse reuses the room in d.streams.
func (d *datagram) parse(s cryptobyte.String) bool {
	var flags, ack, count uint8
	if !s.ReadUint8(&flags) || flags >= 2*flagReport || !s.ReadUint16(&d.tag) || !s.ReadUint8(&d.seq) || !s.ReadUint16(&d.first) || !s.ReadUint8(&ack) {
		return false
	}
	d.seats, d.ack, d.hasReport = sim.SeatSet(flags)&sim.AllSeats, int8(ack), flags&flagReport != 0
	for seat := range sim.AllSeats.Each {
		d.streams[seat] = d.streams[seat][:0]
	}
	for seat := range d.seats.Each {
		if (seat == d.seats.First() || flags&flagUneven != 0) && !s.ReadUint8(&count) {
			return false
		}
		d.streams[seat] = append(d.streams[seat], make([]sim.Input, count)...)
	}
	if d.hasReport && !d.report.parse(&s) {
		return false
	}
	for !s.Empty() {
		var i uint8
		var both uint32
		if !s.ReadUint8(&i) || !readNumber(&s, &both, uint64(sim.Absent)*sim.MaxSeats-1) || int(i) >= len(d.streams[both%sim.MaxSeats]) {
			return false
		}
		d.streams[both%sim.MaxSeats][i] = sim.Input(both / sim.MaxSeats)
	}
	return true
}

func (r *report) parse(s *cryptobyte.String) bool {
	var held, onward uint8
	var due uint16
	ok := s.ReadUint8(&r.echo) && s.ReadUint8(&held) && s.ReadUint8(&r.lossPercent) && s.ReadUint8(&onward) && s.ReadUint16(&due) &&
		s.ReadUint16(&r.sumTick) && s.ReadUint32(&r.sum)
	r.held, r.due = time.Duration(held)*heldUnit, time.Duration(int16(due))*dueUnit
	r.onward = time.Duration(onward) * onwardUnit
	return ok && r.lossPercent <= 100
}

// widen returns the tick nearest to near that has those low bits. It is signed
// because a bad datagram can point before the start.
func widen(low uint16, near sim.Tick) int64 { return int64(near) + int64(int16(low-uint16(near))) }
