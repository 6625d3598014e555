package keys

import (
	"slices"
	"time"
	"unicode"
	"unicode/utf8"
)

const (
	esc = 0x1b
	// maxSequence is longer than any key's sequence. The rest of one that goes
	// past it is skipped.
	maxSequence = 64
	// maxDown is more keys than four hands can hold.
	maxDown = 32

	// escapeWait is how long an Esc may turn out to begin a sequence.
	escapeWait = 50 * time.Millisecond
	// sequenceWait is how long the rest of a sequence or a paste may take.
	sequenceWait = 500 * time.Millisecond
	// repeatGap is longer than the gap between a keyboard's own repeats.
	repeatGap = 100 * time.Millisecond
)

// Decoder turns a terminal's bytes into key events. It reads plain characters,
// the VT100's and xterm's sequences, the kitty keyboard protocol, win32 input
// mode, bracketed paste and focus reports, split across reads in any way.
type Decoder struct {
	pending []byte
	pasting bool
	afterCR bool
	held    bool
	down    []heldKey
	events  []Event

	now, lastAt time.Duration
	last        Key
	run         int
}

// heldKey remembers what a key meant when it went down, as Shift may have
// changed by the time that it comes up.
type heldKey struct {
	code int
	key  Key
}

// Held reports whether the terminal has shown that it reports releases.
func (d *Decoder) Held() bool { return d.held }

// Feed takes bytes that arrived at a time, and returns the events completed.
func (d *Decoder) Feed(input []byte, now time.Duration) []Event {
	d.now = now
	for _, b := range input {
		d.step(b)
	}
	return d.take()
}

// Patience returns how long to wait for more input before calling Flush, or 0
// if nothing is unfinished.
func (d *Decoder) Patience() time.Duration {
	switch {
	case len(d.pending) == 1 && d.pending[0] == esc && !d.pasting:
		return escapeWait
	case len(d.pending) > 0 || d.pasting:
		return sequenceWait
	}
	return 0
}

// Flush gives up on whatever is unfinished.
func (d *Decoder) Flush() []Event {
	if n := len(d.pending); n > 0 && n <= 2 && d.pending[0] == esc {
		d.tap(Event{Key: Esc})
		if n == 2 {
			d.tap(Typed(rune(d.pending[1])))
		}
	}
	d.pending, d.pasting = d.pending[:0], false
	return d.take()
}

// LetGo releases every key that is down, for when their releases will be missed.
func (d *Decoder) LetGo() []Event {
	d.releaseAll()
	return d.take()
}

func (d *Decoder) take() []Event {
	events := d.events
	d.events = nil
	return events
}

func (d *Decoder) step(b byte) {
	afterCR := d.afterCR
	d.afterCR = b == '\r'
	switch {
	case len(d.pending) > 0 && d.pending[0] == esc:
		d.continueSequence(b)
	case b >= utf8.RuneSelf:
		d.continueRune(b)
	case b == esc:
		d.pending = append(d.pending[:0], b)
	case b != '\n' || !afterCR:
		d.pending = d.pending[:0]
		d.tap(character(rune(b)))
	}
}

func (d *Decoder) continueRune(b byte) {
	if utf8.RuneStart(b) {
		d.pending = d.pending[:0]
	}
	if d.pending = append(d.pending, b); utf8.FullRune(d.pending) {
		r, _ := utf8.DecodeRune(d.pending)
		d.pending = d.pending[:0]
		d.tap(character(r))
	}
}

func (d *Decoder) continueSequence(b byte) {
	switch {
	case len(d.pending) == 1 && b != '[' && b != 'O':
		// Not Alt with a key, but Esc and then another player's key.
		d.pending = d.pending[:0]
		d.tap(Event{Key: Esc})
		d.step(b)
	case b < ' ' || b > '~':
		d.pending = d.pending[:0]
		d.step(b)
	case len(d.pending) == 1, b < '@' && b != '$', b == '[' && len(d.pending) == 2:
		if len(d.pending) < maxSequence {
			d.pending = append(d.pending, b)
		}
	default:
		if len(d.pending) < maxSequence {
			d.sequence(d.pending[1], string(d.pending[2:]), b)
		}
		d.pending = d.pending[:0]
	}
}

// character returns the press that a single character stands for, which has no
// Key if it stands for none.
func character(r rune) Event {
	switch {
	case r == '\r' || r == '\n':
		return Event{Key: Enter}
	case r == '\t':
		return Event{Key: Tab}
	case r == esc:
		return Event{Key: Esc}
	case r == '\b' || r == 0x7f:
		return Event{Key: Backspace}
	case r >= 1 && r <= 26:
		return Event{Key: Ctrl | Key('a'+r-1)}
	case r != utf8.RuneError && unicode.IsGraphic(r):
		return Typed(r)
	}
	return Event{}
}

// tap reports a key whose release will never be reported.
func (d *Decoder) tap(ev Event) {
	if ev.Key == 0 || d.pasting && (ev.Key&Ctrl != 0 || ev.Key == Esc) {
		return
	}
	ev.Pasted = d.pasting
	if !d.pasting && d.looksRepeated(ev.Key) && !d.held {
		ev.Kind = Repeat
	}
	d.events = append(d.events, ev)
	if d.held {
		d.events = append(d.events, Event{Key: ev.Key, Kind: Release})
	}
}

// looksRepeated guesses whether a key is being held. The second of a run is
// never taken for a repeat: it is either a quick double tap, or follows the
// keyboard's long first delay. Nor are keys that arrive together.
func (d *Decoder) looksRepeated(k Key) bool {
	gap := d.now - d.lastAt
	if k != d.last || gap > time.Second {
		d.run = 0
	}
	d.run++
	d.last, d.lastAt = k, d.now
	return d.run > 2 && gap > 0 && gap < repeatGap
}

// move reports a key going down, repeating or coming up. The code tells the key
// from all others, whatever the modifiers.
func (d *Decoder) move(code int, ev Event, kind Kind) {
	d.held = d.held || kind != Press
	i := slices.IndexFunc(d.down, func(h heldKey) bool { return h.code == code })
	switch {
	case !d.held || d.pasting:
		d.tap(ev)
	case kind == Release:
		if i >= 0 {
			d.release(i)
		}
	case i >= 0 && kind == Repeat && ev.Key == d.down[i].key:
		ev.Kind = Repeat
		d.events = append(d.events, ev)
	case ev.Key != 0:
		if i >= 0 || len(d.down) == maxDown {
			d.release(max(i, 0))
		}
		d.down = append(d.down, heldKey{code, ev.Key})
		d.events = append(d.events, ev)
	}
}

func (d *Decoder) release(i int) {
	d.events = append(d.events, Event{Key: d.down[i].key, Kind: Release})
	d.down = slices.Delete(d.down, i, i+1)
}

func (d *Decoder) releaseAll() {
	for len(d.down) > 0 {
		d.release(0)
	}
}
