package editor

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/wandererview"
)

// command is a key that places no tile. None is a tile's character in either
// case, so Shift never changes what a letter does.
type command struct {
	keys, help string
	do         func(*Editor)
}

func commands() []command {
	move := func(d sim.Direction, steps int) func(*Editor) {
		return func(e *Editor) { e.move(d, steps) }
	}
	return []command{
		{"h left", "move left", move(sim.Left, 1)},
		{"j down", "move down", move(sim.Down, 1)},
		{"k up", "move up", move(sim.Up, 1)},
		{"l right", "move right", move(sim.Right, 1)},
		{"home", "go to the left edge", move(sim.Left, wanderer.Width)},
		{"end", "go to the right edge", move(sim.Right, wanderer.Width)},
		{"pageup", "go to the top", move(sim.Up, wanderer.Height)},
		{"pagedown", "go to the bottom", move(sim.Down, wanderer.Height)},
		{"return", "start the next row", (*Editor).nextRow},
		{"backspace", "erase to the left", (*Editor).eraseLeft},
		{"delete", "erase", (*Editor).erase},
		{"d", "draw as you move", (*Editor).toggleDrawing},
		{"f", "fill an area", (*Editor).fill},
		{`"`, "type lettering", func(e *Editor) { e.mode = lettering }},
		{"u", "undo", func(e *Editor) { e.sayUnless(e.undo(), "There is nothing to undo.") }},
		{"r", "redo", func(e *Editor) { e.sayUnless(e.redo(), "There is nothing to redo.") }},
		{"n", "name it: the title", (*Editor).askTitle},
		{"v", "set the move limit", (*Editor).askMoveLimit},
		{"i", "write a hint", (*Editor).askHint},
		{"tab", "go to a warning", (*Editor).visitProblem},
		{"p", "save and play", (*Editor).saveAndPlay},
		{"w", "save", func(e *Editor) { e.save(e.file, carryOn) }},
		{"q", "save and quit", func(e *Editor) { e.save(e.file, thenQuit) }},
		{"esc", "quit without saving", (*Editor).escape},
		{"? f1", "help", (*Editor).showHelp},
	}
}

// commandTable gives each action its keys for an ID.
func commandTable() (table keys.Table) {
	for _, c := range commands() {
		table.Actions = append(table.Actions, keys.Action{ID: c.keys, Help: c.help, Solo: c.keys})
	}
	return table
}

func (e *Editor) editKey(ev keys.Event) {
	if bound, ok := e.commands.Find(ev.Key); ok {
		for _, c := range commands() {
			if c.keys == bound.ID {
				c.do(e)
			}
		}
		return
	}
	if piece, ok := wandererview.PieceOf(unicode.ToUpper(ev.Latin())); ok {
		e.brush = piece.Tile
		e.place(piece.Tile)
	} else if unicode.IsPrint(ev.Text) {
		e.say(cell.White, `%c is neither a tile nor a command. For lettering, type " first.`, ev.Text)
	}
}

func (e *Editor) sayUnless(ok bool, text string) {
	if !ok {
		e.say(cell.White, "%s", text)
	}
}

func (e *Editor) escape() {
	switch {
	case e.mode != placing:
		e.mode = placing
	case e.modified():
		e.dialog = &question{
			title: "Quit without saving?", text: "Your changes since the last save will be lost.",
			answers: []answer{
				{'y', "quit", func() { e.screen, e.done = e.saved, true }},
				{'q', "save and quit", func() { e.save(e.file, thenQuit) }},
			},
		}
	default:
		e.done = true
	}
}

// askFor opens a prompt whose answer changes the screen.
func (e *Editor) askFor(title, text string, field cell.Field, set func(*wanderer.Screen, string) error) {
	e.dialog = &prompt{title: title, text: text, field: field, offered: true, accept: func(typed string) error {
		next := e.screen
		if err := set(&next, typed); err != nil {
			return err
		}
		e.commit(next)
		return nil
	}}
}

func (e *Editor) askTitle() {
	e.askFor("Title", "What is this screen called?",
		cell.Field{Text: e.screen.Title(), MaxBytes: wanderer.MaxTitleBytes}, (*wanderer.Screen).SetTitle)
}

func (e *Editor) askHint() {
	e.askFor("Hint", "A line of advice, shown under the board. It may be empty.",
		cell.Field{Text: e.screen.Hint()}, (*wanderer.Screen).SetHint)
}

func (e *Editor) askMoveLimit() {
	e.askFor("Move limit", "How many moves may the player use? 0 means no limit.",
		cell.Field{Text: strconv.Itoa(e.screen.MoveLimit())}, setMoveLimit)
}

func setMoveLimit(s *wanderer.Screen, typed string) error {
	if typed = strings.TrimSpace(typed); typed == "" {
		return s.SetMoveLimit(0)
	}
	limit, err := strconv.Atoi(typed)
	if errors.Is(err, strconv.ErrSyntax) {
		return fmt.Errorf("%q is not a whole number", cell.Clip(typed, 20))
	}
	// A number too big for an int comes back as the biggest, which is refused.
	return s.SetMoveLimit(limit)
}
