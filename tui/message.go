package tui

import (
	"strings"
	"unicode"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// message is a screen that says or asks one thing.
type message struct {
	dialog
	box  dialogBox
	read bool
	// answer is the key of the choice that was made, if it had one.
	answer rune
}

// Answer is one of the choices in a question.
type Answer struct {
	Key   rune
	Label string
}

// Ask puts a question, and returns the key of its answer, or 0 for Esc.
func (t *Terminal) Ask(title, text string, answers ...Answer) (rune, error) {
	m := &message{dialog: dialog{title: title}}
	m.cancel = func() { m.read = true }
	m.say(cell.Plain, text)
	for _, a := range answers {
		m.add(keys.Key(a.Key), a.Label, func() { m.answer, m.read = a.Key, true })
	}
	if len(answers) == 0 {
		m.add(0, "OK", m.cancel)
	}
	err := t.run(m)
	return m.answer, err
}

// Tell shows a message until it is dismissed.
func (t *Terminal) Tell(title, text string) error {
	_, err := t.Ask(title, text)
	return err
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
