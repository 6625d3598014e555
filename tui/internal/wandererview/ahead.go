package wandererview

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
)

// withSteps returns the tiles with the wanderers' own steps and pushes in turns that
// are not confirmed yet. What those set off waits until they are.
func (a *animation) withSteps(foreseen []sim.Event) [wanderer.Height][wanderer.Width]rune {
	shown := animation{tiles: a.tiles}
	for len(foreseen) > 0 {
		turn := foreseen
		if next := slices.IndexFunc(foreseen[1:], func(e sim.Event) bool { return e.Kind == wanderer.Turned }); next >= 0 {
			turn = foreseen[:1+next]
		}
		for _, e := range turn[:ownStep(turn)] {
			// What is pushed may not have come to rest in the picture yet.
			if e.Kind == wanderer.Moved && (isWanderer(e.Value) || OnBoard(e.From) && shown.tiles[e.From.Y][e.From.X] == e.Value) {
				shown.set(e.From, wanderer.Blank)
				shown.set(e.At, e.Value)
			}
		}
		foreseen = foreseen[len(turn):]
	}
	return shown.tiles
}
