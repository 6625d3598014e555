package monstaview

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// Windows implements view.Board.
func (v *mazeView) Windows(c *view.Context, g *cell.Grid) []view.Window {
	return windows(arrange(v.game, g, c.Zoom).board, v.game, c.Follow)
}

func windows(board cell.Rect, game *monsta.Game, follow sim.Seat) []view.Window {
	size := game.Size()
	return []view.Window{{
		Area: board, Corner: cell.Rect{X: board.X, Y: board.Y, W: board.W / int(size.X), H: board.H / int(size.Y)},
		Size: size, Player: game.Player(follow).At,
	}}
}
