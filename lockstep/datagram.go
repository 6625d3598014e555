package lockstep

import (
	"encoding/binary"
	"math"
	"time"

	"golang.org/x/crypto/cryptobyte"

	"github.com/schloorp/schloorp/sim"
)

// datagram is what one player sends the other about once a tick. It repeats all
// inputs that are not yet acknowledged, so any one that arrives makes up for all
// that were lost before it. Idle, it is 8 bytes; a report adds 11.
//
// Ticks travel as their low 16 bits, which the receiver widens to the nearest
// tick to its own.
type datagram struct {
	// tag is the low bits of the epoch's ID.
	tag uint16
	seq uint8
	// first is the tick of inputs[0].
	first uint16
	// ack is the first of the receiver's inputs that the sender lacks, counted
	// from first.
	ack    int8
	inputs []sim.Input

	hasReport bool
	report    report
}

// report is the sender's view of the link, the clock and the game.
type report struct {
	// echo is the newest seq received, and held how long ago that was.
	echo uint8
	held time.Duration
	// lossPercent is the share of the receiver's datagrams that go missing.
	lossPercent uint8
	// due is how soon the tick after the last of inputs is due.
	due time.Duration
	// sum is the low half of the checksum at sumTick.
	sumTick uint16
	sum     uint32
}

const (
	heldUnit = 250 * time.Microsecond
	// heldTooLong stands for any longer time, and gives no round trip.
	heldTooLong = math.MaxUint8 * heldUnit
	dueUnit     = 100 * time.Microsecond
)

func (d *datagram) append(b []byte) []byte {
	b = binary.BigEndian.AppendUint16(append(b, packFlags(d.hasReport)), d.tag)
	b = binary.BigEndian.AppendUint16(append(b, d.seq), d.first)
	b = append(b, byte(d.ack), byte(len(d.inputs)))
	if r := d.report; d.hasReport {
		b = append(b, r.echo, byte(min(r.held, heldTooLong)/heldUnit), r.lossPercent)
		b = binary.BigEndian.AppendUint16(b, uint16(max(min(r.due/dueUnit, math.MaxInt16), math.MinInt16)))
		b = binary.BigEndian.AppendUint16(b, r.sumTick)
		b = binary.BigEndian.AppendUint32(b, r.sum)
	}
	for i, in := range d.inputs {
		if in != sim.Idle {
			b = binary.AppendUvarint(append(b, byte(i)), uint64(in))
		}
	}
	return b
}

// parse reuses the room in d.inputs.
func (d *datagram) parse(s cryptobyte.String) bool {
	var ack, count uint8
	if !readFlags(&s, &d.hasReport) || !s.ReadUint16(&d.tag) || !s.ReadUint8(&d.seq) || !s.ReadUint16(&d.first) ||
		!s.ReadUint8(&ack) || !s.ReadUint8(&count) || d.hasReport && !d.report.parse(&s) {
		return false
	}
	d.ack = int8(ack)
	d.inputs = append(d.inputs[:0], make([]sim.Input, count)...)
	for !s.Empty() {
		var i uint8
		if !s.ReadUint8(&i) || i >= count || !readInput(&s, &d.inputs[i]) {
			return false
		}
	}
	return true
}

func (r *report) parse(s *cryptobyte.String) bool {
	var held uint8
	var due uint16
	ok := s.ReadUint8(&r.echo) && s.ReadUint8(&held) && s.ReadUint8(&r.lossPercent) && s.ReadUint16(&due) &&
		s.ReadUint16(&r.sumTick) && s.ReadUint32(&r.sum)
	r.held, r.due = time.Duration(held)*heldUnit, time.Duration(int16(due))*dueUnit
	return ok && r.lossPercent <= 100
}

// widen returns the tick nearest to near that has those low bits. It is signed
// because a bad datagram can point before the start.
func widen(low uint16, near sim.Tick) int64 { return int64(near) + int64(int16(low-uint16(near))) }
