package monstaview

import "github.com/schloorp/schloorp/tui/internal/cell"

// line is a row of text in several styles.
type line []span

type span struct {
	text  string
	style cell.Style
}

func (l line) width() int {
	w := 0
	for _, s := range l {
		w += cell.Width(s.text)
	}
	return w
}

// withAny adds those of some tips that fit in a message.
func (l line) withAny(tips ...line) line {
	for _, t := range tips {
		if l.width()+t.width() <= messageWidth {
			l = append(l, t...)
		}
	}
	return l
}

// draw returns the column after the line.
func (l line) draw(g *cell.Grid, x, y int) int {
	for _, s := range l {
		x = g.Text(x, y, s.text, s.style)
	}
	return x
}

// drawLeft draws as much as fits in a row.
func (l line) drawLeft(g *cell.Grid, row cell.Rect) {
	for _, s := range l {
		g.Left(row, s.text, s.style)
		row.X, row.W = row.X+cell.Width(s.text), row.W-cell.Width(s.text)
	}
}

// drawCentered clears a cell at each end, to stand clear of a wall behind it.
func (l line) drawCentered(g *cell.Grid, row cell.Rect) {
	if len(l) > 0 {
		room := row.Center(l.width()+2, 1)
		g.Fill(room, ' ', cell.Plain)
		l.draw(g, room.X+1, room.Y)
	}
}
