package monsta

import (
	"fmt"
	"strings"

	"github.com/schloorp/schloorp/sim"
)

// Difficulty is an answer to the prompt.
type Difficulty uint8

// The difficulties, easiest first. Loop over them with "range Difficulties".
const (
	Novice Difficulty = iota
	Beginner
	Expert
	Superman
	WOW
	Impossible
	Difficulties
)

// tuning is all that differs between difficulties. The mazes report of cmd/internal/figures measures it.
type tuning struct {
	name string
	// period is the ticks from one move of the MONSTA to the next.
	period int32
	// cap is the most steps in one move, until a bomb angers him.
	cap int32
	// P starts at startP, and rises for a player's step, for a player's ride on
	// a randomizer, and for a bomb that he sets off.
	startP, stepP, randomizedP, angerP sim.Fixed
	clubs, bombs, randomizers          int32
}

const (
	second  = sim.TicksPerSecond
	percent = sim.One / 100
	// continuously is the period at the two hardest difficulties.
	continuously = second / 3
)

var tunings = [Difficulties]tuning{
	// name, period, cap, startP, stepP, randomizedP, angerP, clubs, bombs, randomizers
	{"Novice", 3 * second, 2, 0, percent / 20, 2 * percent, 15 * percent, 10, 6, 6},
	{"Beginner", 2 * second, 4, 10 * percent, percent / 8, 3 * percent, 15 * percent, 5, 5, 12},
	{"Expert", second, 4, 20 * percent, percent / 8, 3 * percent, 20 * percent, 5, 5, 12},
	{"Superman", second, 6, 40 * percent, percent / 8, 4 * percent, 20 * percent, 6, 6, 12},
	{"WOW", continuously, 3, 20 * percent, percent / 8, 4 * percent, 20 * percent, 7, 6, 12},
	{"Impossible", continuously, 6, 50 * percent, percent / 8, 5 * percent, 25 * percent, 7, 6, 12},
}

// crowdPeriods take the place of a difficulty's period, for three players and for four.
var crowdPeriods = [Difficulties][Seats - pair]int32{
	Novice: {180, 180}, Beginner: {120, 120}, Expert: {57, 54}, Superman: {50, 43}, WOW: {23, 26}, Impossible: {23, 26},
}

// What is the same at every difficulty. Times are in ticks, lengths in squares.
const (
	// moveTicks holds a player to 15 moves a second.
	moveTicks = second / 15
	// MaxWaiting is how many presses may wait their turn. With more, a held key
	// would run on after it was let go.
	MaxWaiting = 2

	// strideTicks spaces the steps of one move, so that a lunge can be seen.
	strideTicks = 2
	// angerSteps is added to the cap by each bomb that he sets off, up to as
	// many steps as fit between two of the fastest moves.
	angerSteps = 1
	highestCap = continuously / strideTicks
	// highestP leaves every further step in some doubt.
	highestP = 95 * percent

	// headStart is the least distance from the MONSTA to the start.
	headStart = 24
	// elbowRoom is the least distance from the MONSTA to a player when either
	// has just been thrown, so that luck alone never ends a game.
	elbowRoom = 12

	maxRadius = 5

	// captivityTicks is how long a partner has for the rescue.
	captivityTicks = 60 * second
	// swallowTicks is his rest after a capture, for the partner to get away.
	swallowTicks = 2 * second
	// stareTicks is his rest when a friend drops in, for them to find their feet.
	stareTicks = 2 * second
	// A captive steers one step in steerEvery.
	steerEvery = 3
	// rescueMoves is the longest walk to the club that a capture provides.
	rescueMoves = 8
)

func (d Difficulty) tuning() *tuning { return &tunings[d] }

func (d Difficulty) String() string {
	if d >= Difficulties {
		return fmt.Sprintf("Difficulty(%d)", uint8(d))
	}
	return d.tuning().name
}

// ParseDifficulty takes a name, or as little of it as its first letter, in any case.
func ParseDifficulty(s string) (Difficulty, error) {
	s = strings.TrimSpace(s)
	for d := range Difficulties {
		if name := d.String(); s != "" && len(s) <= len(name) && strings.EqualFold(s, name[:len(s)]) {
			return d, nil
		}
	}
	return 0, fmt.Errorf("there is no difficulty %q: choose Novice, Beginner, Expert, Superman, WOW or Impossible",
		sim.CleanText(s, 20))
}
