package ogreview

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// pane is a window on the lair. Drawing outside it does nothing.
type pane struct {
	size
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
	return p.squareOf(p.origin), p.squareOf(p.origin.plus(p.area.W-1, p.area.H-1))
}

// place returns where a spot is on the grid.
func (p *pane) place(at spot) (x, y int) {
	return p.area.X + at.x - p.origin.x, p.area.Y + at.y - p.origin.y
}

// rowOf returns the row of the grid that a square begins in.
func (p *pane) rowOf(at sim.Point) int {
	_, y := p.place(p.spotOf(at))
	return y
}

// cells returns as much as the pane shows of an area of the lair, as an area of the grid.
func (p *pane) cells(at spot, w, h int) cell.Rect {
	x, y := p.place(at)
	left, top := max(x, p.area.X), max(y, p.area.Y)
	return cell.Rect{X: left, Y: top, W: min(x+w, p.area.X+p.area.W) - left, H: min(y+h, p.area.Y+p.area.H) - top}
}

// put draws a character. One with no background keeps the ground's.
func (p *pane) put(at spot, r rune, s cell.Style) {
	if !p.shows(at) {
		return
	}
	x, y := p.place(at)
	if s.Background() == cell.Plain && s&cell.Reverse == 0 {
		s = s.On(p.grid.At(x, y).Style.Background())
	}
	p.grid.Put(x, y, r, s)
}

// fill covers an area with one character.
func (p *pane) fill(at spot, w, h int, r rune, s cell.Style) { p.grid.Fill(p.cells(at, w, h), r, s) }

func (p *pane) glyph(at spot, glyph cell.Glyph, s cell.Style) {
	for _, r := range glyph.In(p.grid.Charset) {
		p.put(at, r, s)
		at.x++
	}
}

// paint puts a drawing's top left corner at a spot.
func (p *pane) paint(at spot, d *art.Drawing, inks art.Palette) {
	x, y := p.place(at)
	d.Draw(p.grid, p.area, x, y, inks)
}

// stand puts a drawing on a square: in the middle of it, and reaching up if it is tall.
func (p *pane) stand(at spot, d *art.Drawing, inks art.Palette) {
	p.paint(at.plus((p.w-d.W)/2, p.h-d.H), d, inks)
}

// show draws a look on a square, at either size.
func (p *pane) show(at spot, l look) {
	if p.large() {
		p.stand(at, art.Named(l.drawing.name), l.palette())
		if l.style&cell.Blink != 0 {
			p.restyle(at, func(s cell.Style) cell.Style { return s | cell.Blink })
		}
	} else {
		p.glyph(at, l.glyph, l.style)
	}
}

// label centres text on a square's columns, moving it aside if it would be cut off.
func (p *pane) label(at spot, text string, s cell.Style) {
	if w := cell.Width(text); p.shows(at) && w <= p.area.W {
		x := clamp(at.x-p.origin.x+p.w/2-(w+1)/2, 0, p.area.W-w)
		p.grid.Text(p.area.X+x, p.area.Y+at.y-p.origin.y, text, s)
	}
}

// beside returns the row for a label that is so many rows above (if negative) or below
// whoever stands at a spot.
func (p *pane) beside(at spot, rows int) spot {
	return at.plus(0, rows+either(rows < 0, 1-p.h, p.h-1))
}

// restyle changes the look of whatever is drawn on a square.
func (p *pane) restyle(at spot, change func(cell.Style) cell.Style) {
	p.grid.Restyle(p.cells(at, p.w, p.h), change)
}
