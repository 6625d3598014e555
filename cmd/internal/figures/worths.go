package main

// worths has the percentage of harm that each boon saves, as the boons report measures it.
var worths = map[string]int{
	"Deathmark": 43, "Comet": 38, "Phoenix": 37, "Phalanx": 37, "Tempest": 36, "Harpoon": 36, "Wildfire": 34, "Iron Maiden": 34,
	"Steam": 32, "Live Wire": 32, "Banquet": 32, "Avalanche": 32, "Hearth": 32, "Pinball": 32, "Deep Freeze": 31, "Bloodlust": 31,
	"Chain Lightning": 29, "Rear Guard": 29, "Vendetta": 27, "Chorus": 26, "Ward": 23, "Trident": 22, "Shared Meal": 22,
	"Hailstorm": 21, "Bloodhound": 21, "Tether": 21, "Comrades": 19, "Parry": 19, "Skewer": 18, "Rebound": 17, "Momentum": 17,
	"Ricochet": 16, "Wrecker": 16, "Chain Reaction": 16, "Point Blank": 14, "Frost": 14, "Nova": 13, "Shatter": 13, "Long Shot": 12,
	"Second Wind": 12, "Steady Hand": 12, "Stand Fast": 12, "Avenger": 12, "Ember": 12, "Magpie": 12, "Mending": 11, "Leech": 11,
	"Echo": 8, "Familiar": 8, "Thorns": 7, "Scorched Earth": 5, "Spotter": 5, "Bodyguard": 5, "Stoke": 4, "Hot Heels": 2,
	"Cold Snap": 1, "Fury": -1,
}

// bondWorths has about the same for the bond of each family.
var bondWorths = map[string]int{"Fire": 24, "Ice": 22, "Storm": 14, "Hunt": 14, "Iron": 20, "Kin": 14}

// mates has the heroes, forms and boons with which a boon does more than usual, by its words. Each adds mateWorth.
var mates = map[string]string{
	"Nova": "Dash, Snare, Cannon, Bomb, Momentum, Tempest", "Scorched Earth": "Dash, Snare, Bomb, Vortex, Stoke", "Cold Snap": "Dash, Snare, Cannon, Shatter",
	"Stoke": "Cannon, Bomb, Whirlwind, Blizzard, Lightning, Ember, Chain Reaction", "Shatter": "Frost, Cold Snap, Tether, Blizzard, Vortex",
	"Point Blank": "Warden", "Long Shot": "Gunner", "Frost": "Shatter, Trident", "Skewer": "Ricochet", "Ricochet": "Skewer",
	"Bloodhound": "Trident, Rear Guard, Nova", "Trident": "Witch, Bloodhound", "Rear Guard": "Witch, Bloodhound, Rebound", "Rebound": "Trident, Rear Guard",
	"Momentum": "Quake, Whirlwind, Vortex, Blizzard, Lightning",
}

const mateWorth = 7

// combinedWorth is added to a combined boon, since the fit credits much of one to its parts.
const combinedWorth = 40
