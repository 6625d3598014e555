package ogre

import (
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
)

// drawnPrefix begins the name of a floor of the Deeps that was read from a file. A run
// of those is not its seed's: it is ranked apart, and no seed plays it again.
const drawnPrefix = "drawn/"

// MarkDrawn returns floors from files, named so that they aren't taken for a seed's.
func MarkDrawn(floors []sim.Level) []sim.Level {
	floors = slices.Clone(floors)
	for i := range floors {
		floors[i].Name = drawnPrefix + floors[i].Name
	}
	return floors
}

// IsDrawn reports whether a run's floors have been through MarkDrawn.
func IsDrawn(setup *sim.Setup) bool {
	return len(setup.Levels) > 0 && strings.HasPrefix(setup.Levels[0].Name, drawnPrefix)
}
