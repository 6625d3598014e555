// Package editor is the editor for Wanderer's screens. It works on the game's own
// wanderer.Screen, so it reads, checks and writes exactly what the game does.
package editor

import (
	"fmt"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
	"github.com/schloorp/schloorp/tui/internal/wandererview"
)

// Options are what the editor needs from the rest of the program.
type Options struct {
	// Drafts is a folder where unsaved work is kept. It is made when needed.
	Drafts string
	// Start, if it has any text, is edited in place of what the file holds. One
	// undo goes back to that.
	Start sim.Level
	Look  wandererview.Look
	Zoom  view.Zoom
	// GameKeys, Slow and Bell are for test play. Bell may be nil.
	GameKeys keys.Overrides
	Slow     bool
	Bell     func()
}

// Editor is a view.Screen that edits one file.
type Editor struct {
	options  Options
	commands keys.Bindings
	file     file

	history
	// saved is what the file holds, or a new screen if there is no file yet.
	saved wanderer.Screen
	// drafted is what is known to be safe in the draft.
	drafted wanderer.Screen

	mode mode
	// brush is the tile last placed, which drawing and filling use.
	brush  rune
	paste  paste
	anchor sim.Point
	block  block
	stroke stroke
	look   wandererview.Look
	// wrote is where the screen was last saved, if it has been.
	wrote string
	// visited counts the warnings that have been stepped through.
	visited int

	// note is the answer to the latest key.
	note note
	// cover has the keys and the screen while it lasts: help, or test play.
	cover view.Screen
	// dialog has the keys while it lasts.
	dialog dialog
	done   bool
}

type note struct {
	text  string
	style cell.Style
}

// Open starts on a file, or on a new screen if there is none of that name.
func Open(path string, options Options) (*Editor, error) {
	f, screen, err := load(path)
	if err != nil {
		return nil, err
	}
	e := &Editor{
		options: options, commands: commandTable().Bind(nil, keys.Solo),
		file: f, saved: screen, brush: wanderer.Rock, look: options.Look,
	}
	e.screen = screen
	if !f.exists {
		e.say(cell.White, "A new screen. Type a tile's character to place it; ? explains the rest.")
	}
	e.recoverDraft()
	e.drafted = e.screen
	if options.Start.Text != "" {
		err = e.startFrom(options.Start)
	}
	return e, err
}

// startFrom opens a copy of another screen. A file that is there already has not
// been shown, so a save asks before overwriting it.
func (e *Editor) startFrom(level sim.Level) error {
	screen, err := wanderer.Parse(sim.Level{Name: e.file.path, Text: level.Text})
	if err != nil {
		return err
	}
	e.commit(screen)
	e.say(cell.White, "A copy of %s. Saving will put it in %s.", level.Name, printable(e.file.path))
	if e.file.exists && e.file.text != level.Text {
		e.file = file{path: e.file.path}
		e.say(cell.Warning, "A copy of %s. Saving will ask before it replaces %s.", level.Name, printable(e.file.path))
	}
	return nil
}

// SavedTo returns the full path of the last save, or "" if there has been none.
func (e *Editor) SavedTo() string { return e.wrote }

// Done implements view.Screen.
func (e *Editor) Done() bool { return e.done }

// Key implements view.Screen.
func (e *Editor) Key(ev keys.Event) {
	if cover := e.cover; cover != nil {
		if cover.Key(ev); cover.Done() {
			e.cover = nil
		}
		return
	}
	before := e.screen
	e.stroke = stroke{}
	if !ev.Pasted {
		e.note, e.paste = note{}, paste{}
	}
	switch {
	case e.dialog != nil:
		e.dialog.key(e, ev)
	case ev.Pasted && (e.mode == selecting || e.mode == carrying):
	case ev.Pasted:
		// The draft catches up at the next key, and not at every character.
		e.pasteKey(ev)
		return
	case e.mode == lettering && e.letteringKey(ev):
	case (e.mode == selecting || e.mode == carrying) && e.blockKey(ev):
	default:
		e.editKey(ev)
	}
	e.review(&before)
}

// review follows whatever may have changed the screen.
func (e *Editor) review(before *wanderer.Screen) {
	if e.screen != *before && e.note.text == "" {
		e.mentionNewProblem(before)
	}
	e.updateDraft()
}

func (e *Editor) modified() bool { return e.screen != e.saved }

func (e *Editor) say(style cell.Style, format string, args ...any) {
	e.note = note{fmt.Sprintf(format, args...), style}
}

// mentionNewProblem spells out a warning at the moment that it first applies.
func (e *Editor) mentionNewProblem(before *wanderer.Screen) {
	old := before.Problems()
	for _, p := range e.screen.Problems() {
		known := func(o sim.Problem) bool { return o.Message == p.Message }
		if e.mode != lettering && !slices.ContainsFunc(old, known) {
			e.say(problemStyle(p), "%s", sentence(p.Message))
			return
		}
	}
}

// visitProblem spells out the next warning, and goes to it if it has a place.
func (e *Editor) visitProblem() {
	problems := e.screen.Problems()
	if len(problems) == 0 {
		e.say(cell.Good, "There is nothing to warn of.")
		return
	}
	i := e.visited % len(problems)
	p := problems[i]
	if e.visited = i + 1; p.Column > 0 {
		e.cursor = sim.Point{X: int32(p.Column - 1), Y: int32(p.Line - 1)}
	}
	e.say(problemStyle(p), "%d of %d: %s", i+1, len(problems), p.Message)
}

func problemStyle(p sim.Problem) cell.Style {
	if p.Warning {
		return cell.Warning
	}
	return cell.Danger
}

// sentence dresses a message that was written to follow a file's name.
func sentence(message string) string {
	if message != "" && message[0] >= 'a' && message[0] <= 'z' {
		message = strings.ToUpper(message[:1]) + message[1:]
	}
	return message + "."
}
