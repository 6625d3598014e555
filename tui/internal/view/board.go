package view

import (
	"math"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// Board is a View of squares, which spectators can point at.
type Board interface {
	// Windows follows a Draw on the same grid, and says where the squares went. It
	// returns none if something else was shown, such as a map.
	Windows(c *Context, g *cell.Grid) []Window
}

// Window is a part of the grid that shows some of the board, or all.
type Window struct {
	Area cell.Rect
	// Corner is the cells of square 0,0, which may be far outside the Area.
	Corner cell.Rect
	// Size is the board's, in squares, and Player where the player followed stands.
	Size, Player sim.Point
}

// Square returns the cells of a square, in sight or not.
func (w Window) Square(p sim.Point) cell.Rect {
	return cell.Rect{X: w.Corner.X + int(p.X)*w.Corner.W, Y: w.Corner.Y + int(p.Y)*w.height(), W: w.Corner.W, H: w.height()}
}

func (w Window) height() int { return max(w.Corner.H, 1) }

// At returns the square that has a cell of the Area.
func (w Window) At(x, y int) sim.Point {
	along := func(cells, side int) int32 { return int32(math.Floor(float64(cells) / float64(side))) }
	return sim.Point{X: along(x-w.Corner.X, w.Corner.W), Y: along(y-w.Corner.Y, w.height())}
}

// Nearest returns the square closest to p that is wholly in sight.
func (w Window) Nearest(p sim.Point) sim.Point {
	left, top, width := int32(w.Area.X-w.Corner.X), int32(w.Area.Y-w.Corner.Y), int32(w.Corner.W)
	height := int32(w.height())
	return sim.Point{
		X: max(min(p.X, w.Size.X-1, (left+int32(w.Area.W))/width-1), 0, (left+width-1)/width),
		Y: max(min(p.Y, w.Size.Y-1, (top+int32(w.Area.H))/height-1), 0, (top+height-1)/height),
	}
}

// OnBoard reports whether there is such a square.
func (w Window) OnBoard(p sim.Point) bool {
	return p.X >= 0 && p.X < w.Size.X && p.Y >= 0 && p.Y < w.Size.Y
}
