package keys

import (
	"cmp"
	"slices"
	"time"
	"unicode"
	"unicode/utf8"
)

const (
	// maxDown is more keys than four hands can hold.
	maxDown = 32
	// repeatGap is longer than the gap between a keyboard's own repeats.
	repeatGap = 100 * time.Millisecond
)

// Controls is whether keys are taken to be held until they are released.
type Controls uint8

// The choices of Controls.
const (
	// Detected keys are held once the terminal shows that it reports releases.
	Detected Controls = iota
	Held
	Latched
)

// Choices are what the user has said about the keyboard.
type Choices struct {
	Controls Controls
	// Bound are the keys that the user has given a job. They stand for themselves
	// in any alphabet.
	Bound []Key
}

// Decoder turns a terminal's bytes into key events. It reads plain characters,
// the VT100's and xterm's sequences, the kitty keyboard protocol, win32 input
// mode, bracketed paste, and reports of the focus and the mouse, split across reads in any way.
type Decoder struct {
	Choices
	// Patient makes a lone Esc wait longer for the rest of a sequence. It sets
	// itself once one has been split, or if Esc has a sequence of its own.
	Patient bool

	bytes   scanner
	console console
	pasting bool
	// kittyReleases is set if the kitty protocol reports releases.
	kittyReleases bool
	// foreign is set if the last letter typed was not a Latin one.
	foreign bool
	down    []heldKey
	events  []Event

	answers, column int

	now, lastAt time.Duration
	last        Key
	run         int
}

// heldKey remembers what a key meant when it went down, as Shift may have
// changed by the time that it comes up.
type heldKey struct {
	code  int
	key   Key
	since time.Duration
}

// Held reports whether every press will be followed by a release.
func (d *Decoder) Held() bool {
	return d.Controls == Held || d.Controls == Detected && d.Releases()
}

// Releases reports whether the terminal has shown that it reports real releases.
func (d *Decoder) Releases() bool { return d.kittyReleases || d.console.trust > 0 }

// Answers returns how many times the terminal has said where its cursor is, and
// the last column, from 0. It must not be asked on the top row, where the answer
// is the same as F3.
func (d *Decoder) Answers() (count, column int) { return d.answers, d.column }

// Feed takes bytes that arrived at a time, and returns the events completed.
func (d *Decoder) Feed(input []byte, now time.Duration) []Event {
	d.now = now
	for _, b := range input {
		d.bytes.step(d, b)
	}
	return d.take()
}

// Patience returns how long to wait for more input before calling Flush, or 0
// if nothing is unfinished.
func (d *Decoder) Patience() time.Duration {
	switch {
	case d.pasting:
		return sequenceWait
	case d.console.trial.Key != 0 && len(d.bytes.pending) == 0:
		return fakeGap
	}
	return cmp.Or(d.bytes.patience(d), d.console.wrapped.patience(d))
}

// Flush gives up on whatever is unfinished.
func (d *Decoder) Flush() []Event {
	d.endTrial(true)
	d.console.wrapped.flush(d)
	d.bytes.flush(d)
	d.pasting = false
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

// disown drops the presses from an index on, which are of a sequence whose Esc
// has been reported: they were not meant for whatever that has opened.
func (d *Decoder) disown(from int) {
	kept := slices.DeleteFunc(d.events[from:], func(ev Event) bool { return ev.Kind != Release })
	d.events, d.Patient = d.events[:from+len(kept)], true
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

// onBaseKey makes a key of a non-Latin layout the one in its place on a US
// keyboard, and leaves its text. Such layouts also put punctuation on letter
// keys, as Greek does on Q, but then so does Dvorak: the last letter tells which.
func (d *Decoder) onBaseKey(ev Event, base rune) Event {
	if ev.Key.Foreign() || unicode.IsLetter(ev.Text) {
		d.foreign = ev.Key.Foreign()
	}
	moved := ev.Key.Foreign() || d.foreign && ev.Text != 0 && base >= 'a' && base <= 'z'
	if moved && base > ' ' && base <= '~' && !d.pasting && !slices.Contains(d.Bound, ev.Key) {
		ev.Key = Key(base)
	}
	return ev
}

// tap reports a key whose release will never be reported.
func (d *Decoder) tap(ev Event) {
	switch {
	case ev.Key == 0:
	case !d.pasting:
		if d.press(ev); d.Held() {
			d.events = append(d.events, Event{Key: ev.Key, Kind: Release})
		}
	case ev.Text != 0 || ev.Key == Enter || ev.Key == Tab:
		ev.Pasted = true
		d.events = append(d.events, ev)
	}
}

func (d *Decoder) press(ev Event) {
	if d.looksRepeated(ev.Key) && !d.Held() {
		ev.Kind = Repeat
	}
	d.events = append(d.events, ev)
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
	switch i := d.find(code); {
	case kind == Release:
		if i >= 0 {
			d.release(i)
		}
	case d.pasting:
		d.tap(ev)
	case i >= 0 && kind == Repeat && ev.Key == d.down[i].key:
		ev.Kind = Repeat
		d.events = append(d.events, ev)
	case ev.Key != 0:
		if i >= 0 || len(d.down) == maxDown {
			d.release(max(i, 0))
		}
		d.down = append(d.down, heldKey{code, ev.Key, d.now})
		d.press(ev)
	}
}

// find returns a key's place among those that are down, or -1.
func (d *Decoder) find(code int) int {
	return slices.IndexFunc(d.down, func(h heldKey) bool { return h.code == code })
}

func (d *Decoder) release(i int) {
	if d.Held() {
		d.events = append(d.events, Event{Key: d.down[i].key, Kind: Release})
	}
	d.down = slices.Delete(d.down, i, i+1)
}

func (d *Decoder) releaseAll() {
	for len(d.down) > 0 {
		d.release(0)
	}
}
