package ogreview

import "github.com/schloorp/schloorp/tui/internal/cell"

// layout is where each part of the screen goes. It depends on the window alone, so
// nothing moves when a player comes or goes.
//
//	title
//	world | side
//	line  |
//	gauges
type layout struct {
	title, world, line, gauges cell.Rect
	// side is empty in a narrow window.
	side cell.Rect
}

const (
	// The smallest window has a title above the lair, and below it the line and two rows of gauges.
	rowsAbove = 1
	rowsBelow = 1 + gaugeRows
	gaugeRows = 2

	// From roomyWidth by roomyHeight, each player's gauges are a tile of three rows.
	roomyWidth, roomyHeight = 112, 30
	tileRows                = 3

	// A side panel leaves the lair at least leastWorldWidth columns.
	leastSideWidth, mostSideWidth = 30, 44
	leastWorldWidth               = 84

	badgeWidth = 16
)

func layoutOf(g *cell.Grid) layout {
	below := either(g.W >= roomyWidth && g.H >= roomyHeight, tileRows, gaugeRows)
	l := layout{
		title:  g.Bounds().Row(0),
		world:  cell.Rect{Y: rowsAbove, W: g.W, H: g.H - rowsAbove - 1 - below},
		gauges: cell.Rect{Y: g.H - below, W: g.W, H: below},
	}
	// No panel takes away the room that the large size needs.
	large := largeSquares.spotOf(roomySquares)
	kept := either(l.world.W >= large.x && l.world.H >= large.y, large.x, leastWorldWidth)
	if spare := g.W - kept; spare >= leastSideWidth {
		width := min(clamp(g.W/5+8, leastSideWidth, mostSideWidth), spare)
		l.world.W -= width
		l.side = cell.Rect{X: l.world.W, Y: rowsAbove, W: width, H: l.world.H + 1}
	}
	l.line = cell.Rect{Y: l.world.Y + l.world.H, W: l.world.W, H: 1}
	return l
}

// column returns one of n equal columns of an area.
func column(area cell.Rect, i, n int) cell.Rect {
	area.W /= n
	area.X += i * area.W
	return area
}

// badge is the right end of the title, which is the play screen's.
func (l layout) badge() cell.Rect { return cell.Rect{X: l.title.W - badgeWidth, W: badgeWidth, H: 1} }
