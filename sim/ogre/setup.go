// Package ogre is Ogre's Lair: two characters fight down through a lair, in
// real time, to slay its ogre. It follows the game of that name by Kevin Martin.
// The levels and the numbers are our own.
package ogre

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/internal/route"
)

//go:embed levels/*.txt
var builtinFiles embed.FS

const version = 2

// maxSquares bounds all the levels of a game together. A short file can
// describe a large, empty map, so the limit on their text is not enough.
const maxSquares = 8 << 20

// Rules describes the game to the rest of the program. Its bots are added by bot.Equip.
func Rules() sim.Rules {
	return sim.Rules{
		Name:         "ogre",
		Title:        "Ogre's Lair",
		Version:      version,
		New:          newGame,
		CountsDeaths: true,
		Levels: &sim.LevelFormat{
			Builtin:    builtin,
			MaxBytes:   level.MaxBytes,
			Order:      fileOrder,
			Recognizes: level.Recognizes,
			Check:      route.Check,
			Skim:       route.Skim,
		},
	}
}

func newGame(setup sim.Setup) (sim.Game, error) { return newGameBy(rulesetFor, setup) }

func newGameBy(choose func(sim.Setup) (*ruleset, error), setup sim.Setup) (sim.Game, error) {
	start := max(int(setup.Start), 1)
	rules, err := choose(setup)
	switch n := len(setup.Levels); {
	case err != nil:
		return nil, err
	case n == 0:
		return nil, errors.New("there are no levels to play")
	case n > sim.MaxLevels:
		return nil, fmt.Errorf("there are %d levels, and the limit is %d", n, sim.MaxLevels)
	}
	g := &Game{rules: rules, first: int32(start), seed: setup.Seed, locked: setup.Locked, rand: sim.NewRand(setup.Seed)}
	if g.seats, g.chars = Pair, make([]Character, Pair); rules.forParty {
		g.seats, g.chars = int(min(cmp.Or(setup.Seats, sim.MaxSeats), sim.MaxSeats)), make([]Character, sim.MaxSeats)
	}
	squares, size := 0, 0
	for _, file := range setup.Levels {
		l, problems := level.Parse(file)
		if l == nil {
			return nil, problems[0]
		}
		if l.ForParty() && !rules.delving {
			return nil, sim.Problem{File: file.Name, Message: fmt.Sprintf("level format %d is for the Deeps: play it with schloorp deeps --floors", l.Format)}
		}
		if l.Format > rules.levelFormat {
			return nil, sim.Problem{File: file.Name, Message: fmt.Sprintf("level format %d is too new for version %d of the rules", l.Format, max(setup.Version, 1))}
		}
		squares, size = squares+len(l.Board.Cells), size+len(file.Text)
		if squares > maxSquares || size > sim.MaxLevelBytes {
			return nil, errors.New("the levels are too large together: play fewer at a time")
		}
		g.levels = append(g.levels, l)
	}
	if g.floors, err = numberFloors(setup.Levels, g.levels); err != nil {
		return nil, err
	}
	if g.first > g.lastFloor() {
		return nil, fmt.Errorf("there is no level %d: choose from 1 to %d", start, g.lastFloor())
	}
	g.restart()
	return g, nil
}

func builtin() []sim.Level {
	// What is embedded can always be read.
	entries, _ := builtinFiles.ReadDir("levels")
	levels := make([]sim.Level, len(entries))
	for i, entry := range entries {
		text, _ := builtinFiles.ReadFile("levels/" + entry.Name())
		levels[i] = sim.Level{Name: entry.Name(), Text: string(text)}
	}
	return levels
}

// fileOrder sorts a folder's levels by the first number in each name, so that
// 2 comes before 10.
func fileOrder(name string) (place int, ok bool) {
	extension := strings.ToLower(path.Ext(name))
	stem := strings.ToLower(strings.TrimSuffix(name, path.Ext(name)))
	if extension != ".txt" && extension != ".ogre" || stem == "readme" || strings.HasPrefix(name, ".") {
		return 0, false
	}
	if numbers := strings.FieldsFunc(stem, func(r rune) bool { return r < '0' || r > '9' }); len(numbers) > 0 {
		n, _ := strconv.ParseInt(numbers[0], 10, 32) // Too large a number sorts last.
		place = int(n)
	}
	return place, true
}

const deepsVersion = 2

// DeepsRules describes the Deeps: these same rules with heroes and boons, and no
// retries. It has no levels of its own; package floors makes them from a seed.
func DeepsRules() sim.Rules {
	r := Rules()
	r.Name, r.Title, r.Version, r.Levels = "deeps", "The Deeps", deepsVersion, nil
	r.Seats = []uint8{Pair, sim.MaxSeats}
	r.New = func(setup sim.Setup) (sim.Game, error) { return newGameBy(deepsRulesetFor, setup) }
	return r
}

// DeepsWith is the Deeps for measuring boons: each hero has those of the given names
// from the start, and is offered no other. Game.Deck lists the names.
func DeepsWith(names ...string) sim.Rules {
	r := DeepsRules()
	choose := func(setup sim.Setup) (*ruleset, error) {
		rules, err := deepsRulesetFor(setup)
		if err != nil {
			return nil, err
		}
		all := slices.Concat(rules.deck, rules.combined)
		for _, name := range names {
			i := slices.IndexFunc(all, func(b boon) bool { return boonRows[b].name == name })
			if i < 0 {
				return nil, fmt.Errorf("there is no boon %q", name)
			}
			rules.given = rules.given.and(all[i].set())
		}
		rules.deck, rules.combined = nil, nil
		return rules, nil
	}
	r.New = func(setup sim.Setup) (sim.Game, error) { return newGameBy(choose, setup) }
	return r
}
