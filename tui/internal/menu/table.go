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
	line func(Row, []column) string
	// lined is the width that the Items' labels were made for.
	lined int
}

// fill replaces the rows, and keeps the cursor on its row if that is still there.
func (t *table[Row]) fill(rows []Row, line func(Row, []column) string) {
	was, ok := t.current()
	if i := slices.IndexFunc(rows, func(r Row) bool { return ok && r.id() == was.id() }); i >= 0 {
		t.Cursor = i
	}
	t.rows, t.Items, t.line, t.lined = rows, make([]cell.Item, len(rows)), line, 0
	t.Cursor = max(0, min(t.Cursor, len(rows)-1))
}

func (t *table[Row]) current() (row Row, ok bool) {
	if len(t.rows) == 0 {
		return row, false
	}
	return t.rows[t.Cursor], true
}

func (t *table[Row]) draw(g *cell.Grid, area cell.Rect, columns []column) {
	if columns = stretch(columns, area.W); t.lined != area.W {
		for i, row := range t.rows {
			t.Items[i].Label = t.line(row, columns)
		}
		t.lined = area.W
	}
	headings := make([]string, len(columns))
	for i, c := range columns {
		headings[i] = c.heading
	}
	g.Left(area.Inset(2, 0), lineUp(columns, headings...), cell.Heading)
	t.Draw(g, area.Below(1))
}

// stretch widens columns that were made for the least screen. Marks and places stay narrow.
func stretch(columns []column, width int) []column {
	const least, narrow = cell.MinWidth - 4, 3
	columns = slices.Clone(columns)
	for i, c := range columns {
		if c.width > narrow {
			columns[i].width = c.width * max(width, least) / least
		}
	}
	return columns
}

func lineUp(columns []column, cells ...string) string {
	for i, c := range columns {
		cells[i] = cell.Pad(cells[i], c.width)
	}
	return strings.TrimRight(strings.Join(cells, " "), " ")
}
