package ogreview

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// squareWidth is in columns. Two make a square look square.
const squareWidth = 2

// spot is a place in the lair in columns and rows, so finer than a square.
type spot struct{ x, y int }

func spotOf(p sim.Point) spot { return spot{int(p.X) * squareWidth, int(p.Y)} }

// spotOfBody puts a body that has just set out to one side halfway there, so
// that a step shows at once and a walk looks smooth.
func (s scene) spotOfBody(b ogre.Body) spot {
	at := spotOf(b.At)
	if x, _ := b.Position(); !s.Slow {
		at.x += clamp(int((x-sim.Whole(b.At.X))/(sim.One/squareWidth)), -1, 1)
	}
	return at
}

// pane is a window on the lair. Drawing outside it does nothing.
type pane struct {
	grid *cell.Grid
	area cell.Rect
	// origin is the spot in its top left corner.
	origin spot
	// subject is the character that it follows, or the first of two.
	subject sim.Seat
}

func (p *pane) shows(at spot) bool {
	x, y := at.x-p.origin.x, at.y-p.origin.y
	return x >= 0 && x < p.area.W && y >= 0 && y < p.area.H
}

// squares returns the corners of an area that covers all the pane shows.
func (p *pane) squares() (first, last sim.Point) {
	first = sim.Point{X: int32((p.origin.x - 1) / squareWidth), Y: int32(p.origin.y)}
	last = sim.Point{X: int32((p.origin.x + p.area.W - 1) / squareWidth), Y: int32(p.origin.y + p.area.H - 1)}
	return first, last
}

// rowOf returns the row of the grid that a square is in.
func (p *pane) rowOf(at sim.Point) int { return p.area.Y + int(at.Y) - p.origin.y }

func (p *pane) put(at spot, r rune, s cell.Style) {
	if p.shows(at) {
		p.grid.Put(p.area.X+at.x-p.origin.x, p.area.Y+at.y-p.origin.y, r, s)
	}
}

// fill covers part of a row with one character.
func (p *pane) fill(at spot, width int, r rune, s cell.Style) {
	left, right := max(at.x-p.origin.x, 0), min(at.x-p.origin.x+width, p.area.W)
	p.grid.Fill(cell.Rect{X: p.area.X + left, Y: p.area.Y + at.y - p.origin.y, W: right - left, H: 1}, r, s)
}

func (p *pane) glyph(at spot, glyph cell.Glyph, s cell.Style) {
	for _, r := range glyph.In(p.grid.Charset) {
		p.put(at, r, s)
		at.x++
	}
}

// label centres text on a square, moving it aside if it would be cut off.
func (p *pane) label(at spot, text string, s cell.Style) {
	if w := cell.Width(text); p.shows(at) && w <= p.area.W {
		x := clamp(at.x-p.origin.x+1-(w+1)/2, 0, p.area.W-w)
		p.grid.Text(p.area.X+x, p.area.Y+at.y-p.origin.y, text, s)
	}
}

// restyle changes the look of whatever is drawn on a square.
func (p *pane) restyle(at spot, change func(cell.Style) cell.Style) {
	for range squareWidth {
		if p.shows(at) {
			p.grid.Restyle(cell.Rect{X: p.area.X + at.x - p.origin.x, Y: p.area.Y + at.y - p.origin.y, W: 1, H: 1}, change)
		}
		at.x++
	}
}
