package editor

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/wandererview"
)

// stroke is the painting of one drag, which is one step to undo. A key ends it.
type stroke struct {
	begun, committed bool
	before           wanderer.Screen
}

// pick takes a click on the palette. It fills a selection, as the tile's key does.
func (e *Editor) pick(tile rune) keys.Key {
	if e.mode == selecting {
		return keys.Typed(tile).Key
	}
	if e.brush = tile; e.mode == lettering {
		e.mode = placing
	}
	piece, _ := wandererview.PieceOf(tile)
	e.say(cell.White, "Click or drag on the board to paint: %s.", piece.Name)
	return 0
}

// mouse takes the mouse on a square, and returns any key that it stands for.
func (e *Editor) mouse(action keys.MouseAction, at sim.Point) keys.Key {
	switch {
	case e.mode == placing || e.mode == drawing:
		e.paintTo(action, at)
	case e.mode == selecting && action == keys.ButtonDown:
		e.anchor, e.cursor = at, at
	default:
		e.cursor = at
		if e.keepBlockOnBoard(); e.mode == carrying && action == keys.ButtonUp {
			return keys.Enter
		}
	}
	return 0
}

func (e *Editor) paintTo(action keys.MouseAction, to sim.Point) {
	s := &e.stroke
	if action == keys.ButtonDown {
		*s, e.cursor, e.note = stroke{begun: true, before: e.screen}, to, note{}
	}
	if !s.begun {
		return
	}
	if action == keys.ButtonUp {
		s.begun = false
		e.review(&s.before)
		return
	}
	// A quick hand skips squares between one report and the next.
	next, way := e.screen, to.Sub(e.cursor)
	steps := max(way.X, -way.X, way.Y, -way.Y, 1)
	for i := range steps + 1 {
		next.SetTile(e.cursor.Add(sim.Point{X: way.X * i / steps, Y: way.Y * i / steps}), e.brush)
	}
	if s.committed {
		e.screen = next
	} else {
		s.committed = next != e.screen
		e.commit(next)
	}
	e.cursor = to
	e.updateDraft()
}
