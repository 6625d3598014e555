package keys

import (
	"strconv"
	"strings"
	"unicode"
)

// params are the numbers of a control sequence: fields split by ";", each with
// parts split by ":".
type params string

// at returns one number, or 0 if it is missing or makes no sense.
func (p params) at(field, part int) int {
	n, err := strconv.Atoi(nth(nth(string(p), ";", field), ":", part))
	if err != nil || n < 0 || n > unicode.MaxRune {
		return 0
	}
	return n
}

func nth(s, separator string, n int) string {
	for range n {
		_, s, _ = strings.Cut(s, separator)
	}
	s, _, _ = strings.Cut(s, separator)
	return s
}

// kind returns the event type that the kitty protocol adds to any key.
func (p params) kind() Kind {
	switch p.at(1, 1) {
	case 2:
		return Repeat
	case 3:
		return Release
	}
	return Press
}

// sequence acts on ESC, an introducer of "[" or "O", a body and a final byte.
func (d *Decoder) sequence(introducer byte, body string, final byte) {
	p := params(body)
	switch {
	case introducer == 'O':
		d.tap(applicationKey(final))
	case body == "[" && final >= 'A' && final <= 'E': // the Linux console
		d.tap(Event{Key: F1 + Key(final-'A')})
	case strings.HasPrefix(body, "?"):
		if final == 'u' {
			d.held = p[1:].at(0, 0)&kittyEventTypes != 0
		}
	case final == 'O': // the window has lost the focus
		d.releaseAll()
	case final == '~' && (body == "200" || body == "201"):
		d.pasting = body == "200"
	case final == 'u':
		d.move(p.at(0, 0), kittyKey(p), p.kind())
	case final == '_':
		d.win32(p)
	case final == '~':
		k := numberedKey(p.at(0, 0))
		d.move(int(k), Event{Key: k}, p.kind())
	default:
		k := letteredKey(final)
		d.move(int(k), Event{Key: k}, p.kind())
	}
}

// applicationKey decodes ESC O and a letter: the keypad in application mode,
// where each key sends its own character plus 64, or a cursor key.
func applicationKey(final byte) Event {
	if final >= 'j' && final <= 'y' || final == 'M' || final == 'X' {
		return character(rune(final - 64))
	}
	return Event{Key: letteredKey(final)}
}

func letteredKey(final byte) Key {
	switch final {
	case 'A', 'B', 'C', 'D':
		return Up + Key(final-'A')
	case 'P', 'Q', 'R', 'S':
		return F1 + Key(final-'P')
	case 'E', 'G':
		return Center
	case 'F':
		return End
	case 'H':
		return Home
	case 'L':
		return Insert
	case 'Z':
		return Tab
	}
	return 0
}

func numberedKey(n int) Key {
	switch {
	case n >= 1 && n <= 8:
		return [...]Key{Home, Insert, Delete, End, PageUp, PageDown, Home, End}[n-1]
	case n >= 11 && n <= 15:
		return F1 + Key(n-11)
	case n >= 17 && n <= 21:
		return F1 + Key(n-12)
	case n == 23 || n == 24:
		return F1 + Key(n-13)
	case n == kittyBegin:
		return Center
	}
	return 0
}

// Numbers from the kitty keyboard protocol.
const (
	kittyEventTypes = 2

	kittyShift    = 1
	kittyCtrl     = 4
	kittyCapsLock = 64
	kittyNumLock  = 128

	kittyKeypad     = 57399
	kittyKeypadText = "0123456789./*-+\r=,"
	kittyKeypadLeft = kittyKeypad + len(kittyKeypadText)
	kittyBegin      = 57427
)

// kittyKey decodes CSI code:shifted:base ; modifiers:kind ; text u.
func kittyKey(p params) Event {
	code, shifted, base, text := p.at(0, 0), p.at(0, 1), p.at(0, 2), p.at(2, 0)
	locksAndMods := max(p.at(1, 0)-1, 0)
	mods := locksAndMods &^ (kittyCapsLock | kittyNumLock)
	switch {
	case code >= kittyKeypad && code < kittyKeypadLeft:
		return character(rune(kittyKeypadText[code-kittyKeypad]))
	case code >= kittyKeypadLeft && code <= kittyBegin:
		keypad := [...]Key{Left, Right, Up, Down, PageUp, PageDown, Home, End, Insert, Delete, Center}
		return Event{Key: keypad[code-kittyKeypadLeft]}
	case mods&kittyCtrl != 0:
		for _, letter := range [...]int{code, base} {
			if letter >= 'a' && letter <= 'z' {
				return Event{Key: Ctrl | Key(letter)}
			}
		}
		return Event{}
	case text != 0:
		return character(rune(text))
	case mods&^kittyShift != 0: // a shortcut meant for the desktop
		return Event{}
	case mods != 0 && shifted != 0:
		return character(rune(shifted))
	case locksAndMods&(kittyShift|kittyCapsLock) != 0:
		return character(unicode.ToUpper(rune(code)))
	}
	return character(rune(code))
}

// win32 decodes CSI virtual key ; scan code ; character ; down ; ... _.
func (d *Decoder) win32(p params) {
	const vkClear, vkPrior, vkInsert, vkDelete, vkF1 = 0x0c, 0x21, 0x2d, 0x2e, 0x70
	vk := p.at(0, 0)
	ev := character(rune(p.at(2, 0)))
	switch {
	case vk >= vkPrior && vk < vkPrior+8:
		ev = Event{Key: [...]Key{PageUp, PageDown, End, Home, Left, Up, Right, Down}[vk-vkPrior]}
	case vk >= vkF1 && vk < vkF1+functionKeys:
		ev = Event{Key: F1 + Key(vk-vkF1)}
	case vk == vkInsert:
		ev = Event{Key: Insert}
	case vk == vkDelete:
		ev = Event{Key: Delete}
	case vk == vkClear:
		ev = Event{Key: Center}
	}
	if p.at(3, 0) == 0 {
		d.move(vk, ev, Release)
	} else {
		// Windows marks no repeats: a key that is not down yet counts as pressed.
		d.move(vk, ev, Repeat)
	}
}
