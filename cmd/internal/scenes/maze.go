package main

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
)

// mazeStage is for MONSTA, MONSTB and the Hunt. A captive tries every key, and an ending is soon answered.
func mazeStage() stage {
	keys := inputsBelow(monsta.SameAgain + 1)
	return stage{keys: keys, longest: 3 * 60 * sim.TicksPerSecond, hurry: func(m moment) sim.Input {
		g := m.game.(*monsta.Game)
		if (g.Phase() != monsta.Running || g.Player(m.seat).State == monsta.Captive) && m.rand.IntN(10) == 0 {
			return pick(m.rand, keys)
		}
		return sim.Idle
	}}
}
