package ogre

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
)

type breed struct {
	speed sim.Fixed
	// stray is the chance of a step at random.
	stray        sim.Fixed
	health, harm int32
	// It pauses for warning before its first attack, and for rest after each.
	warning, rest int32
	// A generator makes one every spawnTime, until it has brood of them alive.
	// Both are at fullMenace.
	spawnTime, brood int32
	score            int32
	cause            Cause
}

var breeds = []breed{
	Rat:     {speed: 6 * pace, stray: sim.One / 5, health: 2, harm: 4, warning: 14, rest: 40, spawnTime: 60, brood: 10, score: 10, cause: byRat},
	Troll:   {speed: 3 * pace, health: 12, harm: 14, warning: 30, rest: 60, spawnTime: 240, brood: 3, score: 50, cause: byTroll},
	Spitter: {speed: 4 * pace, stray: sim.One / 8, health: 5, harm: 3, warning: 18, rest: 80, spawnTime: 180, brood: 4, score: 30, cause: bySpitter},
	Wraith:  {speed: 7 * pace / 2, health: 3, harm: 9, warning: 8, spawnTime: 130, brood: 5, score: 20, cause: byWraith},

	Shieldbearer: {speed: 7 * pace / 2, health: 8, harm: 14, warning: 36, rest: 70, score: 60, cause: byShieldbearer},
	Strangler:    {speed: 5 * pace, health: 8, harm: 4, warning: 30, rest: 50, score: 60, cause: byStrangler},
	Mender:       {speed: 4 * pace, health: 6, harm: 3, warning: 30, rest: 50, score: 60, cause: byMender},
	Lobber:       {speed: 3 * pace, health: 5, harm: 3, warning: 24, rest: 130, score: 50, cause: byLobber},
	Slime:        {speed: 4 * pace, stray: sim.One / 8, health: 5, harm: 7, warning: 22, rest: 50, score: 20, cause: bySlime},
	Droplet:      {speed: 7 * pace, stray: sim.One / 4, health: 1, harm: 3, warning: 14, rest: 40, cause: bySlime},
}

// calling is how a hero plays.
type calling struct {
	name, shoots, ability, does string

	speed sim.Fixed
	// A shot does harm, and flies reach squares. shot is the boons that it is born with.
	harm, reload, reach int32
	shotSpeed           sim.Fixed
	shot                boons
	// A blow costs harmPercent of its harm. It gives grace, and takes spite off the cooldown.
	harmPercent, grace, spite int32
	cooldown                  int32
}

var callings = []calling{
	NoHero: {speed: walkSpeed, reach: shotRange, harmPercent: 100},
	Warden: {
		name: "Warden", shoots: "Slow and armoured. Broad axes, at short range.",
		ability: "Rampart", does: "a wall that only heroes, and their shots, can cross",
		speed: 7 * pace, harm: 36, reload: 26, reach: 7, shotSpeed: 18 * pace, shot: broad.set(),
		harmPercent: 75, cooldown: 13 * second,
	},
	Thief: {
		name: "Thief", shoots: "Quick, with quick knives. Slips away after a blow.",
		ability: "Dash", does: "rush through monsters, cutting and stunning them",
		speed: 9 * pace, harm: 22, reload: 11, reach: 11, shotSpeed: 28 * pace,
		harmPercent: 110, grace: second, cooldown: 4 * second,
	},
	Witch: {
		name: "Witch", shoots: "Frail. Her sparks find their mark, and pain feeds her.",
		ability: "Vortex", does: "drag the nearest crowd into a stunned heap",
		speed: 8 * pace, harm: 29, reload: 20, reach: 11, shotSpeed: 16 * pace, shot: seeker.set(),
		harmPercent: 105, spite: 2 * second, cooldown: 11 * second,
	},
	Gunner: {
		name: "Gunner", shoots: "Sturdy, and slow to reload. Long shots that splash.",
		ability: "Bomb", does: "lob a bomb into the thickest crowd",
		speed: 15 * pace / 2, harm: 44, reload: 26, reach: 13, shotSpeed: 24 * pace, shot: splash.set(),
		harmPercent: 90, cooldown: 7 * second,
	},
}

// bulk is the harm from shots that takes off one of a guardian's OgreHealth, and how
// its weight compares with that of the campaign's ogre.
type bulk struct{ hide, harmPercent int32 }

var bulks = []bulk{
	TheOgre: {hide: 300, harmPercent: 70},
	Crab:    {hide: 60, harmPercent: 40},
	Mother:  {hide: 110, harmPercent: 70},
}

// roster is who is in the game. Its tables are a game's own copies, which a later version may retune.
type roster struct {
	breeds   []breed
	callings []calling
	bulks    []bulk
	// heroes are those on offer, and deck the boons, in the order that a deal shuffles.
	heroes []Hero
	deck   []boon
	// given are the boons that come with any hero.
	given boons
}

func newRoster() roster {
	return roster{breeds: slices.Clone(breeds), callings: slices.Clone(callings), bulks: slices.Clone(bulks)}
}
