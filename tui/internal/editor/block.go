package editor

import (
	"iter"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/wandererview"
)

// area is a rectangle of squares, by its top left corner and its size.
type area struct{ corner, size sim.Point }

func areaBetween(a, b sim.Point) area {
	corner := sim.Point{X: min(a.X, b.X), Y: min(a.Y, b.Y)}
	return area{corner, sim.Point{X: max(a.X, b.X) - corner.X + 1, Y: max(a.Y, b.Y) - corner.Y + 1}}
}

// squares yields those that are on the board.
func (a area) squares() iter.Seq[sim.Point] {
	return func(yield func(sim.Point) bool) {
		for p := range wandererview.Squares() {
			if in := p.Sub(a.corner); in.X >= 0 && in.X < a.size.X && in.Y >= 0 && in.Y < a.size.Y && !yield(p) {
				return
			}
		}
	}
}

// block is an area that has been picked up. The screen does not change until it
// is put down, so that a move is one step to undo, and Esc loses nothing.
type block struct {
	source wanderer.Screen
	from   area
	// lifted means that putting it down also clears where it came from.
	lifted bool
}

// onto returns a screen with the block put down at a corner. A copy leaves the
// starts where they are, as there can be only one of each.
func (b *block) onto(screen wanderer.Screen, corner sim.Point) wanderer.Screen {
	if b.lifted {
		paint(&screen, b.from, wanderer.Blank)
	}
	for p := range b.from.squares() {
		tile := b.source.Tile(p)
		if tile == wanderer.Filler || !b.lifted && isStart(tile) {
			tile = wanderer.Blank
		}
		if to := corner.Add(p.Sub(b.from.corner)); b.lifted || to != p {
			screen.CopyTile(to, tile)
		}
	}
	return screen
}

func isStart(tile rune) bool { return tile == wanderer.Player || tile == wanderer.Partner }

func paint(screen *wanderer.Screen, a area, tile rune) {
	for p := range a.squares() {
		screen.SetTile(p, tile)
	}
}

func (e *Editor) startSelecting() { e.mode, e.anchor = selecting, e.cursor }

// marked is the area that is selected, or that the block in hand covers.
func (e *Editor) marked() area {
	if e.mode == carrying {
		return area{e.cursor, e.block.from.size}
	}
	return areaBetween(e.anchor, e.cursor)
}

// preview is the screen as it would be if the block in hand were put down.
func (e *Editor) preview() wanderer.Screen {
	if e.mode == carrying {
		return e.block.onto(e.screen, e.cursor)
	}
	return e.screen
}

// blockKey takes every key but those that move the cursor or change nothing.
func (e *Editor) blockKey(ev keys.Event) (used bool) {
	if c, ok := e.commandFor(ev); ok && c.anyTime {
		return false
	}
	if e.mode == carrying {
		e.carryingKey(ev)
	} else {
		e.selectingKey(ev)
	}
	return true
}

func (e *Editor) selectingKey(ev keys.Event) {
	switch piece, isTile := pieceTyped(ev); {
	case ev.Key == 'y' || ev.Key == keys.Enter:
		e.block = block{source: e.screen, from: e.marked(), lifted: ev.Key == keys.Enter}
		e.mode, e.cursor = carrying, e.block.from.corner
	case ev.Key == 'e':
		e.mode = placing
	case ev.Key == keys.Delete || ev.Key == keys.Backspace:
		e.fillSelection(wanderer.Blank)
	case ev.Key == 'f':
		e.fillSelection(e.brush)
	case isTile:
		e.brush = piece.Tile
		e.fillSelection(piece.Tile)
	}
}

func (e *Editor) fillSelection(tile rune) {
	if isStart(tile) {
		e.say(cell.White, "There can be only one %c.", tile)
		return
	}
	next := e.screen
	paint(&next, e.marked(), tile)
	e.commit(next)
	e.mode = placing
}

// carryingKey keeps a copy in hand, to be put down again.
func (e *Editor) carryingKey(ev keys.Event) {
	switch {
	case ev.Key == keys.Enter || ev.Key == keys.Space || ev.Key == 'y':
		if e.commit(e.preview()); e.block.lifted {
			e.mode = placing
		} else {
			e.say(cell.Good, "Copied. Put down another, or press Esc.")
		}
	case ev.Key == 'u' && !e.block.lifted:
		e.undo()
	}
}

// keepBlockOnBoard stops the cursor where the block in hand meets the edge.
func (e *Editor) keepBlockOnBoard() {
	if size := e.block.from.size; e.mode == carrying {
		e.cursor = sim.Point{X: min(e.cursor.X, wanderer.Width-size.X), Y: min(e.cursor.Y, wanderer.Height-size.Y)}
	}
}
