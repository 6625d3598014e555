package app

import (
	"cmp"
	"strings"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

// NewGame is a game as the flags or the menu describe it.
type NewGame struct {
	Game games.Game
	// Rules is the version of the rules, or 0 for the newest.
	Rules uint16
	// Seats is how many may play at once, or 0 for as many as the rules allow.
	Seats uint8
	// Seed is nil for a random one.
	Seed *uint64
	// Daily takes the seed from the date.
	Daily bool
	Rank  uint8
	Short bool
	// Difficulty may be cut short, and in either case.
	Difficulty string
	// Levels is a file or a folder, or empty for the built-in ones.
	Levels string
	// Start is the place of a level picked in the menu, or 0. Number is nil unless
	// one was asked for by its number.
	Start  int
	Number *int
}

func (n NewGame) setup() (sim.Setup, error) { return n.setupWith(games.Load) }

func (n NewGame) setupWith(load levelLoader) (_ sim.Setup, err error) {
	seed := games.RandomSeed(n.Game.Name)
	switch {
	case n.Daily && n.Seed != nil:
		return sim.Setup{}, UsageError("today's run has a seed of its own; give --daily or --seed, not both")
	case n.Daily:
		seed = games.DailySeed(time.Now())
	case n.Seed != nil:
		seed = *n.Seed
	}
	setup := sim.Setup{Game: n.Game.Name, Version: cmp.Or(n.Rules, n.Game.Version), Seed: seed}
	if n.Seats == 1 && n.Game.Opposed {
		return setup, Usagef("%s needs two seats or more, as its players are against each other", n.Game.Title)
	}
	if setup.Seats = n.Seats; n.Seats > n.Game.MostSeats(setup.Version) {
		return setup, Usagef("%s is for %d players at most, so it can't have %d seats", n.Game.Title, n.Game.MostSeats(setup.Version), n.Seats)
	}
	if setup.Difficulty, err = n.difficulty(); err != nil {
		return setup, err
	}
	if err := n.checkLadder(setup); err != nil {
		return setup, err
	}
	setup.Rank, setup.Short = n.Rank, n.Short
	switch generated := n.Game.Generate != nil; {
	case n.Levels != "":
		if setup.Levels, err = load(n.Game.Format(), n.Levels); err != nil {
			return setup, err
		}
		if generated {
			setup.Levels = ogre.MarkDrawn(setup.Levels)
		}
	case generated && setup.Version < n.Game.Version:
		return setup, Usagef("new %[1]ss are made only for version %[2]d of the rules; version %[3]d plays saved runs, and --%[1]ss exported under it",
			n.Game.Unit, n.Game.Version, setup.Version)
	default:
		setup.Levels = games.OwnLevels(setup)
	}
	if n.Number != nil {
		if n.Start, err = n.Game.Place(setup.Levels, *n.Number); err != nil {
			return setup, UsageError(err.Error())
		}
	}
	if last := len(setup.Levels); n.Start > last {
		return setup, Usagef("there is no %s %d; the last is %s %d", n.Game.Unit, n.Start, n.Game.Unit, last)
	}
	setup.Start = uint16(n.Start)
	return setup, nil
}

func (n NewGame) difficulty() (string, error) {
	if n.Difficulty == "" {
		return "", nil
	}
	for _, name := range n.Game.Difficulties {
		if typed := Unpasted(n.Difficulty); typed != "" && strings.HasPrefix(strings.ToLower(name), strings.ToLower(typed)) {
			return name, nil
		}
	}
	return "", Usagef("there is no difficulty called %q; try one of %s, or its first letter", n.Difficulty, strings.Join(n.Game.Difficulties, ", "))
}

// checkLadder refuses a rank or a short run that a setup can't have.
func (n NewGame) checkLadder(setup sim.Setup) error {
	flag := map[bool]string{true: "--rank", false: "--short"}[n.Rank > 0]
	switch {
	case n.Rank == 0 && !n.Short:
	case !n.Game.HasLadder(n.Game.Version):
		return Usagef("%s has no ranks and no short run; %s is for the Deeps", n.Game.Title, flag)
	case !n.Game.HasLadder(setup.Version):
		return Usagef("version %d of the rules has no ranks and no short run; leave out %s or --rules", setup.Version, flag)
	case n.Daily:
		return Usagef("the daily run is whole and at rank 0 for everybody; leave out %s or --daily", flag)
	case n.Levels == "" && games.Day(setup) != "":
		return Usagef("seed %d is a daily run's, which is whole and at rank 0 for everybody; leave out %s", setup.Seed, flag)
	case n.Rank > 0 && setup.Difficulty != "" && setup.Difficulty != normal(n.Game):
		return Usagef("the ranks stand above normal, and hard is rank %d; leave out --rank or --difficulty", ogre.HardRank)
	}
	return nil
}

// normal returns a game's usual difficulty, if it has any.
func normal(game games.Game) string {
	if len(game.Difficulties) == 0 {
		return ""
	}
	return game.Difficulties[(len(game.Difficulties)-1)/2]
}
