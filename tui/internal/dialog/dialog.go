// Package dialog is a box of text and choices.
package dialog

import (
	"slices"
	"time"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// Dialog is a box of text and choices. The play screen makes one afresh from
// each frame, so what it says is never stale.
type Dialog struct {
	Title string
	// Question changes when a box asks something new, and the cursor must start afresh.
	Question string
	Text     []Text
	// progress, if Total is not 0, is shown as a bar.
	Done, Total int64
	Choices     []Choice
	// Cancel is what Esc does, if anything.
	Cancel func()
	// Aside, if not nil, fills a column beside the rest, in a window with room for one.
	Aside func(g *cell.Grid, area cell.Rect)
	// Copyable means that the text has a command to copy.
	Copyable bool
}

// Text is a paragraph.
type Text struct {
	Text  string
	Style cell.Style
}

// Choice is one answer.
type Choice struct {
	Key   keys.Key
	Label string
	Do    func()
	// Action is a common action that also makes this choice.
	Action string
}

// Say adds a paragraph.
func (d *Dialog) Say(s cell.Style, text string) { d.Text = append(d.Text, Text{text, s}) }

// Add adds a choice, without its key if an earlier one has it.
func (d *Dialog) Add(k keys.Key, label string, do func()) {
	if d.index(k) >= 0 {
		k = 0
	}
	d.Choices = append(d.Choices, Choice{Key: k, Label: label, Do: do})
}

func (d *Dialog) index(k keys.Key) int {
	return slices.IndexFunc(d.Choices, func(c Choice) bool { return k != 0 && c.Key == k })
}

// Box shows a dialog, and remembers the cursor.
type Box struct {
	list     cell.List
	Question string
	// Prefer is the key of a choice to put the cursor on.
	Prefer      keys.Key
	IgnoreUntil time.Duration
}

// follow keeps up with the dialog, and keeps the cursor on the same choice when
// others come and go.
func (b *Box) follow(d *Dialog) {
	if b.Prefer != 0 || d.Question != b.Question {
		b.list.Cursor = max(d.index(b.Prefer), 0)
	} else if len(d.Choices) != len(b.list.Items) && b.list.Cursor < len(b.list.Items) {
		b.list.Cursor = max(d.index(b.list.Items[b.list.Cursor].Key), 0)
	}
	b.Question, b.Prefer = d.Question, 0
	b.list.Items = b.list.Items[:0]
	for _, c := range d.Choices {
		b.list.Items = append(b.list.Items, cell.Item{Key: c.Key, Label: c.Label})
	}
}

// Key takes a key, and the common action that it is bound to, if any.
func (b *Box) Key(d *Dialog, ev keys.Event, action string) {
	b.follow(d)
	byAction := slices.IndexFunc(d.Choices, func(c Choice) bool { return action != "" && c.Action == action })
	switch {
	case b.list.Key(ev):
		if ev.Kind == keys.Press {
			d.Choices[b.list.Cursor].Do()
		}
	case byAction >= 0:
		d.Choices[byAction].Do()
	case action == Cancels && d.Cancel != nil:
		d.Cancel()
	}
}

// Cancels is the common action that Esc always is.
const Cancels = "menu"

// The width of a dialog's text.
const (
	minWidth = 28
	MaxWidth = 62
)

// DrawChoices shows those of d alone, for a page that draws the rest itself.
func (b *Box) DrawChoices(g *cell.Grid, area cell.Rect, d *Dialog) {
	b.follow(d)
	b.list.Airy = g.Roomy()
	b.list.Draw(g, area)
}

// The size of a box that has an Aside: the width of that, and the share of the window's height.
const (
	minAside, maxAside = 36, 50
	asideShare         = 0.5
)

// Draw shows d in the middle of the grid.
func (b *Box) Draw(g *cell.Grid, d *Dialog) {
	b.follow(d)
	if g.Modal(); d.Copyable {
		g.Copyable()
	}
	listWidth := minWidth
	for _, c := range d.Choices {
		listWidth = max(listWidth, cell.Width(c.Label)+7)
	}
	w := max(listWidth, cell.Width(d.Title)+2)
	var rows []Text
	for _, t := range d.Text {
		for _, line := range cell.Wrap(t.Text, MaxWidth) {
			rows, w = append(rows, Text{line, t.Style}), max(w, cell.Width(line))
		}
	}
	below := len(d.Choices)
	if d.Total > 0 {
		below += 2
	}
	if len(rows) > 0 && below > 0 {
		rows = append(rows[:min(len(rows), max(g.H-7-below, 0))], Text{})
	}
	if b.list.Airy = g.Roomy() && len(rows)+below+len(d.Choices)+airyTrim <= g.H; b.list.Airy {
		below += max(len(d.Choices)-1, 0)
	}
	in := drawFrame(g, d, min(w, MaxWidth), len(rows)+below)
	for _, row := range rows {
		g.Centered(in, row.Text, row.Style)
		in = in.Below(1)
	}
	if d.Total > 0 {
		g.Bar(in, d.Done, d.Total, cell.Cyan)
		in = in.Below(2)
	}
	b.list.Draw(g, in.Center(max(w*2/3, listWidth), in.H))
}

// airyTrim is the rows that a box leaves round its contents, inside and out, where it has room.
const airyTrim = 9

// drawFrame draws a box for contents of a size, with any Aside, and returns their place.
func drawFrame(g *cell.Grid, d *Dialog, w, h int) cell.Rect {
	padX, padY, aside, height := 3, 2, 0, h
	if g.Roomy() {
		padX, padY = g.W/24, min(3, max((g.H-h)/2-1, 2))
	}
	if room := g.W - w - 3*padX - 2; d.Aside != nil && g.Roomy() && room >= minAside {
		aside, height = padX+min(room, maxAside), max(h, int(asideShare*float64(g.H))-2*padY)
	}
	frame := g.Bounds().Center(w+aside+2*padX, height+2*padY)
	g.Box(frame, d.Title)
	in := frame.Inset(padX, padY)
	if aside > 0 {
		d.Aside(g, cell.Rect{X: in.X + w + padX, Y: in.Y, W: aside - padX, H: in.H})
		in.W, in.H = w, h
	}
	return in.Center(w, h)
}
