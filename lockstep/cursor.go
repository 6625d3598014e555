package lockstep

import (
	"encoding/binary"

	"golang.org/x/crypto/cryptobyte"

	"github.com/schloorp/schloorp/sim"
)

const (
	// chunkBytes is roughly the most that one Cursor.Next returns.
	chunkBytes = 16 << 10
	// outlineEpochs is how far back an Outline reaches. Logs that parted longer
	// ago than that are sent whole.
	outlineEpochs = 16
)

// Cursor reads a session's log as records, for one spectator or one file. It is
// all that is kept for a reader, so one who falls behind costs no memory.
type Cursor struct {
	session *Session
	at      position
	// rewinds counts the log's rewinds that have been allowed for, and cut says
	// that the reader has yet to be told to go back to at.
	rewinds int
	cut     bool
	// summed is the tick of the last checksum sent, and sumEvery the least
	// distance to the next.
	summed, sumEvery sim.Tick
}

// Outline sums up the log in a few bytes, from which another session's Feed can
// tell how much of it they share.
func (s *Session) Outline() []byte {
	var b []byte
	for i := len(s.log.epochs) - 1; i >= max(0, len(s.log.epochs)-outlineEpochs); i-- {
		b = binary.BigEndian.AppendUint64(b, s.log.epochs[i].ID)
		b = binary.BigEndian.AppendUint32(b, uint32(s.log.epochEnd(i)))
	}
	return b
}

// Feed returns a cursor that turns the log with that outline, which may be
// empty, into this one. It starts from their last common tick.
func (s *Session) Feed(outline []byte) *Cursor {
	return &Cursor{session: s, at: s.log.common(outline), rewinds: len(s.log.rewinds), cut: true, sumEvery: 1}
}

// Shared returns how many ticks the reader is taken to have, and whether it has any
// of the log at all.
func (c *Cursor) Shared() (ticks sim.Tick, begun bool) { return c.at.tick, c.at.epochs > 0 }

// Lacks reports whether the log with that outline has all of this one, and more.
func (s *Session) Lacks(outline []byte) bool {
	o := cryptobyte.String(outline)
	var newest uint64
	var end uint32
	return s.log.common(o) == s.log.end() && len(s.log.epochs) > 0 && o.ReadUint64(&newest) && o.ReadUint32(&end) &&
		(newest != s.log.last().ID || sim.Tick(end) > s.log.length)
}

func (l *inputLog) common(outline cryptobyte.String) position {
	var id uint64
	var end uint32
	for n := 0; n < outlineEpochs && outline.ReadUint64(&id) && outline.ReadUint32(&end); n++ {
		for i := len(l.epochs) - 1; i >= 0; i-- {
			if l.epochs[i].ID == id {
				return position{i + 1, max(l.epochs[i].Start, min(sim.Tick(end), l.epochEnd(i)))}
			}
		}
	}
	return position{}
}

// Next appends the next records to b, for Session.Apply at the other end. It
// appends nothing once the reader has everything.
func (c *Cursor) Next(b []byte) []byte {
	l := &c.session.log
	for _, p := range l.rewinds[c.rewinds:] {
		if p.before(c.at) {
			c.at, c.cut, c.summed = p, true, 0
		}
	}
	c.rewinds = len(l.rewinds)
	if c.cut {
		b, c.cut = appendRewind(b, c.at), false
	}
	for full := len(b) + chunkBytes; c.at != l.end() && len(b) < full; {
		b = c.step(b, l)
	}
	if last := c.session.timeline.latest(); last.tick <= c.at.tick && last.tick >= c.summed+c.sumEvery {
		b, c.summed = appendChecksum(b, c.at.tick, last), last.tick
	}
	return b
}

func (c *Cursor) step(b []byte, l *inputLog) []byte {
	if c.at.epochs == 0 || c.at.tick == l.epochEnd(c.at.epochs-1) {
		c.at.epochs++
		return appendEpoch(b, l.epochs[c.at.epochs-1])
	}
	from, end, seats := c.at.tick, l.epochEnd(c.at.epochs-1), l.epochs[c.at.epochs-1].Seats
	if i := l.entryFrom(from); i < len(l.entries) && l.entries[i].tick < end {
		e := l.entries[i]
		c.at.tick = e.tick + 1
		return appendTicks(b, seats, e.tick-from, e.in)
	}
	c.at.tick = end
	return appendTicks(b, seats, end-from, sim.Inputs{})
}
