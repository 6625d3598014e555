// Package games is the one list of the games, and reads their level files.
package games

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/bot"
	"github.com/schloorp/schloorp/sim/ogre/floors"
	"github.com/schloorp/schloorp/sim/wanderer"
)

// Game is a game's rules, and what the command line and the menu need besides.
type Game struct {
	sim.Rules
	// Pitch is half a line, and About a short paragraph.
	Pitch, About string
	// Partner says in a line what the computer does in the other seat.
	Partner string
	// Daily is what a seed makes, in a game that has one of those for each day.
	Daily string
	// Unit is what Status.Level counts.
	Unit string
	// PicksUp means that a new game begins at the level last reached.
	PicksUp bool
	// ByTurns means that nothing happens between one input and the next.
	ByTurns bool
	// NumberedByName means that a level's number is the one in its file's name.
	NumberedByName bool
	// EditorFile is the editor's usual file, in a game that has an editor.
	EditorFile string
	// Difficulties are those that the game offers, easiest first.
	Difficulties []string
	// Generate makes the levels from the seed, in a game that has no level files of its own.
	Generate func(seed uint64) []sim.Level
	// GenerateShort is the same for its short form. A game that has one has a ladder of ranks too.
	GenerateShort func(seed uint64) []sim.Level
	// Drawn is the format of the files that such a game can play in their place.
	Drawn *sim.LevelFormat
}

// List returns every game, in the order of the menu.
func List() []Game {
	var difficulties []string
	for d := range monsta.Difficulties {
		difficulties = append(difficulties, d.String())
	}
	const mazePartner = "It scouts ahead, brings you your share of what it finds, and rescues you."
	return []Game{{
		Rules: bot.Equip(ogre.Rules()), Unit: "level", Difficulties: ogre.Difficulties(),
		Pitch:   "Fight down through the lair. Best with a friend",
		Partner: "It takes the second character: it fights, and does its half of a puzzle.",
		About: "Two adventurers shoot, shove and puzzle their way down to the ogre, through " +
			"monsters, turrets, gates and moving walls. Both must reach each trap door. Alone, " +
			"you steer one at a time. After the game by Kevin Martin.",
	}, {
		Rules: bot.Equip(ogre.DeepsRules()), Unit: "floor", Difficulties: ogre.Difficulties(), Generate: floors.Run, GenerateShort: floors.Short, Drawn: ogre.Rules().Levels, Daily: "dungeon",
		Pitch:   "A new dungeon for one to four, every time",
		Partner: "It picks its own hero and boons, fights, and does its part of a set piece.",
		About: "Below the ogre's lair are ten floors that are never the same twice. Pick a hero each, build " +
			"them up from boons, and choose your way where the stairs fork. Friends can drop in. A run " +
			"takes twenty minutes and has no retries, but even a lost one adds to your book.",
	}, {
		Rules: monsta.Rules(), Unit: "maze", Daily: "maze", Partner: mazePartner, Difficulties: difficulties,
		Pitch: "Cross a hidden maze before he SCHLOORPs you",
		About: "The target is in sight, but the walls between show only as you come upon them, " +
			"and the MONSTA knows the way. Clubs, bombs and randomizers even the odds. A Novice " +
			"maze takes about four minutes. Up to four can play.",
	}, {
		Rules: monsta.RulesB(), Unit: "maze", Daily: "maze", Partner: mazePartner, Difficulties: difficulties,
		Pitch: "The same chase, in a maze with no edges",
		About: "MONSTA in a maze that wraps round: leave by one side and you come in by the " +
			"other. So does he, and he takes the shorter way.",
	}, {
		Rules: monsta.HuntRules(), Unit: "match",
		Pitch:   "A friend is the MONSTA, and hunts you by ear",
		Partner: "It runs and hunts in its turn, and knows only what you would.",
		About: "Two to four take turns as the MONSTA, each at a screen of their own. He walks through " +
			"walls, but can't see the runners: he hears them bump into things. Whoever is SCHLOORPed " +
			"joins his side. A match takes ten minutes.",
	}, {
		Rules: wanderer.Rules(), Unit: "screen", PicksUp: true, ByTurns: true, NumberedByName: true, EditorFile: "SCREEN",
		Pitch:   "Puzzles of boulders, arrows and diamonds",
		Partner: "It plays a known solution, and waits for you when the next move is yours.",
		About: "Collect every diamond and reach the exit, without bringing the place down on your " +
			"head. Nothing moves until you do, and any move can be undone. After Steven Shipway's " +
			"game of 1988. Its screens are not included, but play here: get them from " +
			"github.com/sshipway/wanderer.",
	}}
}

// Describe returns the game with the given name. One that only a newer program
// knows gets that name for its title, and nothing else.
func Describe(name string) Game {
	for _, game := range List() {
		if game.Name == name {
			return game
		}
	}
	return Game{Rules: sim.Rules{Title: sim.CleanText(name, len(name))}, Unit: "level"}
}

// Find returns the rules of the game with the given name.
func Find(name string) (sim.Rules, bool) {
	rules := Describe(name).Rules
	return rules, rules.New != nil
}

// All returns the rules of every game.
func All() []sim.Rules {
	var all []sim.Rules
	for _, game := range List() {
		all = append(all, game.Rules)
	}
	return all
}

// Names lists the games for a message: "a, b or c".
func Names() string {
	var names []string
	for _, game := range List() {
		names = append(names, game.Name)
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " or " + names[last]
	}
	return strings.Join(names, "")
}

// Setup returns a game's newest rules with its built-in levels.
func Setup(name string, seed uint64) (sim.Setup, error) {
	rules, ok := Find(name)
	if !ok {
		return sim.Setup{}, fmt.Errorf("there is no game called %q; try %s", name, Names())
	}
	setup := sim.Setup{Game: rules.Name, Version: rules.Version, Seed: seed}
	setup.Levels = OwnLevels(setup)
	return setup, nil
}

// OwnLevels returns those that a game has built in, or makes for a setup's seed and length.
func OwnLevels(setup sim.Setup) []sim.Level {
	switch game := Describe(setup.Game); {
	case game.Levels != nil:
		return game.Levels.Builtin()
	case setup.Short && game.GenerateShort != nil:
		return game.GenerateShort(setup.Seed)
	case game.Generate != nil:
		return game.Generate(setup.Seed)
	}
	return nil
}

// HasLadder reports whether a version of the game has ranks, a short run, and forms to open.
func (g Game) HasLadder(version uint16) bool { return g.GenerateShort != nil && version > 1 }

// LevelSet names the set of levels in a setup. People's own sets are known by
// their first level, so that the name survives moving the folder, and adding or
// editing later levels.
func LevelSet(setup sim.Setup) string {
	if Describe(setup.Game).Levels == nil || LevelsID(setup) == "" || slices.Equal(setup.Levels, Describe(setup.Game).Levels.Builtin()) {
		return setup.Game
	}
	return fmt.Sprintf("%s/%016x", setup.Game, xxhash.Sum64String(setup.Levels[0].Text))
}
