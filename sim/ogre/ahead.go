package ogre

import "github.com/schloorp/schloorp/sim"

// Final implements sim.Foreseeable. Every change of Phase has one of these events,
// or else changes the level.
func (*Game) Final(e sim.Event) bool {
	switch e.Kind {
	case LevelBegan, LevelCleared, LevelLost, GameWon, Died, Revived, OgreSlain, Chose, Forked, Bought, Arrived, Departed:
		return true
	}
	return false
}
