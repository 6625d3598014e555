package main

// worths has the percentage of harm that each boon saves, as the boons report measures it.
var worths = map[string]int{
	"Deathmark": 49, "Pinball": 39, "Hearth": 39, "Avalanche": 35, "Banquet": 32, "Phalanx": 32, "Harpoon": 31, "Shared Meal": 31,
	"Vendetta": 30, "Comet": 30, "Iron Maiden": 30, "Live Wire": 28, "Bloodlust": 28, "Tempest": 26, "Wildfire": 24,
	"Rear Guard": 24, "Ward": 24, "Tether": 23, "Trident": 23, "Deep Freeze": 22, "Hailstorm": 22, "Chorus": 21, "Skewer": 21,
	"Chain Lightning": 20, "Rebound": 20, "Momentum": 20, "Bloodhound": 20, "Steam": 19, "Comrades": 19, "Magpie": 19, "Parry": 18,
	"Chain Reaction": 17, "Frost": 17, "Ember": 17, "Stand Fast": 17, "Avenger": 16, "Leech": 16, "Steady Hand": 15, "Phoenix": 14,
	"Shatter": 14, "Point Blank": 14, "Long Shot": 13, "Second Wind": 13, "Wrecker": 13, "Familiar": 13, "Nova": 12, "Ricochet": 12,
	"Echo": 11, "Bodyguard": 10, "Mending": 10, "Scorched Earth": 9, "Thorns": 8, "Spotter": 8, "Cold Snap": 6, "Fury": 5,
	"Stoke": 3, "Hot Heels": 1,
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
