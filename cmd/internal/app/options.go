package app

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/book"
	"github.com/schloorp/schloorp/tui"
)

// gameOption is a row of a game's page in the menu, and what its value does.
type gameOption struct {
	tui.Option
	apply func(value string, n *NewGame, opts *match.Options)
}

const newRun, todaysRun = "a new one", "today's"

// gameOptions lists those for which the game has more than one value.
func gameOptions(game games.Game, openRank int) []gameOption {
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
	return append(slices.DeleteFunc([]gameOption{{
		tui.Option{Name: "run", Key: 'r', Label: "Which " + game.Daily, Help: "Today's is the same for all. Your one try counts from its first move.", Values: runs, Value: newRun},
		func(value string, n *NewGame, _ *match.Options) { n.Daily = value == todaysRun },
	}, {
		tui.Option{Name: "difficulty", Key: 'i', Label: "Difficulty", Help: "Each has high scores of its own.", Values: difficulties, Value: normal(game)},
		func(value string, n *NewGame, _ *match.Options) { n.Difficulty = value },
	}, {
		tui.Option{Name: "skill", Key: 'm', Label: "Computer's skill", Help: "How well it plays, beside you or in a demo.", Values: slices.Compact(skills), Value: skills[0]},
		func(value string, _ *NewGame, opts *match.Options) { opts.Skill = value },
	}}, func(o gameOption) bool { return len(o.Values) < 2 }), ladderOptions(game, openRank)...)
}

const wholeRun, shortRun = "whole", "short"

// ladderOptions offers the ranks up to one. The first is listed even alone, to tell of the rest.
func ladderOptions(game games.Game, openRank int) []gameOption {
	if !game.HasLadder(game.Version) {
		return nil
	}
	rank := tui.Option{
		Name: "rank", Key: 'u', Label: "Rank", Value: "0", Helps: map[string]string{}, Remarks: map[string]string{},
		Needs: map[string]string{"run": newRun, "difficulty": normal(game)},
	}
	first := fmt.Sprintf("Win a whole run to open rank 1, of %d. Each adds a rule, and points.", ogre.TopRank)
	if openRank > 0 {
		first = fmt.Sprintf("You have opened rank %d. Each adds a rule to those below, and points.", openRank)
	}
	for n, rule := range append([]string{first}, ogre.Ranks()[:openRank]...) {
		value := strconv.Itoa(n)
		rank.Values, rank.Helps[value] = append(rank.Values, value), rule
		if openRank > 0 {
			rank.Remarks[value] = fmt.Sprint(" of ", openRank)
		}
	}
	return []gameOption{{
		tui.Option{
			Name: "length", Key: 'l', Label: "Length", Values: []string{wholeRun, shortRun}, Value: wholeRun, Needs: map[string]string{"run": newRun},
			Helps: map[string]string{wholeRun: "Three regions, and then the ogre.", shortRun: "One region and its guardian, for a lunch break."},
		},
		func(value string, n *NewGame, _ *match.Options) { n.Short = value == shortRun },
	}, {
		rank,
		func(value string, n *NewGame, _ *match.Options) {
			n.Rank = uint8(max(slices.Index(rank.Values, value), 0))
		},
	}}
}

func (m *menus) optionsOf(game string) (all []tui.Option) {
	var runs book.Book
	if g := games.Describe(game); g.HasLadder(g.Version) {
		runs, _ = m.app.store.Book(m.app.name(m.opts.Name)) // Its own page says if it is damaged.
	}
	for _, o := range gameOptions(games.Describe(game), runs.OpenRank()) {
		if slices.Contains(o.Values, todaysRun) && m.app.store.Tried(game, m.app.name(m.opts.Name)) {
			o.Help, o.Remarks = "You have used your try at today's. Another is only practice.", map[string]string{todaysRun: " (your try is used)"}
		}
		all = append(all, o.Option)
	}
	return all
}
