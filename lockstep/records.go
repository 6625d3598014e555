package lockstep

import (
	"encoding/binary"
	"math"

	"golang.org/x/crypto/cryptobyte"

	"github.com/schloorp/schloorp/sim"
)

// A log travels to spectators and to disk as the same series of records. Each
// starts with a number n. If n is 0, a byte follows that gives one of these
// kinds. Otherwise the record is n>>2 idle ticks and then, if either of the two
// low bits is set, one tick with an input for each of those seats.
const (
	recordEpoch    = 'E'
	recordChecksum = 'C'
	recordRewind   = 'R'
	recordStatus   = 'S'
)

// checksum is a claim about the state at a tick.
type checksum struct {
	tick sim.Tick
	sum  uint64
}

func appendTicks(b []byte, idle sim.Tick, in sim.Inputs) []byte {
	head := uint64(idle) << sim.Seats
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
	ticks := head >> sim.Seats
	for seat, p := range &l.epochAt(l.length).Players {
		if head&(1<<seat) == 0 {
			continue
		}
		if !p.Occupied || !readInput(s, &in[seat]) {
			return errMalformed
		}
		ticks = head>>sim.Seats + 1
	}
	if ticks > uint64(maxTicks-l.length) {
		return errTooLong
	}
	l.length += sim.Tick(ticks) - 1
	l.add(in)
	return nil
}

func appendEpoch(b []byte, e Epoch) []byte {
	b = binary.BigEndian.AppendUint64(append(b, 0, recordEpoch), e.ID)
	for _, p := range e.Players {
		b = appendText(append(b, packFlags(p.Occupied, p.Bot)), p.Name)
	}
	return b
}

func (l *inputLog) applyEpoch(s *cryptobyte.String) error {
	var e Epoch
	ok := s.ReadUint64(&e.ID)
	for seat := range e.Players {
		p := &e.Players[seat]
		ok = ok && readFlags(s, &p.Occupied, &p.Bot) && readText(s, &p.Name, MaxNameBytes)
		p.Name = sim.CleanText(p.Name, MaxNameBytes)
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
			err = l.applyEpoch(&s)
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
