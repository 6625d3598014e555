package pages

import (
	"slices"

	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// row draws one row of a page.
type row func(g *cell.Grid, at cell.Rect)

func blank(*cell.Grid, cell.Rect) {}

// columns sets rows in two columns if they are narrow enough.
func columns(rows []row, width int) []row {
	const half = pageWidth / 2
	if width >= half {
		return rows
	}
	n := (len(rows) + 1) / 2
	paired := make([]row, n)
	for i := range paired {
		paired[i] = func(g *cell.Grid, at cell.Rect) {
			rows[i](g, at)
			if n+i < len(rows) {
				rows[n+i](g, cell.Rect{X: at.X + half + 1, Y: at.Y, W: half - 1, H: 1})
			}
		}
	}
	return paired
}

func legendRows(legend []view.Entry) []row {
	glyphWidth, textWidth := 0, 0
	for _, e := range legend {
		glyphWidth = max(glyphWidth, cell.Width(e.Glyph.UTF8), cell.Width(e.Glyph.ASCII))
		textWidth = max(textWidth, cell.Width(e.Text))
	}
	var rows []row
	for _, e := range legend {
		for i, line := range cell.Wrap(e.Text, pageWidth-glyphWidth-2) {
			rows = append(rows, func(g *cell.Grid, at cell.Rect) {
				if i == 0 {
					g.Glyph(at.X, at.Y, e.Glyph, e.Style)
				}
				g.Text(at.X+glyphWidth+2, at.Y, line, cell.Plain)
			})
		}
	}
	return columns(rows, glyphWidth+2+textWidth)
}

// keyRows lists bindings across a page.
func keyRows(all keys.Bindings, keyWidth int) []row {
	if len(layoutsOf(all)) > 1 {
		return keyColumn(all, keyWidth)
	}
	helpWidth := 0
	for _, b := range all {
		helpWidth = max(helpWidth, cell.Width(b.Help))
	}
	return columns(keyColumn(all, keyWidth), keyWidth+2+helpWidth)
}

// keyColumn lists bindings, an action to a row, with a column for each layout.
func keyColumn(all keys.Bindings, keyWidth int) []row {
	layouts, actions := layoutsOf(all), actionsOf(all)
	var rows []row
	if len(layouts) > 1 {
		rows = append(rows, func(g *cell.Grid, at cell.Rect) {
			for i, l := range layouts {
				g.Text(at.X+i*(keyWidth+2), at.Y, layoutTitle(l), layoutStyle(l)|cell.Underline)
			}
		})
	}
	for _, a := range actions {
		rows = append(rows, func(g *cell.Grid, at cell.Rect) {
			for _, l := range layouts {
				drawKeys(g, cell.Rect{X: at.X, Y: at.Y, W: keyWidth, H: 1}, all.Of(a.ID, l))
				at.X, at.W = at.X+keyWidth+2, at.W-keyWidth-2
			}
			g.Left(at, a.Help, cell.Plain)
		})
	}
	return rows
}

// drawKeys shows a binding's main key, and the others more faintly.
func drawKeys(g *cell.Grid, at cell.Rect, b keys.Binding) {
	g.Left(at, b.Label(), cell.Hint)
	if len(b.Keys) > 0 {
		g.Left(at, b.Keys[0].Label(), layoutStyle(b.Layout))
	} else if b.ID != "" {
		g.Left(at, "no key", cell.Danger)
	}
}

func layoutsOf(all keys.Bindings) []keys.Layout {
	return distinct(all, func(b keys.Binding) keys.Layout { return b.Layout })
}

func actionsOf(all keys.Bindings) []keys.Action {
	return distinct(all, func(b keys.Binding) keys.Action { return b.Action })
}

// distinct returns each value of a part of the bindings once, in their order.
func distinct[T comparable](all keys.Bindings, part func(keys.Binding) T) (values []T) {
	for _, b := range all {
		if !slices.Contains(values, part(b)) {
			values = append(values, part(b))
		}
	}
	return values
}

func layoutTitle(l keys.Layout) string {
	return [...]string{keys.Solo: "One player", keys.First: "Player 1", keys.Second: "Player 2"}[l]
}

func layoutStyle(l keys.Layout) cell.Style {
	return [...]cell.Style{keys.Solo: cell.KeyName, keys.First: cell.FirstPlayer, keys.Second: cell.SecondPlayer}[l]
}

// drawnRows is a legend with drawings, two entries side by side. Each row is an entry whole,
// and then blanks for it to reach into, so that a sheet never cuts one.
func drawnRows(legend []view.Entry) (blocks [][]row) {
	const half = pageWidth / 2
	width := 0
	for _, e := range legend {
		if width = max(width, cell.Width(e.Glyph.UTF8)); e.Drawing != nil {
			width = max(width, e.Drawing.W)
		}
	}
	textWidth := max(half-width-3, 1)
	for pair := range slices.Chunk(legend, 2) {
		height := 0
		for _, e := range pair {
			if height = max(height, len(cell.Wrap(e.Text, textWidth))); e.Drawing != nil {
				height = max(height, e.Drawing.H)
			}
		}
		draw := func(g *cell.Grid, at cell.Rect) {
			for i, e := range pair {
				x := at.X + i*(half+1)
				if e.Drawing != nil {
					e.Drawing.Draw(g, g.Bounds(), x, at.Y, art.Tint(e.Style))
				} else {
					g.Glyph(x, at.Y, e.Glyph, e.Style)
				}
				g.Paragraph(cell.Rect{X: x + width + 2, Y: at.Y, W: textWidth, H: height}, e.Text, cell.Plain)
			}
		}
		blocks = append(blocks, append([]row{draw}, slices.Repeat([]row{blank}, height)...))
	}
	return blocks
}

// DrawKeys lists as many bindings as fit in a narrow area, and returns the rows that it took.
func DrawKeys(g *cell.Grid, area cell.Rect, all keys.Bindings) int {
	keyWidth := 0
	for _, b := range all {
		keyWidth = max(keyWidth, min(cell.Width(b.Label()), area.W/2/len(layoutsOf(all))-2))
	}
	rows := keyColumn(all, keyWidth)
	rows = rows[:min(len(rows), area.H)]
	for i, draw := range rows {
		draw(g, area.Row(i))
	}
	return len(rows)
}
