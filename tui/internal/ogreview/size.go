package ogreview

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// size is how many cells a square takes. Twice as many columns as rows make it look square.
type size struct{ w, h int }

// squareWidth is the columns of a glyph, which fills a square at the small size.
const squareWidth = 2

var smallSquares, largeSquares = size{squareWidth, 1}, size{2 * squareWidth, 2}

// roomySquares is how much of the lair the large size must show, to be chosen unasked. It is
// nine tenths of what the smallest window shows: with less, monsters would shoot from off
// the screen, and a larger window would make the game harder.
var roomySquares = sim.Point{X: 36, Y: 18}

// sizeFor returns the size at which to draw the lair in an area.
func (s scene) sizeFor(g *cell.Grid, area cell.Rect) size {
	roomy := area.W >= int(roomySquares.X)*largeSquares.w && area.H >= int(roomySquares.Y)*largeSquares.h
	return either(art.Shows(g.Charset) && s.Zoom.Large(roomy && !s.Slow), largeSquares, smallSquares)
}

func (z size) large() bool { return z == largeSquares }

// spot is a place in the lair in columns and rows, so finer than a square.
type spot struct{ x, y int }

func (a spot) plus(x, y int) spot { return spot{a.x + x, a.y + y} }

// spotOf returns the top left cell of a square.
func (z size) spotOf(p sim.Point) spot { return spot{int(p.X) * z.w, int(p.Y) * z.h} }

// squareOf returns the square that a cell is in.
func (z size) squareOf(at spot) sim.Point {
	down := func(n, by int) int32 { return int32((n - (n%by+by)%by) / by) }
	return sim.Point{X: down(at.x, z.w), Y: down(at.y, z.h)}
}

// spotOfBody puts a body that has just set out a cell on its way, so that a step shows
// at once and a walk looks smooth.
func (z size) spotOfBody(s scene, b ogre.Body) spot {
	if s.Slow {
		return z.spotOf(b.At)
	}
	behind := func(place sim.Fixed, square int32, cells int) int {
		return clamp(int((place-sim.Whole(square))/(sim.One/sim.Fixed(cells))), 1-cells, cells-1)
	}
	x, y := b.Position()
	return z.spotOf(b.At).plus(behind(x, b.At.X, z.w), behind(y, b.At.Y, z.h))
}
