package cell

import (
	"fmt"
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"github.com/schloorp/schloorp/sim"
)

// characters yields what a reader would call the characters of s, each with its
// width of 1 or 2. It leaves out all that takes no room or is not safe to show.
func characters(s string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		for rest := s; rest != ""; {
			char, width := rest[:1], 1
			if rest[0] >= utf8.RuneSelf || len(rest) > 1 && rest[1] >= utf8.RuneSelf {
				char, _, width, _ = uniseg.FirstGraphemeClusterInString(rest, -1)
			}
			rest = rest[len(char):]
			plain := len(char) == 1 && char[0] >= ' ' && char[0] <= '~'
			if (plain || width > 0 && !strings.ContainsFunc(char, sim.Unshowable)) && !yield(char, min(width, 2)) {
				return
			}
		}
	}
}

// Width returns how many cells s takes, in any Charset.
func Width(s string) int {
	total := 0
	for _, width := range characters(s) {
		total += width
	}
	return total
}

// Clip cuts s to at most w cells, with an ellipsis if anything was lost.
func Clip(s string, w int) string {
	if Width(s) <= w {
		return s
	}
	if w <= 0 {
		return ""
	}
	var kept strings.Builder
	for char, width := range characters(s) {
		if w -= width; w < 1 {
			break
		}
		kept.WriteString(char)
	}
	return kept.String() + "…"
}

// Pad clips s, or adds spaces, to make it exactly w cells wide.
func Pad(s string, w int) string {
	s = Clip(s, w)
	return s + strings.Repeat(" ", max(w-Width(s), 0))
}

// Wrap breaks s into lines of at most w cells: at each newline, at spaces, and
// inside any word that is too long for a line.
func Wrap(s string, w int) []string {
	var lines []string
	var line []byte
	used := 0
	end := func() { lines, line, used = append(lines, string(line)), line[:0], 0 }
	for paragraph := range strings.SplitSeq(s, "\n") {
		for word := range strings.FieldsSeq(paragraph) {
			if used > 0 && used+1+Width(word) > w {
				end()
			} else if used > 0 {
				line, used = append(line, ' '), used+1
			}
			for char, width := range characters(word) {
				if used > 0 && used+width > w {
					end()
				}
				line, used = append(line, char...), used+width
			}
		}
		end()
	}
	return lines
}

// Text draws any text on one row, and returns the column after it.
func (g *Grid) Text(x, y int, text string, s Style) int {
	for char, width := range characters(text) {
		r, _ := utf8.DecodeRuneInString(char)
		whole := g.Charset.hasAll(char)
		if whole {
			r = g.runeFor(char)
		}
		switch {
		case width == 2 && (!whole || r == '?' || x < 0 || x+1 >= g.W):
			g.Fill(Rect{x, y, 2, 1}, '?', s)
		case width == 2:
			g.Put(x+1, y, ' ', s)
			g.set(x, y, Cell{r, s})
			g.set(x+1, y, Cell{Style: s})
		case whole:
			g.set(x, y, Cell{r, s})
		default:
			g.Put(x, y, r, s)
		}
		x += width
	}
	return x
}

// Left draws text at the left of an area's first row, clipped to fit.
func (g *Grid) Left(area Rect, text string, s Style) {
	g.Text(area.X, area.Y, Clip(text, area.W), s)
}

// Centered draws text in the middle of an area's first row, clipped to fit.
func (g *Grid) Centered(area Rect, text string, s Style) {
	text = Clip(text, area.W)
	g.Text(area.X+(area.W-Width(text))/2, area.Y, text, s)
}

// Right draws text at the right of an area's first row, clipped to fit.
func (g *Grid) Right(area Rect, text string, s Style) {
	text = Clip(text, area.W)
	g.Text(area.X+area.W-Width(text), area.Y, text, s)
}

// Paragraph wraps text into an area, and returns how many rows it took.
func (g *Grid) Paragraph(area Rect, text string, s Style) int {
	lines := Wrap(text, area.W)
	lines = lines[:min(len(lines), max(area.H, 0))]
	for i, line := range lines {
		g.Text(area.X, area.Y+i, line, s)
	}
	return len(lines)
}

// Plural words a number of things whose plural ends in "s": "1 game", "2 games".
func Plural(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return fmt.Sprint(n, " ", thing)
}

// OnOff words a switch.
func OnOff(on bool) string { return map[bool]string{false: "off", true: "on"}[on] }
