package wandererview

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// Windows implements view.Board.
func (v *gameView) Windows(c *view.Context, g *cell.Grid) []view.Window {
	game, l := gameOf(c), NewLayout(g, v.look)
	if v.cover != nil || game.Standing().Outcome == sim.Won {
		return nil
	}
	who, _ := game.Steers(c.Follow) // Somebody who has no wanderer is watching the first.
	at, _ := game.Wanderer(who)
	return []view.Window{{
		Area: l.Board, Corner: l.Square(sim.Point{}), Size: sim.Point{X: wanderer.Width, Y: wanderer.Height}, Player: at,
	}}
}
