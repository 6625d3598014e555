package ogre

import (
	"github.com/schloorp/schloorp/sim"
)

type breed struct {
	speed sim.Fixed
	// stray is the chance of a step at random.
	stray        sim.Fixed
	health, harm int32
	// reach is that of any attack but a bite.
	reach int32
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

// bulk is a guardian's numbers.
type bulk struct {
	// hide is the harm from shots that takes off one of its OgreHealth.
	hide int32
	// force scales all of its blows, and harmPercent those of its body again, against the campaign's ogre.
	force, harmPercent int32
	// One that has a repertoire walks at speed, and waits for pause between two moves.
	speed sim.Fixed
	pause int32
}

var bulks = []bulk{
	TheOgre: {hide: 300, harmPercent: 70, force: 100},
	Crab:    {hide: 60, harmPercent: 40, force: 100},
	Mother:  {hide: 110, harmPercent: 70, force: 100},
}
