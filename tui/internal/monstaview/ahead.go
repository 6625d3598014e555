package monstaview

import (
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// drawLeaning answers a key that has met a wall, until the bump is sure and the wall
// can be shown. A slow line is spared it.
func (b canvas) drawLeaning(c *view.Context) {
	for _, e := range c.Ahead.Events {
		if e.Kind == monsta.Bumped && c.Local[e.Seat] && !c.Slow && !b.game.Square(e.At).Found {
			x, y, _ := b.place(b.game.Player(e.Seat).At)
			b.Restyle(cell.Rect{X: x, Y: y, W: 1, H: 1}, func(s cell.Style) cell.Style { return s | cell.Underline })
		}
	}
}
