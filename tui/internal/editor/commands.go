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
	// anyTime commands also work while a block is selected or in hand.
	anyTime bool
}

func commands() []command {
	move := func(d sim.Direction, steps int) func(*Editor) {
		return func(e *Editor) { e.move(d, steps) }
	}
	return []command{
		{"h left", "move left", move(sim.Left, 1), true},
		{"j down", "move down", move(sim.Down, 1), true},
		{"k up", "move up", move(sim.Up, 1), true},
		{"l right", "move right", move(sim.Right, 1), true},
		{"home", "go to the left edge", move(sim.Left, wanderer.Width), true},
		{"end", "go to the right edge", move(sim.Right, wanderer.Width), true},
		{"pageup", "go to the top", move(sim.Up, wanderer.Height), true},
		{"pagedown", "go to the bottom", move(sim.Down, wanderer.Height), true},
		{"return", "start the next row", (*Editor).nextRow, false},
		{"backspace", "erase to the left", (*Editor).eraseLeft, false},
		{"delete", "erase", (*Editor).erase, false},
		{"d", "draw as you move", (*Editor).toggleDrawing, false},
		{"f", "fill an area", (*Editor).fill, false},
		{"e", "select a block", (*Editor).startSelecting, false},
		{`"`, "type lettering", func(e *Editor) { e.mode = lettering }, false},
		{"u", "undo", func(e *Editor) { e.sayUnless(e.undo(), "There is nothing to undo.") }, false},
		{"r", "redo", func(e *Editor) { e.sayUnless(e.redo(), "There is nothing to redo.") }, false},
		{"n", "name it: the title", (*Editor).askTitle, false},
		{"v", "set the move limit", (*Editor).askMoveLimit, false},
		{"i", "write a hint", (*Editor).askHint, false},
		{"tab", "go to a warning", (*Editor).visitProblem, false},
		{"g f2", "classic or modern look", (*Editor).switchLook, true},
		{"p", "save and play", (*Editor).saveAndPlay, false},
		{"w", "save", func(e *Editor) { e.save(e.file, carryOn) }, false},
		{"q", "save and quit", func(e *Editor) { e.save(e.file, thenQuit) }, false},
		{"esc", "quit without saving", (*Editor).escape, true},
		{"? f1", "help", (*Editor).showHelp, true},
	}
}

// commandTable gives each action its keys for an ID.
func commandTable() (table keys.Table) {
	for _, c := range commands() {
		table.Actions = append(table.Actions, keys.Action{ID: c.keys, Help: c.help, Solo: c.keys})
	}
	return table
}

func (e *Editor) commandFor(ev keys.Event) (command, bool) {
	bound, ok := e.commands.Find(ev.Key)
	for _, c := range commands() {
		if ok && c.keys == bound.ID {
			return c, true
		}
	}
	return command{}, false
}

func pieceTyped(ev keys.Event) (wandererview.Piece, bool) {
	return wandererview.PieceOf(unicode.ToUpper(ev.Latin()))
}

func (e *Editor) switchLook() {
	e.look = e.look.Other()
	e.say(cell.White, "%s", e.look.Describe())
}

func (e *Editor) editKey(ev keys.Event) {
	if c, ok := e.commandFor(ev); ok {
		c.do(e)
	} else if piece, ok := pieceTyped(ev); ok {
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
