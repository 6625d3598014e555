package wandererview

import (
	"iter"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// Layout is where things go, from the top down.
type Layout struct {
	// Look is settled for the grid, and Large says that squares have drawings.
	Look  Look
	Large bool
	// Heading is one row. Top and Bottom are the frame's, and may be written over.
	Heading, Top, Bottom cell.Rect
	// Stage is all between those two, and Board the part of it that the look needs.
	Stage, Board cell.Rect
	// Footer is five rows, and Below is any more that a tall window has.
	Footer, Below cell.Rect
	// Panel is beside all of those, or else empty.
	Panel cell.Rect
	// corner is the first square in sight. Only the large size may not show them all.
	corner sim.Point
}

// Plan is what a Layout is wanted for.
type Plan struct {
	Look Look
	Zoom view.Zoom
	// Panel asks for a side panel, if there is room.
	Panel bool
	// Focus is the square to keep in sight.
	Focus sim.Point
}

const (
	// trimRows are the heading and the frame.
	trimRows = 3
	// The rows of a footer.
	minFooter, maxFooter, maxLargeFooter = 5, 14, 15
	// The columns of a side panel, and between it and the stage.
	minPanel, maxPanel, panelGap = 26, 34, 3
)

// NewLayout centres the picture on a grid.
func NewLayout(g *cell.Grid, plan Plan) Layout {
	l := Layout{Look: plan.Look.In(g.Charset)}
	inSight := sim.Point{X: int32(g.W / largeWidth), Y: int32((g.H - trimRows - minFooter) / largeHeight)}
	l.Large = l.Look == Modern && art.Shows(g.Charset) && plan.Zoom.Large(inSight.X >= wanderer.Width && inSight.Y >= wanderer.Height)
	if !l.Large || inSight.X > wanderer.Width {
		inSight.X = wanderer.Width
	}
	if !l.Large || inSight.Y > wanderer.Height {
		inSight.Y = wanderer.Height
	}
	l.corner.X = max(min(plan.Focus.X-inSight.X/2, wanderer.Width-inSight.X), 0)
	l.corner.Y = max(min(plan.Focus.Y-inSight.Y/2, wanderer.Height-inSight.Y), 0)

	w, h := l.squareSize()
	w, h = w*int(inSight.X), h*int(inSight.Y)
	stage, footer, side := max(w, cell.MinWidth), maxFooter, 0
	if l.Large {
		footer = maxLargeFooter
	}
	footer = min(footer, g.H-trimRows-h)
	if room := g.W - stage - panelGap - 2; plan.Panel && room >= minPanel {
		side = panelGap + min(room, maxPanel)
	}
	page := g.Bounds().Center(stage+side, trimRows+h+footer)
	rows := func(first, n int) cell.Rect { return cell.Rect{X: page.X, Y: page.Y + first, W: stage, H: n} }
	l.Heading, l.Top, l.Stage, l.Bottom, l.Footer = rows(0, 1), rows(1, 1), rows(2, h), rows(2+h, 1), rows(trimRows+h, minFooter)
	l.Below = rows(trimRows+h, footer).Below(minFooter + 1)
	l.Board = l.Stage.Center(w, h)
	if side > 0 {
		l.Panel = cell.Rect{X: page.X + stage + panelGap, Y: l.Top.Y, W: side - panelGap, H: page.H - 1}
	}
	return l
}

func (l Layout) squareSize() (w, h int) {
	if l.Large {
		return largeWidth, largeHeight
	}
	return l.Look.tileWidth(), 1
}

// Window says where the squares are.
func (l Layout) Window() view.Window {
	w, h := l.squareSize()
	return view.Window{
		Area: l.Board, Size: sim.Point{X: wanderer.Width, Y: wanderer.Height},
		Corner: cell.Rect{X: l.Board.X - int(l.corner.X)*w, Y: l.Board.Y - int(l.corner.Y)*h, W: w, H: h},
	}
}

// DrawFrame draws round the board. At 80 columns the stage's sides are out of sight.
func (l Layout) DrawFrame(g *cell.Grid) {
	if g.Box(l.Stage.Inset(-1, -1), ""); l.Board != l.Stage {
		g.Fill(l.Board.Inset(-1, 0), '│', cell.Border)
		g.Fill(l.Board, ' ', cell.Plain)
	}
}

// Square returns the cells of one square of the board, or none if it is out of sight.
func (l Layout) Square(p sim.Point) cell.Rect {
	if at := l.Window().Square(p); l.Board.Contains(at.X, at.Y) {
		return at
	}
	return cell.Rect{}
}

// DrawTile draws a piece, a blank or lettering, on a blank square. It is told the tile above.
func (l Layout) DrawTile(g *cell.Grid, p sim.Point, tile, above rune) {
	if piece, ok := PieceOf(tile); ok {
		if l.Large {
			piece.Tile = weathered(tile, p, above)
		}
		l.drawPiece(g, p, piece)
		return
	}
	area, style := l.Square(p), letteringStyle
	if area.W == 0 {
		return
	}
	g.Fill(area, ' ', style)
	if l.Large {
		Piece{Tile: plaqueTile}.DrawLarge(g, area.X, area.Y)
		area.X, style = area.X+1, style&^cell.Underline|cell.Bold
	}
	if cell.Width(string(tile)) > area.W {
		tile = '?'
	}
	g.Text(area.X, area.Y, string(tile), style)
}

// drawPiece covers a square with a piece, in the layout's look.
func (l Layout) drawPiece(g *cell.Grid, p sim.Point, piece Piece) {
	if at := l.Square(p); l.Large {
		g.Fill(at, ' ', cell.Plain)
		piece.drawWithin(g, at, at.X, at.Y)
		return
	}
	piece = l.Look.Dress(piece)
	l.DrawGlyph(g, p, piece.Glyph, piece.Style)
}

// DrawGlyph covers a square with as much of a glyph as fits. A large one has it in the middle
// of its first row.
func (l Layout) DrawGlyph(g *cell.Grid, p sim.Point, glyph cell.Glyph, s cell.Style) {
	area := l.Square(p)
	if l.Large {
		g.Fill(area, ' ', cell.Plain)
		area = area.Inset(1, 0)
	}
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
