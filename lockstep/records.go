package lockstep

import (
	"encoding/binary"
	"math"

	"golang.org/x/crypto/cryptobyte"

	"github.com/schloorp/schloorp/sim"
)

// A log travels to spectators and to disk as the same series of records. Each
// starts with a number n. If n is 0, a byte follows that gives one of these
// kinds. Otherwise n has a low bit for each of the epoch's seats, and above those a
// count of idle ticks. If any seat's bit is set, one more tick follows, with an input
// for each of those seats.
const (
	recordEpoch = 'P'
	// recordPair is an epoch of recording format 1, which had two seats.
	recordPair     = 'E'
	recordChecksum = 'C'
	recordRewind   = 'R'
	recordStatus   = 'S'
)

// checksum is a claim about the state at a tick.
type checksum struct {
	tick sim.Tick
	sum  uint64
}

func appendTicks(b []byte, seats uint8, idle sim.Tick, in sim.Inputs) []byte {
	head := uint64(idle) << seats
	for seat, input := range in {
		if input != sim.Idle {
			head |= 1 << seat
		}
	}
	b = binary.AppendUvarint(b, head)
	for _, input := range in {
		if input != sim.Idle {
			b = binary.AppendUvarint(b, uint64(input))
		}
	}
	return b
}

func (l *inputLog) applyTicks(s *cryptobyte.String, head uint64) error {
	if len(l.epochs) == 0 {
		return errMalformed
	}
	var in sim.Inputs
	e := l.last()
	ticks := head >> e.Seats
	for seat := range e.Seats {
		if head&(1<<seat) == 0 {
			continue
		}
		if !e.Players[seat].Occupied || !readInput(s, &in[seat]) {
			return errMalformed
		}
		ticks = head>>e.Seats + 1
	}
	if ticks > uint64(maxTicks-l.length) {
		return errTooLong
	}
	l.length += sim.Tick(ticks) - 1
	l.add(in)
	return nil
}

func appendEpoch(b []byte, e Epoch) []byte {
	b = append(binary.BigEndian.AppendUint64(append(b, 0, recordEpoch), e.ID), e.Seats)
	for _, p := range e.Players[:e.Seats] {
		b = appendPlayer(b, p)
	}
	return b
}

func (l *inputLog) applyEpoch(s *cryptobyte.String, n *notes) error {
	var e Epoch
	ok := s.ReadUint64(&e.ID) && readNumber(s, &e.Seats, sim.MaxSeats) && e.Seats > 0
	for seat := range e.Seats {
		p := &e.Players[seat]
		if ok = ok && readPlayer(s, p); n.machine != nil {
			p.identify(*n.machine)
		}
	}
	if !ok {
		return errMalformed
	}
	return l.begin(e)
}

func (l *inputLog) applyPair(s *cryptobyte.String, here sim.SeatSet) error {
	e := Epoch{Seats: 2}
	ok := s.ReadUint64(&e.ID)
	for seat := range sim.Seat(e.Seats) {
		p := &e.Players[seat]
		ok = ok && readFlags(s, &p.Occupied, &p.Bot) && readName(s, &p.Name)
		p.Here, p.Badge = p.Occupied && here.Has(seat), uint8(seat)
		p.Hosts = p.Occupied && len(l.epochs) == 0 && seat == e.Players.Occupied().First() // Later, it can't be told.
	}
	if !ok {
		return errMalformed
	}
	return l.begin(e)
}

// appendChecksum counts back from end, the length of the log so far.
func appendChecksum(b []byte, end sim.Tick, c checksum) []byte {
	b = binary.AppendUvarint(append(b, 0, recordChecksum), uint64(end-c.tick))
	return binary.BigEndian.AppendUint64(b, c.sum)
}

func appendRewind(b []byte, p position) []byte {
	b = binary.AppendUvarint(append(b, 0, recordRewind), uint64(p.epochs))
	return binary.AppendUvarint(b, uint64(p.tick))
}

func appendStatus(b []byte, st sim.Status, closed bool) []byte {
	b = append(b, 0, recordStatus, packFlags(closed, st.Finished), byte(st.Outcome))
	for _, n := range []int{st.Level, st.Score, int(st.Elapsed)} {
		b = binary.AppendUvarint(b, uint64(max(n, 0)))
	}
	return appendText(b, st.Difficulty)
}

// notes is what records say beside the log itself.
type notes struct {
	// checksums are in order of tick.
	checksums []checksum
	status    sim.Status
	// closed means that the last record was the mark of an orderly end.
	closed bool
	// pair is set in a recording, to the seats that its header says were played here.
	pair *sim.SeatSet
	// machine is set in a feed, whose sender has its own idea of Player.Here.
	machine *uint64
}

func (n *notes) readStatus(s *cryptobyte.String) bool {
	var st sim.Status
	ok := readFlags(s, &n.closed, &st.Finished) && readNumber(s, &st.Outcome, uint64(sim.Lost)) &&
		readNumber(s, &st.Level, math.MaxInt32) && readNumber(s, &st.Score, math.MaxInt32) &&
		readNumber(s, &st.Elapsed, math.MaxInt32) && readText(s, &st.Difficulty, maxWordBytes)
	st.Difficulty = sim.CleanText(st.Difficulty, maxWordBytes)
	n.status = st
	return ok
}

func (n *notes) readChecksum(s *cryptobyte.String, end sim.Tick) bool {
	var c checksum
	if !readNumber(s, &c.tick, uint64(end)) || !s.ReadUint64(&c.sum) {
		return false
	}
	c.tick = end - c.tick
	if last := len(n.checksums) - 1; last < 0 || n.checksums[last].tick < c.tick {
		n.checksums = append(n.checksums, c)
	}
	return true
}

func (l *inputLog) applyRewind(s *cryptobyte.String, n *notes) error {
	var p position
	if !readNumber(s, &p.epochs, maxEpochs) || !readNumber(s, &p.tick, uint64(maxTicks)) {
		return errMalformed
	}
	for len(n.checksums) > 0 && n.checksums[len(n.checksums)-1].tick > p.tick {
		n.checksums = n.checksums[:len(n.checksums)-1]
	}
	return l.rewind(p)
}

// apply extends the log by some whole records.
func (l *inputLog) apply(s cryptobyte.String, n *notes) error {
	for !s.Empty() {
		var head uint64
		var kind uint8
		if !readNumber(&s, &head, math.MaxUint64) || head == 0 && !s.ReadUint8(&kind) {
			return errMalformed
		}
		n.closed = false
		var err error
		switch {
		case head != 0:
			err = l.applyTicks(&s, head)
		case kind == recordEpoch:
			err = l.applyEpoch(&s, n)
		case kind == recordPair && n.pair != nil:
			err = l.applyPair(&s, *n.pair)
		case kind == recordRewind:
			err = l.applyRewind(&s, n)
		case kind == recordChecksum && n.readChecksum(&s, l.length):
		case kind == recordStatus && n.readStatus(&s):
		default:
			err = errMalformed
		}
		if err != nil {
			return err
		}
	}
	return nil
}
