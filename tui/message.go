package tui

import (
	"strings"
	"unicode"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// message is a screen that says one thing, until the user has read it.
type message struct {
	dialog
	box  dialogBox
	read bool
}

func newMessage(title, text string) *message {
	m := &message{dialog: dialog{title: title}}
	m.cancel = func() { m.read = true }
	m.say(cell.Plain, text)
	m.add(0, "OK", m.cancel)
	return m
}

func (m *message) Done() bool        { return m.read }
func (m *message) Draw(g *cell.Grid) { m.box.draw(g, &m.dialog) }

func (m *message) Key(ev keys.Event) {
	action := ""
	if ev.Key == keys.Esc || ev.Key == quitKey {
		action = actMenu
	}
	m.box.key(&m.dialog, ev, action)
}

// sentence words an error for the screen.
func sentence(err error) string {
	text := []rune(strings.TrimRight(err.Error(), ". \n") + ".")
	first, _, _ := strings.Cut(string(text), " ")
	if !strings.ContainsAny(strings.TrimSuffix(first, "."), "./") { // a file keeps its name
		text[0] = unicode.ToUpper(text[0])
	}
	return string(text)
}
