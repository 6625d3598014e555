package pages

import (
	"slices"

	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// How the pages of help are cut into sheets, and those set in columns.

const (
	// pageWidth is the same on any terminal, as a longer line is harder to read.
	pageWidth = 74
	// pageHeight is the room on the smallest.
	pageHeight = cell.MinHeight - 2

	// In a roomy window, these are round the columns and between them, and over each sheet.
	marginX, marginY, columnGap, headingRows = 4, 2, 4, 2
	// The columns of the list of pages.
	minContents, maxContents = 20, 34
	// maxColumns keeps a very wide window from being read like a newspaper.
	maxColumns = 2
)

// pageFrame draws a border round so many rows, or as many as the window has, and
// returns it and the room inside.
func pageFrame(g *cell.Grid, title string, rows int) (frame, inside cell.Rect) {
	frame = g.Bounds().Center(cell.MinWidth, rows+2)
	return frame, g.Box(frame, title).Center(pageWidth, frame.H)
}

// format is how help suits a window. The zero format shows one sheet at a time.
type format struct {
	columns, rows int
	// contents is the width of the list of pages, or 0.
	contents int
	drawings bool
}

func formatFor(g *cell.Grid) (f format) {
	w, h := g.W-2*marginX, g.H-2*marginY-2
	if w < pageWidth || h < pageHeight+headingRows {
		return f
	}
	f = format{columns: min((w+columnGap)/(pageWidth+columnGap), maxColumns), rows: h, drawings: art.Shows(g.Charset)}
	if spare := w - f.width() - 2; spare >= minContents {
		f.contents = min(spare, maxContents)
	}
	return f
}

func (f format) roomy() bool { return f.columns > 0 }
func (f format) width() int  { return f.contents + f.columns*(pageWidth+columnGap) - columnGap }

// place is a page, where 0 is the keys, and one of its sheets.
type place struct{ page, part int }

// sheet is as much of a page as fits in a column.
type sheet struct {
	place
	title string
	rows  []row
}

type (
	column []sheet
	// spread is what is in sight at one time.
	spread []column
)

func (c column) height(f format) (rows int) {
	if !f.roomy() {
		return len(c[0].rows)
	}
	for _, s := range c {
		rows += headingRows + len(s.rows) + 1
	}
	return rows - 1
}

func (h *Help) title(page int) string {
	if page == 0 {
		return "keys"
	}
	return h.Pages[page-1].Title
}

// spreads returns them all, and which is being read.
func (h *Help) spreads() (all []spread, at int) {
	f := h.format
	var columns []column
	for _, s := range h.sheets() {
		if last := len(columns) - 1; f.roomy() && last >= 0 && columns[last].height(f)+1+(column{s}).height(f) <= f.rows {
			columns[last] = append(columns[last], s)
		} else {
			columns = append(columns, column{s})
		}
		if s.page < h.reading.page || s.page == h.reading.page && s.part <= h.reading.part {
			at = (len(columns) - 1) / max(f.columns, 1)
		}
	}
	for together := range slices.Chunk(columns, max(f.columns, 1)) {
		all = append(all, together)
	}
	return all, at
}

func (h *Help) sheets() (all []sheet) {
	height := max(h.format.rows-headingRows, pageHeight)
	for page := range len(h.Pages) + 1 {
		s := sheet{place: place{page: page}, title: h.title(page)}
		for _, block := range h.blocks(page) {
			if len(s.rows)+len(block) > height {
				all, s.rows = append(all, s), nil
				s.part++
			}
			s.rows = append(s.rows, block...)
		}
		all = append(all, s)
	}
	return all
}

// blocks returns a page's rows, in the runs that must stay on one sheet.
func (h *Help) blocks(n int) (blocks [][]row) {
	var rows []row
	if n == 0 {
		return slices.Collect(slices.Chunk(h.keyPage(), 1))
	}
	page := h.Pages[n-1]
	if h.format.drawings && slices.ContainsFunc(page.Legend, func(e view.Entry) bool { return e.Drawing != nil }) {
		blocks = drawnRows(page.Legend)
	} else if rows = legendRows(page.Legend); len(rows) > 0 && page.Text != "" {
		rows = append(rows, blank)
	}
	if page.Text != "" {
		for _, line := range cell.Wrap(page.Text, pageWidth) {
			rows = append(rows, func(g *cell.Grid, at cell.Rect) { g.Left(at, line, cell.Plain) })
		}
	}
	return slices.AppendSeq(blocks, slices.Chunk(rows, 1))
}

func (h *Help) keyPage() []row {
	keyWidth := 0
	for _, b := range slices.Concat(h.Keys, h.Common) {
		keyWidth = max(keyWidth, min(cell.Width(b.Label()), pageWidth/4))
	}
	rows := keyRows(h.Keys, keyWidth)
	if len(h.Common) > 0 {
		heading := func(g *cell.Grid, at cell.Rect) { g.Left(at, "In every game", cell.Heading) }
		rows = slices.Concat(rows, []row{blank, heading}, keyRows(h.Common, keyWidth))
	}
	return rows
}
