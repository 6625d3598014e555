package main

import (
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/schloorp/schloorp/cmd/internal/app"
	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/match"
)

const bestSkill = "perfect"

// skillsOf lists the skills of some games, the best first.
func skillsOf(list ...games.Game) []string {
	names := []string{bestSkill}
	for _, game := range list {
		for _, skill := range game.Skills {
			if !slices.Contains(names, skill.Name) {
				names = append(names, skill.Name)
			}
		}
	}
	return names
}

// skillFlag takes any game's skills, as a guest doesn't yet know its game.
func skillFlag(flags *pflag.FlagSet, opts *match.Options) {
	names := skillsOf(games.List()...)
	choices := strings.Join(names, ", ")
	flags.Func("skill", "with --bot, play as well as `NAME`: "+choices+"; in Ogre's Lair and the Deeps", func(text string) error {
		if opts.Skill = strings.ToLower(app.Unpasted(text)); !slices.Contains(names, opts.Skill) {
			return app.Usagef("there is no skill called %q; try one of %s", text, choices)
		}
		return nil
	})
}

// checkSkill refuses a skill that would have no effect on a new game.
func checkSkill(game games.Game, opts *match.Options) error {
	switch names := skillsOf(game); {
	case opts.Skill == "":
	case !slices.Contains(names, opts.Skill):
		return app.Usagef("%s has no skill called %q; it has %s", game.Title, opts.Skill, strings.Join(names, ", "))
	case !opts.Bot():
		return app.Usagef("--skill is the computer's, so it needs --bot")
	}
	return nil
}
