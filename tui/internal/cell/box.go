package cell

import (
	"slices"
	"unicode/utf8"

	"github.com/schloorp/schloorp/tui/internal/keys"
)

// Box blanks an area, draws a border round its edge with an optional title, and
// returns the inside, less a column of margin at each side.
func (g *Grid) Box(area Rect, title string) Rect {
	right, bottom := area.X+area.W-1, area.Y+area.H-1
	g.Fill(area, '│', Border)
	g.Fill(area.Row(0), '─', Border)
	g.Fill(area.Row(-1), '─', Border)
	g.Fill(area.Inset(1, 1), ' ', Plain)
	g.Put(area.X, area.Y, '╭', Border)
	g.Put(right, area.Y, '╮', Border)
	g.Put(area.X, bottom, '╰', Border)
	g.Put(right, bottom, '╯', Border)
	if title != "" {
		g.Centered(area.Inset(2, 0), " "+title+" ", Heading)
	}
	return area.Inset(2, 1)
}

// Section draws the heading of a part of a side panel, along an area's first row.
func (g *Grid) Section(area Rect, title string) {
	g.Fill(area.Row(0), '─', Border)
	g.Left(area, title+" ", Silver|Bold)
}

// Tip names a key and what it does.
type Tip struct{ Key, Does string }

const tipGap = 3

// TipsWidth returns how many cells Grid.Tips needs.
func TipsWidth(tips ...Tip) int {
	w := -tipGap
	for _, t := range tips {
		w += Width(t.Key) + 1 + Width(t.Does) + tipGap
	}
	return max(w, 0)
}

// Tips draws as many tips as fit, in the middle of an area's first row. They
// get a blank at each end, so they may be drawn over a border. A click on one presses its key.
func (g *Grid) Tips(area Rect, tips ...Tip) {
	for TipsWidth(tips...) > max(area.W, 0) {
		tips = tips[:len(tips)-1]
	}
	if len(tips) == 0 {
		return
	}
	w := TipsWidth(tips...)
	g.Fill(area.Row(0).Center(w+2, 1), ' ', Plain)
	x := area.X + (area.W-w)/2
	for _, t := range tips {
		g.clickableAs(Rect{x, area.Y, TipsWidth(t), 1}, t.Key)
		x = g.Text(x, area.Y, t.Key, KeyName)
		x = g.Text(x+1, area.Y, t.Does, Silver) + tipGap
	}
}

// Bar draws done out of total as a bar along an area's first row.
func (g *Grid) Bar(area Rect, done, total int64, s Style) {
	filled := area.W
	if total > 0 {
		filled = int(int64(area.W) * min(max(done, 0), total) / total)
	}
	g.Fill(area.Row(0), '░', Hint)
	g.Fill(Rect{area.X, area.Y, filled, 1}, '█', s)
}

// Slider draws a Bar that the mouse can set, by a click or a drag.
func (g *Grid) Slider(area Rect, done, total int64, set func(done int64)) {
	g.Bar(area, done, total, Cyan)
	g.OnMouse(area.Row(0), func(m keys.Mouse) keys.Key {
		if last := max(area.W-1, 1); m.Action != keys.ButtonUp {
			set(total * int64(min(max(m.X-area.X, 0), last)) / int64(last))
		}
		return 0
	})
}

// Spotlight lights up the ground round a drawing, which reversing it would spoil. An area
// with no ground in sight is reversed after all.
func (g *Grid) Spotlight(area Rect, ink Style) {
	lit := false
	for y := area.Y; y < area.Y+area.H; y++ {
		for x := area.X; x < area.X+area.W; x++ {
			c := g.At(x, y)
			if !slices.Contains([]Style{Plain, Black, Coal, Soot}, c.Style.Background()) {
				continue
			}
			switch lit = true; {
			case c.Rune == ' ':
				c.Style = ink | Reverse
			case c.Rune < utf8.RuneSelf && c.Style.Background() == Plain: // A bright letter could not be read on it.
				c.Style = ink | ^c.Style&Reverse
			default:
				c.Style = c.Style.On(ink)
			}
			g.Restyle(Rect{x, y, 1, 1}, func(Style) Style { return c.Style })
		}
	}
	if !lit {
		g.Restyle(area, func(Style) Style { return ink | Reverse })
	}
}
