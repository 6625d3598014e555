package menu

import "github.com/schloorp/schloorp/tui/internal/cell"

const (
	// The menus spread no further than this.
	mostWidth, mostHeight = 196, 60
	// listWidth is the most that a list of options takes, and tableWidth a page of tables.
	listWidth, tableWidth = 68, 148
	// A demo needs the least screen, and a border.
	demoWidth, demoHeight = cell.MinWidth + 2, cell.MinHeight + 2

	tagline = "Schloorp: games of the 1980s for one to four, side by side or on a LAN"
)

// layout parts a window into a banner, where there is room for one, and the rest.
type layout struct {
	banner, body cell.Rect
	// scale is the logo's, or 0 for no banner.
	scale int
}

func layOut(g *cell.Grid) layout {
	all := g.Bounds().Center(min(max(g.W-2, cell.MinWidth), mostWidth), mostHeight)
	l := layout{banner: all}
	switch {
	case all.W >= 2*logoWidth && all.H >= 2*logoHeight+4+demoHeight+6:
		l.scale, l.banner.H = 2, 2*logoHeight+3
	case all.W > demoWidth+narrowList && all.H >= logoHeight+2+demoHeight:
		l.scale, l.banner.H = 1, logoHeight+1
	default:
		l.banner.H = 0
	}
	l.body = all.Below(l.banner.H)
	return l
}

func (m *Menu) drawBanner(g *cell.Grid, l layout) {
	if l.scale > 0 {
		drawLogo(g, l.banner.Below(l.scale-1), l.scale, m.lively)
		g.Centered(l.banner.Row(-l.scale), tagline, cell.Sand)
	}
}

// A showcase is a page about one game at a time, which is shown beside it if there is room.
type showcase interface{ showing() (Game, bool) }

// place draws what goes beside a page, and returns the page's own area.
func (m *Menu) place(g *cell.Grid, l layout, p page) cell.Rect {
	if s, ok := p.(showcase); ok && m.Demo != nil && l.body.W > cell.MinWidth+demoWidth && l.body.H >= demoHeight {
		own, side := split(l.body, cell.MinWidth)
		if game, ok := s.showing(); ok {
			m.Demo(g, g.Box(side, "The computer plays").Inset(-1, 0), game.Name)
			return own
		}
	}
	return l.body.Center(tableWidth, l.body.H)
}

// split parts an area at a column, with a gap.
func split(area cell.Rect, width int) (left, right cell.Rect) {
	left, right = area, area
	left.W, right.X, right.W = width, area.X+width+1, area.W-width-1
	return left, right
}

// top returns an area's first rows.
func top(area cell.Rect, rows int) cell.Rect {
	area.H = max(min(rows, area.H), 0)
	return area
}

// narrowed returns the middle of a page, as wide as a list of options.
func narrowed(inside cell.Rect) cell.Rect { return inside.Center(listWidth, inside.H) }

// centered wraps text into an area with each line in the middle.
func centered(g *cell.Grid, area cell.Rect, text string, s cell.Style) {
	lines := cell.Wrap(text, area.W)
	for i, line := range lines[:min(len(lines), area.H)] {
		g.Centered(area.Row(i), line, s)
	}
}
