package app

import (
	"slices"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/tui"
)

// gameOption is a row of a game's page in the menu, and what its value does.
type gameOption struct {
	tui.Option
	apply func(value string, n *NewGame, opts *match.Options)
}

const newRun, todaysRun = "a new one", "today's"

// gameOptions lists those for which the game has more than one value.
func gameOptions(game games.Game) []gameOption {
	difficulties, skills := game.Difficulties, []string{"perfect"}
	if game.AsksDifficulty {
		difficulties = nil
	}
	for _, skill := range game.Skills {
		skills = append(skills, skill.Name)
	}
	var runs []string
	if game.Daily != "" {
		runs = []string{newRun, todaysRun}
	}
	var normal string
	if len(difficulties) > 0 {
		normal = difficulties[(len(difficulties)-1)/2]
	}
	return slices.DeleteFunc([]gameOption{{
		tui.Option{Name: "run", Key: 'r', Label: "Which " + game.Daily, Help: "Today's is the same for all. Your one try counts from its first move.", Values: runs, Value: newRun},
		func(value string, n *NewGame, _ *match.Options) { n.Daily = value == todaysRun },
	}, {
		tui.Option{Name: "difficulty", Key: 'i', Label: "Difficulty", Help: "Each has high scores of its own.", Values: difficulties, Value: normal},
		func(value string, n *NewGame, _ *match.Options) { n.Difficulty = value },
	}, {
		tui.Option{Name: "skill", Key: 'm', Label: "Computer's skill", Help: "How well it plays, beside you or in a demo.", Values: slices.Compact(skills), Value: skills[0]},
		func(value string, _ *NewGame, opts *match.Options) { opts.Skill = value },
	}}, func(o gameOption) bool { return len(o.Values) < 2 })
}

func (m *menus) optionsOf(game string) (all []tui.Option) {
	for _, o := range gameOptions(games.Describe(game)) {
		if slices.Contains(o.Values, todaysRun) && m.app.store.Tried(game, m.app.name(m.opts.Name)) {
			o.Help, o.Remarks = "You have used your try at today's. Another is only practice.", map[string]string{todaysRun: " (your try is used)"}
		}
		all = append(all, o.Option)
	}
	return all
}
