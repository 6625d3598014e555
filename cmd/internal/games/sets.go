package games

import (
	"cmp"
	"fmt"

	"github.com/cespare/xxhash/v2"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

// sameLevels has the sums of built-in levels whose scores go under another ID.
var sameLevels = map[string]string{
	// Version 1 of scores.json told no set from another, and its rows have no ID.
	"6439755114aa3a3a": "", "72e556fad5a639da": "",
	// A program built from a clone with CRLF line ends had these.
	"abe95c5679468575": "04a7e0b7a84a0960", "802a23c0cd469aca": "ff0f931f4639abf2",
}

// SameLevels returns the ID under which levels with that sum are ranked.
func SameLevels(sum string) string {
	if id, ok := sameLevels[sum]; ok {
		return id
	}
	return sum
}

// LevelsSum is a sum of the levels' text.
func LevelsSum(levels []sim.Level) uint64 {
	sum := xxhash.New()
	for _, level := range levels {
		fmt.Fprintf(sum, "%d:%s", len(level.Text), level.Text)
	}
	return sum.Sum64()
}

// LevelsID tells apart sets of levels that differ at all, since scores on them can't
// be compared. It is empty for a game that has no level files.
func LevelsID(setup sim.Setup) string {
	if len(setup.Levels) == 0 || Describe(setup.Game).Levels == nil && !ogre.IsDrawn(&setup) {
		return ""
	}
	return SameLevels(fmt.Sprintf("%016x", LevelsSum(setup.Levels)))
}

// Again returns the setup for the same game once more. It keeps its rules, difficulty,
// rank and length, and its levels unless they come from the seed. Those are made only for
// the newest rules, so it then takes those. Nothing in it is locked.
func Again(last sim.Setup, seed uint64) sim.Setup {
	game := Describe(last.Game)
	if last.Seed, last.Locked = seed, 0; game.Generate != nil && !ogre.IsDrawn(&last) {
		last.Version, last.Levels = game.Version, OwnLevels(last)
	}
	return last
}

// Format returns that of the level files that a game can play, or nil.
func (g Game) Format() *sim.LevelFormat { return cmp.Or(g.Levels, g.Drawn) }
