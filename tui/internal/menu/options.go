package menu

import (
	"cmp"
	"slices"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// option is something to do, or a value to change.
type option struct {
	key          keys.Key
	label, value string
	// help is shown while the cursor is here.
	help string
	// gap starts a new group.
	gap bool
	do  func()
	// turn steps the value by -1 or 1. Choosing an option with no do steps it by 1.
	turn func(by int)
}

// options is a short menu whose rows are made afresh each time, so that they
// always show the present values.
type options struct{ list cell.List }

// key reports whether it chose a row.
func (o *options) key(all []option, ev keys.Event) bool {
	o.list.Items = make([]cell.Item, len(all))
	for i, opt := range all {
		o.list.Items[i].Key = opt.key
	}
	chosen := o.list.Key(ev)
	switch opt := all[o.list.Cursor]; {
	case chosen && opt.do != nil:
		opt.do()
	case opt.turn == nil:
	case chosen:
		opt.turn(1)
	case sideways(ev) != 0:
		opt.turn(sideways(ev))
	}
	return chosen
}

// sideways returns -1 for a key that means left, 1 for right, and otherwise 0.
func sideways(ev keys.Event) int {
	switch ev.Key {
	case keys.Left, '4':
		return -1
	case keys.Right, '6':
		return 1
	}
	return 0
}

// draw lines the values up after the longest label that has one, and returns the help for
// the row under the cursor. The gaps are left out if there is no room for them.
func (o *options) draw(g *cell.Grid, area cell.Rect, all []option) (help string) {
	valueColumn := 0
	for _, opt := range all {
		if opt.value != "" {
			valueColumn = max(valueColumn, labelColumn+cell.Width(opt.label)+3)
		}
	}
	o.list.Cursor = min(o.list.Cursor, len(all)-1)
	row, spaced := area.Row(0), height(all) <= area.H
	for i, opt := range all {
		if opt.gap && spaced {
			row.Y++
		}
		click := func(k keys.Key) func() keys.Key {
			return func() keys.Key {
				o.list.Cursor = i
				return k
			}
		}
		g.OnClick(row, click(keys.Enter))
		g.Text(row.X+2, row.Y, opt.key.Label(), cell.KeyName)
		g.Text(row.X+labelColumn, row.Y, opt.label, cell.White|cell.Bold)
		value := opt.value
		if opt.turn != nil {
			value = "◂ " + value + " ▸"
			g.OnClick(cell.Rect{X: row.X + valueColumn - 1, Y: row.Y, W: 3, H: 1}, click(keys.Left))
		}
		g.Left(cell.Rect{X: row.X + valueColumn, Y: row.Y, W: row.W - valueColumn - 1, H: 1}, value, cell.Silver)
		if i == o.list.Cursor {
			g.Put(row.X, row.Y, '▸', cell.Plain)
			g.Restyle(row, func(cell.Style) cell.Style { return cell.Selected })
		}
		row.Y++
	}
	g.OnWheel(map[bool]keys.Key{true: keys.Up}[o.list.Cursor > 0], map[bool]keys.Key{true: keys.Down}[o.list.Cursor < len(all)-1])
	return all[o.list.Cursor].help
}

const labelColumn = 5

// height counts the rows that options take, with their gaps.
func height(all []option) int {
	rows := len(all)
	for _, opt := range all {
		if opt.gap {
			rows++
		}
	}
	return rows
}

// stepper draws a heading that Left and Right change.
func stepper(g *cell.Grid, row cell.Rect, heading string) {
	heading = "◂  " + heading + "  ▸"
	at := row.Row(0).Center(cell.Width(heading)+2, 1)
	g.Centered(at, heading, cell.White|cell.Bold)
	g.Clickable(at, keys.Right)
	at.W = 4
	g.Clickable(at, keys.Left)
}

// row offers an Option's Values in turn.
func (o Option) row(set func(value string)) option {
	return option{key: keys.Key(o.Key), label: o.Label, value: o.Value + o.Remarks[o.Value], help: cmp.Or(o.Helps[o.Value], o.Help), turn: func(by int) {
		set(o.Values[cycle(slices.Index(o.Values, o.Value), by, len(o.Values))])
	}}
}

// cycle steps i round n values.
func cycle(i, by, n int) int { return (i + by + n) % n }
