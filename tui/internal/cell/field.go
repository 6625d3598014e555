package cell

import (
	"strings"
	"unicode/utf8"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// Field is a line of text being typed.
type Field struct {
	Text string
	// MaxBytes bounds Text. Zero means 200.
	MaxBytes int
}

const defaultFieldBytes = 200

// Key types or erases, and reports whether it was a key for doing so. Return
// and Esc are the caller's.
func (f *Field) Key(ev keys.Event) (used bool) {
	limit := f.MaxBytes
	if limit == 0 {
		limit = defaultFieldBytes
	}
	switch {
	case ev.Kind == keys.Release:
		return false
	case ev.Key == keys.Backspace || ev.Key == keys.Delete:
		last := ""
		for char := range characters(f.Text) {
			last = char
		}
		f.Text = f.Text[:max(strings.LastIndex(f.Text, last), 0)]
	case ev.Key == keys.Ctrl|'u':
		f.Text = ""
	case sim.Unshowable(ev.Text):
		return false
	case len(f.Text)+utf8.RuneLen(ev.Text) <= limit:
		f.Text += string(ev.Text)
	}
	return true
}

// Draw shows the end of the text, and a cursor, on an area's first row.
func (f *Field) Draw(g *Grid, area Rect, s Style) {
	g.Fill(area.Row(0), ' ', s)
	x, hidden := area.X, Width(f.Text)+1-area.W
	for char, width := range characters(f.Text) {
		if hidden > 0 {
			hidden -= width
			continue
		}
		x = g.Text(x, area.Y, char, s)
	}
	g.Put(x, area.Y, ' ', s^Reverse)
}
