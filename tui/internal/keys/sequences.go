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
	case strings.HasPrefix(body, "<"):
		if p = p[1:]; final == 'M' || final == 'm' {
			d.mouse(p.at(0, 0), p.at(1, 0), p.at(2, 0), final == 'm')
		}
	case strings.HasPrefix(body, "?"):
		if flags := p[1:].at(0, 0); final == 'u' {
			d.kittyReleases, d.Patient = flags&kittyEventTypes != 0, d.Patient || flags&kittyDisambiguate != 0
		}
	case final == 'R' && p.at(0, 0) > 1: // where the cursor is
		d.answers, d.column = d.answers+1, p.at(1, 0)-1
	case final == 'O': // the window has lost the focus
		d.releaseAll()
	case final == '~' && (body == "200" || body == "201"):
		d.pasting = body == "200"
	case final == 'u':
		d.kitty(p)
	case final == '_':
		d.win32(p)
	case final == '~':
		d.functionKey(numberedKey(p.at(0, 0)), p)
	default:
		d.functionKey(letteredKey(final), p)
	}
}

// functionKey reports a key that types nothing. Its press is the same in every
// terminal, but only the kitty protocol goes on to report its release.
func (d *Decoder) functionKey(k Key, p params) {
	if d.kittyReleases = d.kittyReleases || p.kind() != Press; d.kittyReleases {
		d.move(int(k), Event{Key: k}, p.kind())
	} else {
		d.tap(Event{Key: k})
	}
}

func (d *Decoder) kitty(p params) {
	code, ev := p.at(0, 0), d.onBaseKey(kittyKey(p), rune(p.at(0, 2)))
	if d.kittyReleases = d.kittyReleases || p.kind() != Press; d.kittyReleases && code != 0 {
		d.move(code, ev, p.kind())
	} else {
		d.tap(ev)
	}
	// An input method may give a whole word, with no key.
	for i := 1; p.at(2, i) != 0 && p.kind() != Release; i++ {
		d.tap(character(rune(p.at(2, i))))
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
	kittyDisambiguate = 1
	kittyEventTypes   = 2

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
