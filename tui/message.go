package tui

import (
	"strings"
	"unicode"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/dialog"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// message is a screen that says or asks one thing.
type message struct {
	dialog.Dialog
	box  dialog.Box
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
	m := &message{Dialog: dialog.Dialog{Title: title}}
	m.Cancel = func() { m.read = true }
	m.Say(cell.Plain, text)
	for _, a := range answers {
		m.Add(keys.Key(a.Key), a.Label, func() { m.answer, m.read = a.Key, true })
	}
	if len(answers) == 0 {
		m.Add(0, "OK", m.Cancel)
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
func (m *message) Draw(g *cell.Grid) { m.box.Draw(g, &m.Dialog) }

func (m *message) Key(ev keys.Event) {
	action := ""
	if ev.Key == keys.Esc || ev.Key == 'q' {
		action = dialog.Cancels
	}
	m.box.Key(&m.Dialog, ev, action)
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
