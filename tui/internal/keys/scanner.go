package keys

import (
	"time"
	"unicode/utf8"
)

const (
	esc = 0x1b
	// maxSequence is longer than any key's sequence. The rest of one that goes
	// past it is skipped.
	maxSequence = 128

	// escapeWait is how long an Esc may turn out to begin a sequence, and
	// patientEscapeWait the same on a line that splits sequences.
	escapeWait        = 50 * time.Millisecond
	patientEscapeWait = 250 * time.Millisecond
	// tailWait is how long after that the rest of a sequence is still known.
	tailWait = 2 * time.Second
	// sequenceWait is how long the rest of a sequence or a paste may take.
	sequenceWait = 3 * time.Second
)

// A scanner splits one stream of bytes into characters and control sequences,
// and hands them to a Decoder.
type scanner struct {
	pending []byte
	afterCR bool
	// An Esc has been reported, but what comes before tailUntil may be the rest of
	// its sequence. The sequence that is pending began so if late is set.
	tailUntil time.Duration
	late      bool
}

func (s *scanner) inSequence() bool { return len(s.pending) > 0 && s.pending[0] == esc }

func (s *scanner) reset() { s.pending, s.late = s.pending[:0], false }

// patience returns how long what is pending may take to be finished.
func (s *scanner) patience(d *Decoder) time.Duration {
	switch {
	case len(s.pending) == 0:
		return 0
	case d.pasting || !s.inSequence() || len(s.pending) > 2:
		return sequenceWait
	case s.late:
		return escapeWait // somebody may have pressed Esc and then "["
	case len(s.pending) == 2:
		return tailWait
	case d.Patient:
		return patientEscapeWait
	}
	return escapeWait
}

// flush takes the start of a sequence for the keys that would type it.
func (s *scanner) flush(d *Decoder) {
	if n := len(s.pending); s.inSequence() && n <= 2 {
		if !s.late {
			d.tap(Event{Key: Esc})
		}
		if n == 2 {
			d.tap(Typed(rune(s.pending[1])))
		} else {
			s.tailUntil = d.now + tailWait
		}
	}
	s.reset()
}

func (s *scanner) step(d *Decoder, b byte) {
	afterCR, tail := s.afterCR, d.now < s.tailUntil
	s.afterCR, s.tailUntil = b == '\r' && !s.inOldMouse(), 0
	switch {
	case tail && (b == '[' || b == 'O'):
		s.pending, s.late = append(s.pending[:0], esc, b), true
	case s.inOldMouse():
		s.continueOldMouse(d, b)
	case s.inSequence():
		s.continueSequence(d, b)
	case b >= utf8.RuneSelf:
		s.continueRune(d, b)
	case b == esc:
		s.pending = append(s.pending[:0], b)
	case b != '\n' || !afterCR:
		s.reset()
		d.tap(character(rune(b)))
	}
}

func (s *scanner) continueRune(d *Decoder, b byte) {
	if utf8.RuneStart(b) {
		s.reset()
	}
	if s.pending = append(s.pending, b); utf8.FullRune(s.pending) {
		r, _ := utf8.DecodeRune(s.pending)
		s.reset()
		d.tap(character(r))
	}
}

func (s *scanner) continueSequence(d *Decoder, b byte) {
	switch {
	case len(s.pending) == 1 && b != '[' && b != 'O':
		// Not Alt with a key, but Esc and then another player's key.
		s.reset()
		d.tap(Event{Key: Esc})
		s.step(d, b)
	case b < ' ' || b > '~':
		s.reset()
		s.step(d, b)
	case len(s.pending) == 1, b < '@' && b != '$', len(s.pending) == 2 && (b == '[' || b == 'M' && s.pending[1] == '['):
		if len(s.pending) < maxSequence {
			s.pending = append(s.pending, b)
		}
	default:
		whole, late := len(s.pending) < maxSequence, s.late
		introducer, body := s.pending[1], string(s.pending[2:])
		s.reset()
		before := len(d.events)
		if whole {
			d.sequence(introducer, body, b)
		}
		if late {
			d.disown(before)
		}
	}
}
