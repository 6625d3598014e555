package tui

import (
	"slices"
	"time"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// dialog is a box of text and choices. The play screen makes one afresh from
// each frame, so what it says is never stale.
type dialog struct {
	title string
	// question changes when a box asks something new, and the cursor must start afresh.
	question string
	text     []styledText
	// progress, if total is not 0, is shown as a bar.
	done, total int64
	choices     []choice
	// cancel is what Esc does, if anything.
	cancel func()
}

type styledText struct {
	text  string
	style cell.Style
}

type choice struct {
	key   keys.Key
	label string
	do    func()
	// action is a common action that also makes this choice.
	action string
}

func (d *dialog) say(s cell.Style, text string) { d.text = append(d.text, styledText{text, s}) }

// add adds a choice, without its key if an earlier one has it.
func (d *dialog) add(k keys.Key, label string, do func()) {
	if d.index(k) >= 0 {
		k = 0
	}
	d.choices = append(d.choices, choice{key: k, label: label, do: do})
}

func (d *dialog) index(k keys.Key) int {
	return slices.IndexFunc(d.choices, func(c choice) bool { return k != 0 && c.key == k })
}

// intrusionGuard is how long a dialog that was not asked for ignores keys, as
// they were meant for the game.
const intrusionGuard = 500 * time.Millisecond

// dialogBox shows a dialog, and remembers the cursor.
type dialogBox struct {
	list     cell.List
	question string
	// prefer is the key of a choice to put the cursor on.
	prefer      keys.Key
	ignoreUntil time.Duration
}

// follow keeps up with the dialog, and keeps the cursor on the same choice when
// others come and go.
func (b *dialogBox) follow(d *dialog) {
	if b.prefer != 0 || d.question != b.question {
		b.list.Cursor = max(d.index(b.prefer), 0)
	} else if len(d.choices) != len(b.list.Items) && b.list.Cursor < len(b.list.Items) {
		b.list.Cursor = max(d.index(b.list.Items[b.list.Cursor].Key), 0)
	}
	b.question, b.prefer = d.question, 0
	b.list.Items = b.list.Items[:0]
	for _, c := range d.choices {
		b.list.Items = append(b.list.Items, cell.Item{Key: c.key, Label: c.label})
	}
}

// key takes a key, and the common action that it is bound to, if any.
func (b *dialogBox) key(d *dialog, ev keys.Event, action string) {
	b.follow(d)
	byAction := slices.IndexFunc(d.choices, func(c choice) bool { return action != "" && c.action == action })
	switch {
	case b.list.Key(ev):
		if ev.Kind == keys.Press {
			d.choices[b.list.Cursor].do()
		}
	case byAction >= 0:
		d.choices[byAction].do()
	case action == actMenu && d.cancel != nil:
		d.cancel()
	}
}

// The width of a dialog's text.
const (
	dialogMinWidth = 28
	dialogMaxWidth = 62
)

// draw shows d in the middle of the grid.
func (b *dialogBox) draw(g *cell.Grid, d *dialog) {
	b.follow(d)
	listWidth := dialogMinWidth
	for _, c := range d.choices {
		listWidth = max(listWidth, cell.Width(c.label)+7)
	}
	w := max(listWidth, cell.Width(d.title)+2)
	var rows []styledText
	for _, t := range d.text {
		for _, line := range cell.Wrap(t.text, dialogMaxWidth) {
			rows, w = append(rows, styledText{line, t.style}), max(w, cell.Width(line))
		}
	}
	below := len(d.choices)
	if d.total > 0 {
		below += 2
	}
	if len(rows) > 0 && below > 0 {
		rows = append(rows[:min(len(rows), max(g.H-7-below, 0))], styledText{})
	}
	frame := g.Bounds().Center(min(w, dialogMaxWidth)+6, len(rows)+below+4)
	in := g.Box(frame, d.title).Inset(1, 1)
	for _, row := range rows {
		g.Centered(in, row.text, row.style)
		in.Y, in.H = in.Y+1, in.H-1
	}
	if d.total > 0 {
		g.Bar(in, d.done, d.total, cell.Cyan)
		in.Y, in.H = in.Y+2, in.H-2
	}
	b.list.Draw(g, in.Center(max(w*2/3, listWidth), in.H))
}
