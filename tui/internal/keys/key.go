// Package keys names the keys, reads them from a terminal's bytes, and binds
// them to what a player can do.
package keys

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Key is a key on the keyboard. One that types a character is that character,
// with letters in lower case: 'a' with or without Shift, but '/' or '?'. The
// keypad gives digits with NumLock on or in application mode, and otherwise
// the arrows, Insert and so on. On a non-Latin layout a key is the one in its
// place on a US keyboard, if the terminal says which that is.
type Key rune

// The keys that type no character, and two that type an invisible one.
const (
	Space Key = ' '
	Tab   Key = '\t'
)

// The keys beyond Unicode.
const (
	Enter Key = unicode.MaxRune + 1 + iota
	Esc
	Backspace
	Up
	Down
	Right
	Left
	Home
	End
	PageUp
	PageDown
	Insert
	Delete
	// Center is keypad 5 with NumLock off.
	Center
	// F1 is followed by the rest, up to F1+11.
	F1
)

const functionKeys = 12

// Ctrl is joined to a letter: Ctrl|'w'.
const Ctrl Key = 1 << 24

// Foreign reports whether k is of an alphabet other than the Latin one.
func (k Key) Foreign() bool {
	r := rune(k)
	return r >= utf8.RuneSelf && unicode.In(r, unicode.L, unicode.M) && !unicode.In(r, unicode.Latin, unicode.Common, unicode.Inherited)
}

// Kind is what happened to a key.
type Kind uint8

// The kinds. Most terminals never report a Release, and there a Repeat is only
// a guess from timing, so treat it as a Press unless the key is a toggle.
const (
	Press Kind = iota
	Repeat
	Release
)

// Event is a key going down, repeating or coming up.
type Event struct {
	Key  Key
	Kind Kind
	// Text is the character typed, in its own case, or 0.
	Text rune
	// Pasted is set if the terminal says that this was pasted and not typed.
	Pasted bool
	// Mouse goes with MouseReport.
	Mouse Mouse
}

// Latin returns Text as a US keyboard would have typed it, for where a letter is
// a command.
func (ev Event) Latin() rune {
	switch {
	case ev.Text == 0 || ev.Key == Typed(ev.Text).Key:
		return ev.Text
	case unicode.IsUpper(ev.Text):
		return unicode.ToUpper(rune(ev.Key))
	}
	return rune(ev.Key)
}

// Typed returns the press that types r.
func Typed(r rune) Event { return Event{Key: Key(unicode.ToLower(r)), Text: r} }

var names = [...]struct {
	key         Key
	name, label string
}{
	{Space, "space", "Space"}, {Tab, "tab", "Tab"}, {Enter, "return", "Return"}, {Enter, "enter", ""},
	{Esc, "esc", "Esc"}, {Esc, "escape", ""}, {Backspace, "backspace", "Backspace"},
	{Up, "up", "Up"}, {Down, "down", "Down"}, {Right, "right", "Right"}, {Left, "left", "Left"},
	{Home, "home", "Home"}, {End, "end", "End"}, {PageUp, "pageup", "PgUp"}, {PageDown, "pagedown", "PgDn"},
	{Insert, "insert", "Ins"}, {Delete, "delete", "Del"}, {Center, "center", "Pad5"}, {Center, "keypad5", ""},
}

// String returns the key's name in the settings file.
func (k Key) String() string {
	for _, n := range names {
		if n.key == k {
			return n.name
		}
	}
	return strings.ToLower(k.Label())
}

// Label returns the key's name on the screen.
func (k Key) Label() string {
	for _, n := range names {
		if n.key == k {
			return n.label
		}
	}
	switch {
	case k&Ctrl != 0:
		return "Ctrl-" + string(unicode.ToUpper(rune(k&^Ctrl)))
	case k >= F1:
		return fmt.Sprintf("F%d", k-F1+1)
	}
	return string(rune(k))
}

// Alias returns the key that most terminals send in place of k, which is k itself if
// they can tell it from all others.
func (k Key) Alias() Key {
	if k&Ctrl == 0 {
		return k
	}
	return character(rune(k&^Ctrl) - 'a' + 1).Key
}

// Parse finds a key by its name in the settings file or its label, in either case.
func Parse(name string) (Key, error) {
	lower := norm.NFC.String(strings.ToLower(name))
	word := strings.NewReplacer(" ", "", "-", "", "_", "").Replace(lower)
	for _, n := range names {
		if n.name == word || n.label != "" && strings.EqualFold(n.label, word) {
			return n.key, nil
		}
	}
	if r, size := utf8.DecodeRuneInString(lower); size == len(lower) && r != utf8.RuneError && unicode.IsPrint(r) {
		return Key(r), nil
	}
	for k := F1; k < F1+functionKeys; k++ {
		if k.String() == lower {
			return k, nil
		}
	}
	letter, ok := strings.CutPrefix(strings.Replace(lower, "+", "-", 1), "ctrl-")
	if ok && len(letter) == 1 && letter[0] >= 'a' && letter[0] <= 'z' {
		return Ctrl | Key(letter[0]), nil
	}
	return 0, fmt.Errorf(`%q is not a key; use one character, or a name such as "up", "space", "return", "f1" or "ctrl-w"`, name)
}
