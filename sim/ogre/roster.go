package ogre

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
)

// calling is how a hero plays.
type calling struct {
	name, shoots string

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
		speed: 7 * pace, harm: 36, reload: 26, reach: 7, shotSpeed: 18 * pace, shot: broad.set(),
		harmPercent: 75, cooldown: 13 * second,
	},
	Thief: {
		name: "Thief", shoots: "Quick, with quick knives. Slips away after a blow.",
		speed: 9 * pace, harm: 22, reload: 11, reach: 11, shotSpeed: 28 * pace,
		harmPercent: 110, grace: second, cooldown: 4 * second,
	},
	Witch: {
		name: "Witch", shoots: "Frail. Her sparks find their mark, and pain feeds her.",
		speed: 8 * pace, harm: 29, reload: 20, reach: 11, shotSpeed: 16 * pace, shot: seeker.set(),
		harmPercent: 105, spite: 2 * second, cooldown: 11 * second,
	},
	Gunner: {
		name: "Gunner", shoots: "Sturdy, and slow to reload. Long shots that splash.",
		speed: 15 * pace / 2, harm: 44, reload: 26, reach: 13, shotSpeed: 24 * pace, shot: splash.set(),
		harmPercent: 90, cooldown: 7 * second,
	},
}

// roster is who is in the game. Its tables are a game's own copies, which a later version may retune.
type roster struct {
	breeds   []breed
	callings []calling
	bulks    []bulk
	// heroes are those on offer, and deck the boons, in the order that a deal shuffles.
	heroes []Hero
	deck   []boon
	// combined are the boons that must be earned, and forms the abilities on offer.
	combined []boon
	forms    []Form
	// given are the boons that come with any hero.
	given boons
}

func newRoster() roster {
	return roster{breeds: slices.Clone(breeds), callings: slices.Clone(callings), bulks: slices.Clone(bulks)}
}
