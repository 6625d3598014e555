package wandererview

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// Windows implements view.Board.
func (v *gameView) Windows(c *view.Context, g *cell.Grid) []view.Window {
	if v.cover != nil || gameOf(c).Standing().Outcome == sim.Won {
		return nil
	}
	w := v.layout(c, g).Window()
	w.Player = followed(c)
	return []view.Window{w}
}

// followed returns where the wanderer to keep in sight is.
func followed(c *view.Context) sim.Point {
	who, _ := gameOf(c).Steers(c.Follow) // Somebody who has no wanderer is watching the first.
	at, _ := gameOf(c).Wanderer(who)
	return at
}
