package main

// worths has the percentage of harm that each boon saves, as the boons report measures it.
var worths = map[string]int{
	"Phoenix": 57, "Rear Guard": 47, "Trident": 46, "Tether": 43, "Mending": 43, "Leech": 41, "Ember": 40, "Ricochet": 38,
	"Comet": 38, "Skewer": 35, "Steam": 35, "Deathmark": 35, "Familiar": 34, "Hailstorm": 34, "Pinball": 34, "Bloodhound": 33,
	"Comrades": 33, "Frost": 32, "Point Blank": 32, "Wildfire": 32, "Banquet": 32, "Wrecker": 31, "Phalanx": 31, "Hearth": 31,
	"Vendetta": 30, "Steady Hand": 29, "Bloodlust": 29, "Thorns": 28, "Rebound": 27, "Long Shot": 27, "Chain Lightning": 26,
	"Live Wire": 26, "Shared Meal": 25, "Iron Maiden": 25, "Avenger": 24, "Ward": 23, "Avalanche": 23, "Nova": 22,
	"Scorched Earth": 22, "Chain Reaction": 21, "Momentum": 21, "Stand Fast": 21, "Tempest": 21, "Chorus": 20, "Echo": 19,
	"Hot Heels": 18, "Bodyguard": 18, "Parry": 17, "Spotter": 17, "Magpie": 16, "Deep Freeze": 16, "Stoke": 13, "Cold Snap": 13,
	"Fury": 12, "Second Wind": 9, "Shatter": 8, "Harpoon": 6,
}

// bondWorths has the same for the bond of each family.
var bondWorths = map[string]int{"Fire": 25, "Ice": 25, "Storm": 25, "Hunt": 25, "Iron": 22, "Kin": 22}
