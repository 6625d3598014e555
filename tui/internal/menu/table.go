package menu

import (
	"slices"
	"strings"

	"github.com/schloorp/schloorp/tui/internal/cell"
)

const dateLayout = "2 Jan 2006"

type column struct {
	heading string
	width   int
}

// table is a scrolling list with columns. A row's id tells it from the others.
type table[Row interface{ id() string }] struct {
	cell.List
	rows []Row
}

// fill replaces the rows, and keeps the cursor on its row if that is still there.
func (t *table[Row]) fill(rows []Row, line func(i int) string) {
	was, ok := t.current()
	if i := slices.IndexFunc(rows, func(r Row) bool { return ok && r.id() == was.id() }); i >= 0 {
		t.Cursor = i
	}
	t.rows, t.Items = rows, make([]cell.Item, len(rows))
	for i := range rows {
		t.Items[i].Label = line(i)
	}
	t.Cursor = max(0, min(t.Cursor, len(rows)-1))
}

func (t *table[Row]) current() (row Row, ok bool) {
	if len(t.rows) == 0 {
		return row, false
	}
	return t.rows[t.Cursor], true
}

func (t *table[Row]) draw(g *cell.Grid, area cell.Rect, columns []column) {
	headings := make([]string, len(columns))
	for i, c := range columns {
		headings[i] = c.heading
	}
	g.Left(area.Inset(2, 0), lineUp(columns, headings...), cell.Heading)
	t.Draw(g, below(area, 1))
}

func lineUp(columns []column, cells ...string) string {
	for i, c := range columns {
		cells[i] = cell.Pad(cells[i], c.width)
	}
	return strings.TrimRight(strings.Join(cells, " "), " ")
}
