package keys

import (
	"time"
	"unicode/utf16"
)

const (
	// fakeGap is less than any finger takes to press a key and let it go.
	fakeGap = 15 * time.Millisecond
	// maxTrust lets one release that a slow line has bunched or delayed go by.
	maxTrust = 2
)

// console is what a Decoder knows of the Windows console. Where the terminal
// itself does not speak win32 input mode, the console makes the events up: a
// press and a release together for a character, and for an escape sequence an
// event with no key for each byte.
type console struct {
	// wrapped reads the events that have no key.
	wrapped scanner
	// surrogate is the first half of a character.
	surrogate rune
	// trust rises with each release that is real, and falls with each fake.
	trust int
	// trial is a press that is kept back for fakeGap while trust is 0, as a game
	// must know with the press whether a release will follow.
	trial     Event
	trialCode int
}

// win32 decodes CSI virtual key ; scan code ; character ; down ; ... _.
func (d *Decoder) win32(p params) {
	vk, scan, char, down := p.at(0, 0), p.at(1, 0), rune(p.at(2, 0)), p.at(3, 0) != 0
	if down && utf16.IsSurrogate(char) {
		if char, d.console.surrogate = utf16.DecodeRune(d.console.surrogate, char), char; char == '\uFFFD' {
			return
		}
	}
	d.endTrial(down || vk != d.console.trialCode)
	switch {
	case vk == 0 && scan == 0:
		if down && char != 0 {
			for _, b := range []byte(string(char)) {
				d.console.wrapped.step(d, b)
			}
		}
	case down:
		d.console.wrapped.flush(d)
		ev := d.onBaseKey(win32Key(vk, char), win32Base(vk))
		if d.console.trust == 0 && ev.Key != 0 && !d.pasting {
			d.console.trial, d.console.trialCode = ev, vk
			return
		}
		if d.find(vk) >= 0 && ev.Key != 0 {
			d.console.judge(true) // it repeats, with no release between
		}
		// Windows marks no repeats: a key that is not down yet counts as pressed.
		d.move(vk, ev, Repeat)
	default:
		if i := d.find(vk); i >= 0 {
			d.console.judge(d.now-d.down[i].since >= fakeGap)
		}
		d.move(vk, Event{}, Release)
	}
}

// endTrial reports the press that is kept back, if there is one.
func (d *Decoder) endTrial(genuine bool) {
	if c := &d.console; c.trial.Key != 0 {
		c.judge(genuine)
		d.move(c.trialCode, c.trial, Press)
		c.trial = Event{}
	}
}

func (c *console) judge(genuine bool) {
	if genuine {
		c.trust = min(c.trust+1, maxTrust)
	} else {
		c.trust = max(c.trust-1, 1-maxTrust)
	}
}

func win32Key(vk int, char rune) Event {
	const vkClear, vkPrior, vkInsert, vkDelete, vkF1 = 0x0c, 0x21, 0x2d, 0x2e, 0x70
	switch {
	case vk >= vkPrior && vk < vkPrior+8:
		return Event{Key: [...]Key{PageUp, PageDown, End, Home, Left, Up, Right, Down}[vk-vkPrior]}
	case vk >= vkF1 && vk < vkF1+functionKeys:
		return Event{Key: F1 + Key(vk-vkF1)}
	case vk == vkInsert:
		return Event{Key: Insert}
	case vk == vkDelete:
		return Event{Key: Delete}
	case vk == vkClear:
		return Event{Key: Center}
	}
	return character(char)
}

// win32Base returns what a virtual key types on a US keyboard, or 0.
func win32Base(vk int) rune {
	const vkSemicolon, vkBracket = 0xba, 0xdb
	switch {
	case vk >= 'A' && vk <= 'Z':
		return rune(vk - 'A' + 'a')
	case vk >= vkSemicolon && vk < vkSemicolon+7:
		return rune(";=,-./`"[vk-vkSemicolon])
	case vk >= vkBracket && vk < vkBracket+4:
		return rune(`[\]'`[vk-vkBracket])
	}
	return 0
}
