package games

import (
	"fmt"

	"github.com/cespare/xxhash/v2"

	"github.com/schloorp/schloorp/sim"
)

// firstBuiltins are the sums of the first release's own levels. It told no set from
// another in its scores, so these have the empty ID that its rows have.
var firstBuiltins = map[uint64]bool{0x6439755114aa3a3a: true, 0x72e556fad5a639da: true}

// LevelsID tells apart sets of levels that differ at all, since scores on them can't
// be compared. It is empty for a game that has no level files.
func LevelsID(setup sim.Setup) string {
	sum := xxhash.New()
	for _, level := range setup.Levels {
		fmt.Fprintf(sum, "%d:%s", len(level.Text), level.Text)
	}
	if len(setup.Levels) == 0 || Describe(setup.Game).Levels == nil || firstBuiltins[sum.Sum64()] {
		return ""
	}
	return fmt.Sprintf("%016x", sum.Sum64())
}

// Next returns the setup that follows another, for the same people. The same game
// again keeps its rules and its difficulty, and its levels unless they come from the seed.
func Next(last sim.Setup, name string, seed uint64) (sim.Setup, error) {
	if name != last.Game {
		next, err := Setup(name, seed)
		if last.Version < Describe(last.Game).Version {
			next.Version = 1 // They chose older rules, most likely for a friend who has no others.
		}
		return next, err
	}
	if last.Seed = seed; Describe(name).Generate != nil {
		last.Levels = Describe(name).Generate(seed)
	}
	return last, nil
}
