// Package games is the one list of the games, and reads their level files.
package games

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cespare/xxhash/v2"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
)

// All returns every game, in the order of the menu.
func All() []sim.Rules {
	return []sim.Rules{wanderer.Rules()}
}

// Find returns the game with the given name.
func Find(name string) (sim.Rules, bool) {
	for _, rules := range All() {
		if rules.Name == name {
			return rules, true
		}
	}
	return sim.Rules{}, false
}

// Names lists the games for a message: "a, b or c".
func Names() string {
	var names []string
	for _, rules := range All() {
		names = append(names, rules.Name)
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
	if rules.Levels != nil {
		setup.Levels = rules.Levels.Builtin()
	}
	return setup, nil
}

// LevelSet names the set of levels in a setup. People's own sets are known by
// their first level, so that the name survives moving the folder, and adding or
// editing later levels.
func LevelSet(setup sim.Setup) string {
	builtin, _ := Setup(setup.Game, 0)
	if len(setup.Levels) == 0 || slices.Equal(setup.Levels, builtin.Levels) {
		return setup.Game
	}
	return fmt.Sprintf("%s/%016x", setup.Game, xxhash.Sum64String(setup.Levels[0].Text))
}
