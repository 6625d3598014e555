package pages

import (
	"fmt"
	"slices"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// DefineKeys is a table of a game's keys, an action to a row and a layout to a
// column, in which the user changes them.
type DefineKeys struct {
	Title    string
	Bindings keys.Bindings
	// Common are keys that have a job in every game that doesn't take them.
	Common keys.Bindings
	// Save is called after each change.
	Save func(keys.Bindings) error
	// Start, if not nil, makes this the page before a game: it begins by only
	// showing the keys, and Start is called when the user is ready.
	Start func()

	row, column int
	editing     bool
	// asking is set while the next key pressed is the answer, and inTurn if the
	// next action is then to be asked for too.
	asking, inTurn bool
	message        string
	done           bool
}

// Done implements view.Screen.
func (d *DefineKeys) Done() bool { return d.done }

func (d *DefineKeys) offering() bool { return d.Start != nil && !d.editing }

// selected returns the binding under the cursor, or nil in a gap of the table.
func (d *DefineKeys) selected() *keys.Binding {
	id, layout := actionsOf(d.Bindings)[d.row].ID, layoutsOf(d.Bindings)[d.column]
	i := slices.IndexFunc(d.Bindings, func(b keys.Binding) bool { return b.ID == id && b.Layout == layout })
	if i < 0 {
		return nil
	}
	return &d.Bindings[i]
}

// Key implements view.Screen.
func (d *DefineKeys) Key(ev keys.Event) {
	arrow := ev.Key >= keys.Up && ev.Key <= keys.Left
	if ev.Kind == keys.Repeat && (d.asking || !arrow) {
		return
	}
	d.message = ""
	switch {
	case d.asking:
		d.answer(ev.Key)
	case !d.offering():
		d.edit(ev.Key)
	case ev.Key == 'c':
		d.editing = true
	case ev.Key == keys.Enter || ev.Key == keys.Space:
		d.done = true
		d.Start()
	case ev.Key == keys.Esc || ev.Key == 'q' || ev.Key == 'p':
		d.done = true
	}
}

func (d *DefineKeys) edit(k keys.Key) {
	rows, columns := len(actionsOf(d.Bindings)), len(layoutsOf(d.Bindings))
	switch k {
	case keys.Up, 'k', '8':
		d.row = (d.row + rows - 1) % rows
	case keys.Down, 'j', '2':
		d.row = (d.row + 1) % rows
	case keys.Left, 'h', '4':
		d.column = (d.column + columns - 1) % columns
	case keys.Right, 'l', '6', keys.Tab:
		d.column = (d.column + 1) % columns
	case keys.Enter, keys.Space:
		d.asking, d.inTurn = d.selected() != nil, false
	case 'a':
		d.row, d.inTurn = -1, true
		d.askNext()
	case 'r':
		d.reset()
	case keys.Esc, 'q':
		d.done, d.editing = d.Start == nil, false
	}
}

// askNext moves on to the next action in the column, if there is one.
func (d *DefineKeys) askNext() {
	for d.asking = false; !d.asking && d.row+1 < len(actionsOf(d.Bindings)); {
		d.row++
		d.asking = d.selected() != nil
	}
}

// sameKeyboard reports whether two layouts are ever in use together.
func sameKeyboard(a, b keys.Layout) bool { return (a == keys.Solo) == (b == keys.Solo) }

func (d *DefineKeys) answer(k keys.Key) {
	if k == keys.Esc {
		d.asking = false
		return
	}
	if k.Alias() != k {
		d.message = fmt.Sprintf("Most terminals send %s for %s. Press another key.", k.Alias().Label(), k.Label())
		return
	}
	chosen := d.selected()
	for i := range d.Bindings {
		b := &d.Bindings[i]
		if b != chosen && sameKeyboard(b.Layout, chosen.Layout) && slices.Contains(b.Keys, k) {
			b.Keys = slices.DeleteFunc(b.Keys, func(other keys.Key) bool { return other == k })
			d.message = fmt.Sprintf("%s no longer does %q for %s.", k.Label(), b.Help, layoutTitle(b.Layout))
		}
	}
	job, common := d.Common.Find(k)
	if chosen.Keys, chosen.Chosen, d.asking = []keys.Key{k}, common, false; common {
		d.message = fmt.Sprintf("%s no longer does %q here", k.Label(), job.Help)
		if _, left := keys.Share(d.Bindings, d.Common); left.Label(job.ID) != "" {
			d.message += "; " + left.Label(job.ID) + " does"
		}
		d.message += "."
	}
	d.save()
	if d.inTurn {
		d.askNext()
	}
}

// reset gives the keyboard under the cursor its default keys.
func (d *DefineKeys) reset() {
	layout := layoutsOf(d.Bindings)[d.column]
	for i, b := range d.Bindings {
		if sameKeyboard(b.Layout, layout) {
			d.Bindings[i].Keys, d.Bindings[i].Chosen = b.DefaultKeys(b.Layout), false
		}
	}
	d.message = "These are the default keys."
	d.save()
	d.Bindings, _ = keys.Share(d.Bindings, d.Common)
}

func (d *DefineKeys) save() {
	if err := d.Save(d.Bindings); err != nil {
		d.message = "Changed for now, but not saved: " + err.Error()
	}
}

// Draw implements view.Screen.
func (d *DefineKeys) Draw(g *cell.Grid) {
	const footer = 3
	frame, in := pageFrame(g, d.Title+": keys", len(actionsOf(d.Bindings))+3+footer)
	d.drawTable(g, cell.Rect{X: in.X, Y: in.Y + 1, W: in.W, H: in.H - 1 - footer})

	prompt, tips := "", []cell.Tip{
		{Key: "Return", Does: "change"}, {Key: "a", Does: "change all in turn"}, {Key: "r", Does: "reset"}, {Key: "Esc", Does: "done"},
	}
	switch {
	case d.asking:
		prompt = fmt.Sprintf("Press the key for %q.", d.selected().Help)
		if l := d.selected().Layout; l != keys.Solo {
			prompt = layoutTitle(l) + ": " + prompt
		}
		tips = []cell.Tip{{Key: "Esc", Does: "leave it as it is"}}
	case d.offering():
		prompt = "Two on one keyboard. Find your keys, then press Return."
		tips = []cell.Tip{{Key: "Return", Does: "start"}, {Key: "c", Does: "change keys"}}
	}
	g.Centered(in.Row(-footer), prompt, cell.White|cell.Bold)
	for i, line := range cell.Wrap(d.message, in.W) {
		if i < footer-1 {
			g.Centered(in.Row(i+1-footer), line, cell.Warning)
		}
	}
	g.Tips(frame.Row(-1), tips...)
}

func (d *DefineKeys) drawTable(g *cell.Grid, area cell.Rect) {
	const keyWidth = 16
	layouts, actions := layoutsOf(d.Bindings), actionsOf(d.Bindings)
	helpWidth := 0
	for _, a := range actions {
		helpWidth = max(helpWidth, min(cell.Width(a.Help)+2, area.W-len(layouts)*keyWidth))
	}
	area = area.Center(helpWidth+len(layouts)*keyWidth, len(actions)+1)
	top := max(d.row-(area.H-2), 0)
	for column, l := range layouts {
		x := area.X + helpWidth + column*keyWidth
		g.Text(x+1, area.Y, layoutTitle(l), layoutStyle(l)|cell.Underline)
		for i, a := range actions[top : top+area.H-1] {
			y := area.Y + 1 + i
			g.Text(area.X, y, cell.Clip(a.Help, helpWidth-1), cell.Plain)
			b := d.Bindings.Of(a.ID, l)
			at := cell.Rect{X: x, Y: y, W: keyWidth - 1, H: 1}
			drawKeys(g, at.Inset(1, 0), b)
			if !d.asking && !d.offering() {
				g.OnClick(at, func() keys.Key {
					d.row, d.column = top+i, column
					return keys.Enter
				})
			}
			switch {
			case top+i != d.row || column != d.column || d.offering():
			case d.asking:
				g.Text(x, y, cell.Pad(" press a key", at.W), cell.Warning|cell.Reverse)
			default:
				g.Restyle(at, func(cell.Style) cell.Style { return cell.Selected })
			}
		}
	}
}
