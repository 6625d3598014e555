package wandererview

import (
	"iter"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// tileWidth makes a tile about square, and the board exactly 80 columns wide.
const tileWidth = 2

// Layout is where things go, from the top down.
type Layout struct {
	// Heading is one row. Top and Bottom are the frame's, and may be written over.
	Heading, Top, Board, Bottom cell.Rect
	// Footer is five rows.
	Footer cell.Rect
}

// NewLayout centres the picture on a grid.
func NewLayout(g *cell.Grid) Layout {
	page := g.Bounds().Center(wanderer.Width*tileWidth, cell.MinHeight)
	rows := func(first, n int) cell.Rect { return cell.Rect{X: page.X, Y: page.Y + first, W: page.W, H: n} }
	return Layout{
		Heading: rows(0, 1),
		Top:     rows(1, 1),
		Board:   rows(2, wanderer.Height),
		Bottom:  rows(2+wanderer.Height, 1),
		Footer:  rows(3+wanderer.Height, 5),
	}
}

// DrawFrame draws round the board. At 80 columns the sides are out of sight.
func (l Layout) DrawFrame(g *cell.Grid) { g.Box(l.Board.Inset(-1, -1), "") }

// Square returns the cells of one square of the board.
func (l Layout) Square(p sim.Point) cell.Rect {
	return cell.Rect{X: l.Board.X + int(p.X)*tileWidth, Y: l.Board.Y + int(p.Y), W: tileWidth, H: 1}
}

// DrawTile draws a piece, a blank or lettering.
func (l Layout) DrawTile(g *cell.Grid, p sim.Point, tile rune) {
	if piece, ok := PieceOf(tile); ok {
		l.DrawGlyph(g, p, piece.Glyph, piece.Style)
		return
	}
	area := l.Square(p)
	g.Fill(area, ' ', letteringStyle)
	g.Text(area.X, area.Y, string(tile), letteringStyle)
}

// DrawGlyph covers a square with a glyph of two cells.
func (l Layout) DrawGlyph(g *cell.Grid, p sim.Point, glyph cell.Glyph, s cell.Style) {
	area := l.Square(p)
	g.Glyph(area.X, area.Y, glyph, s)
}

// Squares yields every square of a board, row by row.
func Squares() iter.Seq[sim.Point] {
	return func(yield func(sim.Point) bool) {
		for i := range int32(wanderer.Width * wanderer.Height) {
			if !yield(sim.Point{X: i % wanderer.Width, Y: i / wanderer.Width}) {
				return
			}
		}
	}
}

// OnBoard reports whether p is one of the Squares.
func OnBoard(p sim.Point) bool {
	return p.X >= 0 && p.X < wanderer.Width && p.Y >= 0 && p.Y < wanderer.Height
}

// DrawCounter sets a label and its value into the frame at x, and returns where
// the next may go.
func (l Layout) DrawCounter(g *cell.Grid, x int, label, value string, s cell.Style) int {
	x = g.Text(x, l.Top.Y, " "+label+" ", cell.Silver)
	x = g.Text(x, l.Top.Y, value, s)
	return g.Text(x, l.Top.Y, " ", cell.Plain) + 1
}
