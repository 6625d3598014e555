package ogreview

import (
	"slices"
	"strings"

	"github.com/schloorp/schloorp/tui/internal/cell"
)

// Cards and panels are built as rows of text and then drawn, so that each can be
// measured first, and say less where there is less room.

// span is some text in one style.
type span struct {
	text  string
	style cell.Style
}

// row is a line of a card or a panel. The zero row is blank.
type row struct {
	spans []span
	// end goes at the right edge.
	end span
	// A ruled row is a heading, with a line through what it leaves free.
	centred, ruled bool
	// paint, if set, draws something that is not text, from this row down.
	paint func(*cell.Grid, cell.Rect)
}

func rowOf(spans ...span) row { return row{spans: spans} }

func centred(spans ...span) row { return row{spans: spans, centred: true} }

// sectionStyle is that of cell.Grid.Section, with which the play screen heads its part of a panel.
const sectionStyle = cell.Silver | cell.Bold

func heading(text string, style cell.Style) row {
	return row{spans: []span{{text + " ", style}}, ruled: true}
}

func (r row) width() (w int) {
	for _, s := range r.spans {
		w += cell.Width(s.text)
	}
	return w + cell.Width(r.end.text)
}

func (r row) draw(g *cell.Grid, at cell.Rect) {
	if r.paint != nil {
		r.paint(g, at)
	}
	if r.ruled {
		g.Fill(at, '─', cell.Border)
	}
	x, edge := at.X, at.X+at.W-cell.Width(r.end.text)
	if r.centred {
		x += max(at.W-r.width(), 0) / 2
	}
	for _, s := range r.spans {
		x = g.Text(x, at.Y, cell.Clip(s.text, edge-x), s.style)
	}
	g.Right(at, r.end.text, r.end.style)
}

// drawRows draws as many as fit, from the top of an area.
func drawRows(g *cell.Grid, area cell.Rect, rows []row) {
	for i, r := range rows[:clamp(len(rows), 0, area.H)] {
		r.draw(g, area.Row(i))
	}
}

func widest(rows []row) (w int) {
	for _, r := range rows {
		w = max(w, r.width())
	}
	return w
}

// flow fills rows with pieces, and never breaks one. A piece ends with the space
// that follows it, if any. Rows after the first are indented.
func flow(width, indent int, pieces ...span) (rows []row) {
	used := 0
	for _, piece := range pieces {
		w := cell.Width(piece.text)
		switch {
		case len(rows) == 0:
			rows = append(rows, row{})
		case used+cell.Width(strings.TrimRight(piece.text, " ")) > width:
			rows, used = append(rows, rowOf(span{text: strings.Repeat(" ", indent)})), indent
		}
		last := &rows[len(rows)-1]
		last.spans, used = append(last.spans, piece), used+w
	}
	for _, r := range rows {
		last := &r.spans[len(r.spans)-1]
		last.text = strings.TrimRight(last.text, " ")
	}
	return rows
}

// words makes a piece of each word of a text. Seconds stay with their number.
func words(text string, style cell.Style) (pieces []span) {
	for word := range strings.FieldsSeq(text) {
		if n := len(pieces); n > 0 && strings.TrimRight(word, ",;.") == "s" {
			pieces[n-1].text += word + " "
		} else {
			pieces = append(pieces, span{word + " ", style})
		}
	}
	return pieces
}

// prose wraps a text. An empty one takes no rows.
func prose(width int, text string, style cell.Style) []row {
	return flow(width, 0, words(text, style)...)
}

// labelled is prose after a label, or nothing if there is no text.
func labelled(width int, label span, text string, style cell.Style) []row {
	if text == "" {
		return nil
	}
	return flow(width, 2, append(words(label.text, label.style), words(text, style)...)...)
}

// verse is prose in centred rows of even length.
func verse(width int, text string, style cell.Style) (rows []row) {
	if text == "" {
		return nil
	}
	for _, line := range wrapEvenly(text, width) {
		rows = append(rows, centred(span{line, style}))
	}
	return rows
}

// wrapEvenly wraps text into as few lines as will do, and makes those as short as
// they can be, so that the last is not left with one word.
func wrapEvenly(text string, width int) []string {
	const step = 4
	lines := cell.Wrap(text, width)
	for narrow := cell.Width(text)/len(lines) + step; narrow < width; narrow += step {
		if even := cell.Wrap(text, narrow); len(even) == len(lines) {
			return even
		}
	}
	return lines
}

// centre moves rows to the middle.
func centre(rows []row) []row {
	for i := range rows {
		rows[i].centred = true
	}
	return rows
}

// worth says how soon a passage is left out when there is too little room.
type worth uint8

const (
	vital worth = iota
	useful
	welcome
	// airy is for blank rows.
	airy
	ornament
)

// passage is rows that are shown, or left out, together.
type passage struct {
	worth worth
	rows  []row
}

var gap = passage{airy, []row{{}}}

// fit returns the rows of as many passages as a height holds. It leaves out the least
// worthy, and of those the last. The vital stay, even if that is too many.
func fit(height int, passages ...passage) (rows []row) {
	total, kept := 0, slices.Clone(passages)
	for _, p := range passages {
		total += len(p.rows)
	}
	for w := ornament; w > vital; w-- {
		for i := len(kept) - 1; i >= 0 && total > height; i-- {
			if kept[i].worth == w {
				total, kept[i].rows = total-len(kept[i].rows), nil
			}
		}
	}
	for _, p := range kept {
		rows = append(rows, p.rows...)
	}
	return rows
}

// firstToFit returns the first of some wordings that fits a width, or else the last.
func firstToFit(width int, wordings ...string) string {
	for _, text := range wordings {
		if cell.Width(text) <= width {
			return text
		}
	}
	return wordings[len(wordings)-1]
}

// capital begins a text with a capital letter. The rules' names begin in ASCII.
func capital(text string) string {
	if text == "" {
		return ""
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// sentence makes one of a phrase from the rules' tables.
func sentence(text string) string {
	if text == "" || strings.ContainsAny(text[len(text)-1:], ".!?") {
		return capital(text)
	}
	return capital(text) + "."
}

// andList joins names as "A, B and C".
func andList(names []string) string {
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}

// painted returns some rows that a function fills.
func painted(height int, paint func(*cell.Grid, cell.Rect)) []row {
	rows := make([]row, height)
	rows[0].paint = func(g *cell.Grid, at cell.Rect) {
		at.H = height
		paint(g, at)
	}
	return rows
}
