// Package pages holds the screens that the menu and every game share: help, the
// changing of keys, and a prompt for a line of text.
package pages

import (
	"fmt"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// Help is a page of keys, made from the live bindings, and then a game's own pages. A small
// window shows a sheet at a time. A big one shows as many as fit, beside a list of them all.
type Help struct {
	Title        string
	Keys, Common keys.Bindings
	Pages        []view.Page

	// reading is the first sheet in sight, which holds whatever the size.
	reading place
	// format is as of the last picture.
	format format
	done   bool
}

// TurnToTopical goes to the page that says it is Topical, if any does.
func (h *Help) TurnToTopical() {
	for i, page := range h.Pages {
		if page.Topical {
			h.reading = place{page: i + 1}
		}
	}
}

// Done implements view.Screen.
func (h *Help) Done() bool { return h.done }

// Key implements view.Screen.
func (h *Help) Key(ev keys.Event) {
	spreads, at := h.spreads()
	last := len(spreads) - 1
	switch ev.Key {
	case keys.Left, keys.Up, keys.PageUp, keys.Backspace, 'h', 'k', '4', '8':
		at = max(at-1, 0)
	case keys.Right, keys.Down, keys.PageDown, keys.Tab, 'l', 'j', '6', '2':
		at = min(at+1, last)
	case keys.Space, keys.Enter:
		h.done = at == last && ev.Kind == keys.Press
		at = min(at+1, last)
	case keys.Esc, keys.F1, 'q', 'p', '?':
		h.done = ev.Kind == keys.Press
	}
	h.reading = spreads[at][0][0].place
}

// Draw implements view.Screen.
func (h *Help) Draw(g *cell.Grid) {
	h.format = formatFor(g)
	spreads, at := h.spreads()
	tallest := 0
	for _, column := range slices.Concat(spreads...) {
		tallest = max(tallest, column.height(h.format))
	}
	var frame cell.Rect
	if h.format.roomy() {
		frame = h.drawSpread(g, spreads[at], tallest)
	} else {
		frame = h.drawSheet(g, spreads[at][0][0], tallest)
	}
	tips := []cell.Tip{{Key: "Space", Does: "next page"}, {Key: "Left", Does: "back"}, {Key: "Esc", Does: "close"}}
	switch {
	case len(spreads) == 1:
		tips = tips[2:]
	case at == len(spreads)-1:
		tips = tips[1:]
	}
	g.Tips(frame.Row(-1), tips...)
	g.OnWheel(keys.Up, keys.Down)
	if len(spreads) > 1 {
		g.Right(frame.Row(-1).Inset(2, 0), fmt.Sprintf(" %d of %d ", at+1, len(spreads)), cell.Hint)
	}
}

func (h *Help) drawSheet(g *cell.Grid, s sheet, tallest int) (frame cell.Rect) {
	frame, in := pageFrame(g, h.Title+": "+s.title, tallest+2)
	if len(s.rows) < in.H {
		in.Y++
	}
	for i, draw := range s.rows {
		draw(g, in.Row(i))
	}
	return frame
}

func (h *Help) drawSpread(g *cell.Grid, columns spread, tallest int) (frame cell.Rect) {
	f := h.format
	frame = g.Bounds().Center(f.width()+2*marginX, max(tallest, min(len(h.Pages)+1, f.rows))+2*marginY)
	g.Box(frame, h.Title)
	in := frame.Inset(marginX, marginY)
	if f.contents > 0 {
		h.drawContents(g, cell.Rect{X: in.X, Y: in.Y, W: f.contents - columnGap, H: in.H}, columns)
	}
	for i, column := range columns {
		at := cell.Rect{X: in.X + f.contents + i*(pageWidth+columnGap), Y: in.Y, W: pageWidth, H: 1}
		for _, s := range column {
			g.Fill(at, '─', cell.Border)
			g.Left(at, capitalised(s.title)+" ", cell.Heading)
			for n, draw := range s.rows {
				draw(g, at.Row(headingRows+n))
			}
			at.Y += headingRows + len(s.rows) + 1
		}
	}
	return frame
}

// drawContents lights up the pages that are in sight.
func (h *Help) drawContents(g *cell.Grid, area cell.Rect, inSight spread) {
	for i := range min(len(h.Pages)+1, area.H) {
		mark, style := "  ", cell.Hint
		if slices.ContainsFunc(slices.Concat(inSight...), func(s sheet) bool { return s.page == i }) {
			mark, style = "▸ ", cell.White|cell.Bold
		}
		g.Left(area.Row(i), mark+capitalised(h.title(i)), style)
		g.OnClick(area.Row(i), func() keys.Key {
			h.reading = place{page: i}
			return 0
		})
	}
}

func capitalised(title string) string {
	first, size := utf8.DecodeRuneInString(title)
	return string(unicode.ToUpper(first)) + title[size:]
}
