package route

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// habitatProblems warns of whatever lacks the thing that it is meant to go with.
func habitatProblems(l *level.Level) (problems []sim.Problem) {
	switch candles := l.Find(tile.Candle); {
	case l.Guardian == level.Lich && len(candles) == 0:
		problems = append(problems, warning(l, l.Ogre, "the lich has no candle to guard him: draw some with "+string(tile.Candle)))
	case l.Guardian != level.Lich && len(candles) > 0:
		problems = append(problems, warning(l, candles[0], `a candle does nothing without "guardian: lich"`))
	}
	for i, mark := range l.Marks {
		if mark != level.MarkEel {
			continue
		}
		at := l.Board.Point(int32(i))
		wet := slices.ContainsFunc([]sim.Direction{sim.Up, sim.Right, sim.Down, sim.Left}, func(d sim.Direction) bool {
			return l.Board.At(at.Step(d)) == tile.Pool
		})
		if !wet || l.Region == level.Furnace {
			// One is enough, as the rest are mended in the same way.
			return append(problems, warning(l, at, "this eel has no water to swim in: draw a pool , beside it, outside the furnace"))
		}
	}
	return problems
}
