// Package pages holds the screens that the menu and every game share: help, the
// changing of keys, and a prompt for a line of text.
package pages

import (
	"fmt"
	"slices"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// Help is a page of keys, made from the live bindings, and then a game's own pages.
type Help struct {
	Title        string
	Keys, Common keys.Bindings
	Pages        []view.Page

	at   int
	done bool
}

// TurnToTopical goes to the page that says it is Topical, if any does.
func (h *Help) TurnToTopical() {
	for _, page := range h.Pages {
		if page.Topical {
			h.at = max(slices.IndexFunc(h.sheets(), func(s helpSheet) bool { return s.title == page.Title }), 0)
		}
	}
}

// Done implements view.Screen.
func (h *Help) Done() bool { return h.done }

// Key implements view.Screen.
func (h *Help) Key(ev keys.Event) {
	last := len(h.sheets()) - 1
	switch ev.Key {
	case keys.Left, keys.Up, keys.PageUp, keys.Backspace, 'h', 'k', '4', '8':
		h.at = max(h.at-1, 0)
	case keys.Right, keys.Down, keys.PageDown, keys.Tab, 'l', 'j', '6', '2':
		h.at = min(h.at+1, last)
	case keys.Space, keys.Enter:
		h.done = h.at == last && ev.Kind == keys.Press
		h.at = min(h.at+1, last)
	case keys.Esc, keys.F1, 'q', 'p', '?':
		h.done = ev.Kind == keys.Press
	}
}

// Draw implements view.Screen.
func (h *Help) Draw(g *cell.Grid) {
	sheets := h.sheets()
	sheet := sheets[min(h.at, len(sheets)-1)]
	tallest := slices.MaxFunc(sheets, func(a, b helpSheet) int { return len(a.rows) - len(b.rows) })
	frame, in := pageFrame(g, h.Title+": "+sheet.title, len(tallest.rows)+2)
	if len(sheet.rows) < in.H {
		in.Y++
	}
	for i, draw := range sheet.rows {
		draw(g, in.Row(i))
	}
	tips := []cell.Tip{{Key: "Space", Does: "next page"}, {Key: "Left", Does: "back"}, {Key: "Esc", Does: "close"}}
	if h.at == len(sheets)-1 {
		tips = tips[1:]
	}
	g.Tips(frame.Row(-1), tips...)
	g.Right(frame.Row(-1).Inset(2, 0), fmt.Sprintf(" %d of %d ", h.at+1, len(sheets)), cell.Hint)
}

// The room on a page, which is the same on any terminal.
const (
	pageWidth  = 74
	pageHeight = cell.MinHeight - 2
)

// pageFrame draws a border round so many rows, or as many as a page has, and
// returns it and the room inside.
func pageFrame(g *cell.Grid, title string, rows int) (frame, inside cell.Rect) {
	frame = g.Bounds().Center(cell.MinWidth, min(rows, pageHeight)+2)
	return frame, g.Box(frame, title).Center(pageWidth, pageHeight)
}

// row draws one row of a page.
type row func(g *cell.Grid, at cell.Rect)

func blank(*cell.Grid, cell.Rect) {}

// helpSheet is as much of a page as fits on the screen.
type helpSheet struct {
	title string
	rows  []row
}

func (h *Help) sheets() []helpSheet {
	var sheets []helpSheet
	add := func(title string, rows []row) {
		for part := range slices.Chunk(rows, pageHeight) {
			sheets = append(sheets, helpSheet{title, part})
		}
	}
	keyWidth := 0
	for _, b := range slices.Concat(h.Keys, h.Common) {
		keyWidth = max(keyWidth, min(cell.Width(b.Label()), pageWidth/4))
	}
	listed := keyRows(h.Keys, keyWidth)
	if len(h.Common) > 0 {
		heading := func(g *cell.Grid, at cell.Rect) { g.Left(at, "In every game", cell.Heading) }
		listed = slices.Concat(listed, []row{blank, heading}, keyRows(h.Common, keyWidth))
	}
	add("keys", listed)
	for _, page := range h.Pages {
		rows := legendRows(page.Legend)
		if page.Text != "" {
			if len(rows) > 0 {
				rows = append(rows, blank)
			}
			for _, line := range cell.Wrap(page.Text, pageWidth) {
				rows = append(rows, func(g *cell.Grid, at cell.Rect) { g.Left(at, line, cell.Plain) })
			}
		}
		add(page.Title, rows)
	}
	return sheets
}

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

// keyRows lists bindings, an action to a row, with a column for each layout.
func keyRows(all keys.Bindings, keyWidth int) []row {
	layouts, actions := layoutsOf(all), actionsOf(all)
	helpWidth := 0
	for _, b := range all {
		helpWidth = max(helpWidth, cell.Width(b.Help))
	}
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
	if len(layouts) > 1 {
		return rows
	}
	return columns(rows, keyWidth+2+helpWidth)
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
