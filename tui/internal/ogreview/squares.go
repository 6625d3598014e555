package ogreview

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// Windows implements view.Board.
func (v *lair) Windows(c *view.Context, _ *cell.Grid) (all []view.Window) {
	s, panes := sceneOf(c.Foreseen()), v.windows.panes[:either(v.windows.split, 2, 1)]
	level := s.game.Level()
	for _, p := range panes {
		mapped := v.mapOpen != 0
		if s.Shared() && v.mapOpen.Count() == 1 {
			mapped = p.subject == s.game.Steers(v.mapOpen.First())
		}
		if v.phase == ogre.Exploring && !mapped {
			all = append(all, view.Window{
				Area: p.area, Corner: cell.Rect{X: p.area.X - p.origin.x, Y: p.area.Y - p.origin.y, W: p.w, H: p.h},
				Size: sim.Point{X: level.Width, Y: level.Height}, Player: s.game.Character(p.subject).At,
			})
		}
	}
	return all
}
