package menu

import (
	"strings"

	"github.com/schloorp/schloorp/tui/internal/cell"
)

const dateLayout = "2 Jan 2006"

type column struct {
	heading string
	width   int
}

// table is a scrolling list with columns.
type table struct{ cell.List }

func (t *table) fill(columns []column, rows int, cells func(row int) []string) {
	t.Items = make([]cell.Item, rows)
	for i := range t.Items {
		t.Items[i].Label = lineUp(columns, cells(i))
	}
	t.Cursor = max(0, min(t.Cursor, rows-1))
}

func (t *table) draw(g *cell.Grid, area cell.Rect, columns []column) {
	headings := make([]string, len(columns))
	for i, c := range columns {
		headings[i] = c.heading
	}
	g.Left(area.Inset(2, 0), lineUp(columns, headings), cell.Heading)
	t.Draw(g, below(area, 1))
}

func lineUp(columns []column, cells []string) string {
	for i, c := range columns {
		cells[i] = cell.Pad(cells[i], c.width)
	}
	return strings.TrimRight(strings.Join(cells, " "), " ")
}
