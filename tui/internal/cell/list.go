package cell

import "github.com/schloorp/schloorp/tui/internal/keys"

// Item is a row of a List.
type Item struct {
	// Key, if not zero, is shown before the label and chooses the item at once.
	Key   keys.Key
	Label string
	// Note is shown at the right.
	Note string
	// Dim shows the label as a hint.
	Dim bool
}

// List is a scrolling menu. Its Items may be replaced at any time.
type List struct {
	Items  []Item
	Cursor int
	// Airy leaves a blank row after each item, if they all fit so.
	Airy bool

	top, rows int
}

// Key moves the cursor, and reports whether the item now under it was chosen:
// by Return, Space or its own key.
func (l *List) Key(ev keys.Event) (chosen bool) {
	n := len(l.Items)
	if n == 0 || ev.Kind == keys.Release {
		return false
	}
	for i, item := range l.Items {
		if item.Key != 0 && item.Key == ev.Key {
			l.Cursor = i
			return true
		}
	}
	switch ev.Key {
	case keys.Up, 'k', '8':
		l.Cursor = (l.Cursor + n - 1) % n
	case keys.Down, 'j', '2', keys.Tab:
		l.Cursor = (l.Cursor + 1) % n
	case keys.PageUp:
		l.Cursor -= l.rows
	case keys.PageDown:
		l.Cursor += l.rows
	case keys.Home:
		l.Cursor = 0
	case keys.End:
		l.Cursor = n
	}
	l.Cursor = min(max(l.Cursor, 0), n-1)
	return ev.Key == keys.Enter || ev.Key == keys.Space
}

// Draw shows as much of the list as fits, with the cursor in sight. A click on an item
// puts the cursor there and presses Return.
func (l *List) Draw(g *Grid, area Rect) {
	n := len(l.Items)
	l.rows = area.H
	l.Cursor = max(min(l.Cursor, n-1), 0)
	l.top = max(min(l.top, l.Cursor, n-area.H), l.Cursor-area.H+1, 0)
	keyWidth := 0
	for _, item := range l.Items {
		if item.Key != 0 {
			keyWidth = max(keyWidth, Width(item.Key.Label())+2)
		}
	}
	pitch := 1
	if l.Airy && 2*n-1 <= area.H {
		pitch = 2
	}
	for i := l.top; i < min(n, l.top+area.H); i++ {
		item, row := l.Items[i], area.Row((i-l.top)*pitch)
		g.Fill(row, ' ', Plain)
		g.OnClick(row, func() keys.Key {
			l.Cursor = i
			return keys.Enter
		})
		if item.Key != 0 {
			g.Text(row.X+2, row.Y, item.Key.Label(), KeyName)
		}
		text := Rect{row.X + 2 + keyWidth, row.Y, row.W - 4 - keyWidth, 1}
		g.Left(text, item.Label, map[bool]Style{true: Hint}[item.Dim])
		taken := Width(item.Label) + 2
		g.Right(Rect{text.X + taken, row.Y, text.W - taken, 1}, item.Note, Hint)
		if i == l.Cursor {
			g.Put(row.X, row.Y, '▸', Plain)
			g.Restyle(row, func(Style) Style { return Selected })
		}
	}
	more := func(y int, arrow rune, k keys.Key) {
		g.Put(area.X+area.W-1, y, arrow, Hint)
		g.Clickable(Rect{area.X + area.W - 2, y, 2, 1}, k)
	}
	if l.top > 0 {
		more(area.Y, '▲', keys.PageUp)
	}
	if l.top+area.H < n {
		more(area.Y+area.H-1, '▼', keys.PageDown)
	}
	l.takeWheel(g)
}

// takeWheel has the wheel move the cursor, but not round from one end to the other.
func (l *List) takeWheel(g *Grid) {
	var up, down keys.Key
	if l.Cursor > 0 {
		up = keys.Up
	}
	if l.Cursor < len(l.Items)-1 {
		down = keys.Down
	}
	if up != 0 || down != 0 {
		g.OnWheel(up, down)
	}
}
