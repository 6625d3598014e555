package wandererview

import (
	"iter"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// Layout is where things go, from the top down.
type Layout struct {
	// Look is settled for the grid.
	Look Look
	// Heading is one row. Top and Bottom are the frame's, and may be written over.
	Heading, Top, Bottom cell.Rect
	// Stage is all between those two, and Board the part of it that the look needs.
	Stage, Board cell.Rect
	// Footer is five rows.
	Footer cell.Rect
}

// NewLayout centres the picture on a grid.
func NewLayout(g *cell.Grid, look Look) Layout {
	look = look.In(g.Charset)
	page := g.Bounds().Center(cell.MinWidth, cell.MinHeight)
	rows := func(first, n int) cell.Rect { return cell.Rect{X: page.X, Y: page.Y + first, W: page.W, H: n} }
	return Layout{
		Heading: rows(0, 1),
		Top:     rows(1, 1),
		Look:    look,
		Stage:   rows(2, wanderer.Height),
		Board:   rows(2, wanderer.Height).Center(wanderer.Width*look.tileWidth(), wanderer.Height),
		Bottom:  rows(2+wanderer.Height, 1),
		Footer:  rows(3+wanderer.Height, 5),
	}
}

// DrawFrame draws round the board. At 80 columns the stage's sides are out of sight.
func (l Layout) DrawFrame(g *cell.Grid) {
	if g.Box(l.Stage.Inset(-1, -1), ""); l.Board != l.Stage {
		g.Fill(l.Board.Inset(-1, 0), '│', cell.Border)
		g.Fill(l.Board, ' ', cell.Plain)
	}
}

// Square returns the cells of one square of the board.
func (l Layout) Square(p sim.Point) cell.Rect {
	w := l.Look.tileWidth()
	return cell.Rect{X: l.Board.X + int(p.X)*w, Y: l.Board.Y + int(p.Y), W: w, H: 1}
}

// DrawTile draws a piece, a blank or lettering.
func (l Layout) DrawTile(g *cell.Grid, p sim.Point, tile rune) {
	if piece, ok := PieceOf(tile); ok {
		l.drawPiece(g, p, piece)
		return
	}
	area := l.Square(p)
	g.Fill(area, ' ', letteringStyle)
	if cell.Width(string(tile)) > area.W {
		tile = '?'
	}
	g.Text(area.X, area.Y, string(tile), letteringStyle)
}

// drawPiece covers a square with a piece, in the layout's look.
func (l Layout) drawPiece(g *cell.Grid, p sim.Point, piece Piece) {
	piece = l.Look.Dress(piece)
	l.DrawGlyph(g, p, piece.Glyph, piece.Style)
}

// DrawGlyph covers a square with as much of a glyph as fits.
func (l Layout) DrawGlyph(g *cell.Grid, p sim.Point, glyph cell.Glyph, s cell.Style) {
	area := l.Square(p)
	for i, r := range []rune(glyph.In(g.Charset)) {
		if i < area.W {
			g.Put(area.X+i, area.Y, r, s)
		}
	}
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
