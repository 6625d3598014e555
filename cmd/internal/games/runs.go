package games

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/sim/ogre"
)

// A daily run's seed is its date, such as 20261225. So the setup says all there is
// to say, whatever day it is where a guest sits. Other runs' seeds are shorter,
// which also makes them easy to pass on.
const (
	dayLayout  = "20060102"
	shortSeeds = 10_000_000
)

// DailySeed returns the seed of the day's run. The day is that of UTC.
func DailySeed(now time.Time) uint64 {
	year, month, day := now.UTC().Date()
	return uint64(year*10_000 + int(month)*100 + day)
}

// Day returns the date, as 2026-12-25, whose daily run a setup is, or else "".
func Day(setup sim.Setup) string {
	date, err := time.Parse(dayLayout, strconv.FormatUint(setup.Seed, 10))
	if err != nil || Describe(setup.Game).Daily == "" || ogre.IsDrawn(&setup) || setup.Rank != 0 || setup.Short || setup.Locked != 0 {
		return ""
	}
	return date.Format(time.DateOnly)
}

// RandomSeed draws a seed for a new game.
func RandomSeed(name string) uint64 {
	if Describe(name).Daily != "" {
		return rand.Uint64N(shortSeeds)
	}
	return rand.Uint64()
}

// Boast returns a line to paste to a friend, for a finished run of the Deeps or
// an ended maze. For any other game it is empty.
func Boast(setup *sim.Setup, game sim.Game) string {
	switch run := game.(type) {
	case *monsta.Game:
		if run.Phase().Ended() {
			return mazeBoast(setup.Game, run)
		}
	case *ogre.Game:
		if status := run.Status(); run.Delving() && status.Finished && !ogre.IsDrawn(setup) {
			line := fmt.Sprintf("%s: %s %s in %s, with %d points.", titleOfRun(*setup), run.Heroes(), run.Fate(), status.Elapsed.Clock(), status.Score)
			if setup.Version == Describe(setup.Game).Version { // Its seed now digs another dungeon, if not.
				line += " Beat it: " + ogre.Rerun(setup)
			}
			return line
		}
	}
	return ""
}

func titleOfRun(setup sim.Setup) string {
	if day := Day(setup); day != "" {
		return Describe(setup.Game).Title + " of " + day
	}
	return Describe(setup.Game).Title
}
