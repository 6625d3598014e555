package monstaview

import (
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// Windows implements view.Board.
func (v *mazeView) Windows(c *view.Context, g *cell.Grid) []view.Window {
	board, size := arrange(v.game, g).board, v.game.Size()
	return []view.Window{{
		Area: board, Corner: cell.Rect{X: board.X, Y: board.Y, W: board.W / int(size.X), H: 1},
		Size: size, Player: v.game.Player(c.Follow).At,
	}}
}
