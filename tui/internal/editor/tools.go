package editor

import (
	"unicode"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/wandererview"
)

type mode uint8

const (
	// placing puts down a tile for each key, and moves right, as typing does.
	placing mode = iota
	// drawing leaves the brush on every square that the cursor passes.
	drawing
	// lettering takes every character as it is typed, commands' letters too.
	lettering
	// selecting marks the block between the anchor and the cursor.
	selecting
	// carrying has a block in hand, with its top left corner at the cursor.
	carrying
)

const onlyASCII = "The classic game reads only ASCII on the board."

func (e *Editor) place(tile rune) {
	next := e.screen
	if !next.SetTile(e.cursor, tile) {
		e.say(cell.Warning, onlyASCII)
		return
	}
	if e.commit(next); e.mode != drawing {
		e.move(sim.Right, 1)
	}
}

// move stops at the edge.
func (e *Editor) move(d sim.Direction, steps int) {
	next, at := e.screen, e.cursor
	for ; steps > 0 && wandererview.OnBoard(at.Step(d)); steps-- {
		if at = at.Step(d); e.mode == drawing {
			next.SetTile(at, e.brush)
		}
	}
	e.commit(next)
	e.cursor = at
	e.keepBlockOnBoard()
}

func (e *Editor) nextRow() {
	e.cursor = sim.Point{Y: min(e.cursor.Y+1, wanderer.Height-1)}
}

func (e *Editor) erase() {
	next := e.screen
	next.SetTile(e.cursor, wanderer.Blank)
	e.commit(next)
}

func (e *Editor) eraseLeft() {
	e.cursor.X = max(e.cursor.X-1, 0)
	e.erase()
}

func (e *Editor) toggleDrawing() {
	if e.mode == drawing {
		e.mode = placing
		return
	}
	e.mode = drawing
	e.place(e.brush)
}

// fill covers the area of like squares round the cursor with the brush.
func (e *Editor) fill() {
	kind := func(tile rune) rune {
		if tile == wanderer.Filler {
			return wanderer.Blank
		}
		return tile
	}
	next, old := e.screen, kind(e.screen.Tile(e.cursor))
	switch kind(e.brush) {
	case wanderer.Player, wanderer.Partner:
		e.say(cell.White, "Filling uses the tile last placed, and there can be only one %c.", e.brush)
		return
	case old:
		e.say(cell.White, "Filling uses the tile last placed, which is here already.")
		return
	}
	for queue := []sim.Point{e.cursor}; len(queue) > 0; queue = queue[1:] {
		if at := queue[0]; kind(next.Tile(at)) == old && next.SetTile(at, e.brush) {
			for d := range sim.Directions {
				queue = append(queue, at.Step(d))
			}
		}
	}
	e.commit(next)
}

// letteringKey reports whether it used the key.
func (e *Editor) letteringKey(ev keys.Event) bool {
	switch {
	case ev.Key == keys.Enter || ev.Text == '"':
		e.mode = placing
	case unicode.IsPrint(ev.Text):
		e.place(ev.Text)
		if piece, ok := wandererview.PieceOf(ev.Text); ok && piece.Name != "blank" {
			e.say(cell.Warning, "%c is a tile (%s) even in lettering.", ev.Text, piece.Name)
		}
	default:
		return false
	}
	return true
}

// paste is text being pasted, as a block whose top left corner is at the cursor.
// None of it is a command, and all of it is one step to undo.
type paste struct {
	// offset is where the next character goes, from the cursor.
	offset    sim.Point
	committed bool
}

func (e *Editor) pasteKey(ev keys.Event) {
	const tabStop = 8
	p := &e.paste
	switch ev.Key {
	case keys.Enter:
		p.offset = sim.Point{Y: p.offset.Y + 1}
	case keys.Tab:
		for range tabStop - p.offset.X%tabStop {
			e.pasteTile(wanderer.Blank)
		}
	default:
		if unicode.IsPrint(ev.Text) {
			e.pasteTile(ev.Text)
		}
	}
}

func (e *Editor) pasteTile(tile rune) {
	if unicode.IsSpace(tile) {
		tile = wanderer.Blank
	}
	next, at := e.screen, e.cursor.Add(e.paste.offset)
	e.paste.offset.X++
	switch {
	case !wandererview.OnBoard(at):
		e.say(cell.Warning, "Some of the pasted text fell outside the board.")
	case !next.SetTile(at, tile):
		e.say(cell.Warning, onlyASCII)
	case e.paste.committed:
		e.screen = next
	case next != e.screen:
		e.commit(next)
		e.paste.committed = true
	}
}
