package app

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/recordings"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/cmd/internal/words"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
)

// Scores prints the high scores.
func (a *App) Scores(asJSON bool) error {
	if err := a.begin(); err != nil {
		return err
	}
	if a.settle(); asJSON {
		return a.printScoreLines()
	}
	tables, err := a.listedScores()
	if err != nil {
		return err
	}
	if len(tables) == 0 {
		_, err = fmt.Fprintln(a.Stdout, "There are no high scores yet.")
		return err
	}
	for _, table := range describeScores(tables) {
		fmt.Fprintln(a.Stdout, table.Title)
		var rows [][]string
		for place, s := range table.Scores {
			rows = append(rows, []string{fmt.Sprintf("%3d.", place+1), s.Points, s.Time, s.Players, s.Standing, cmp.Or(a.shortName(s.Recording), "(no recording)")})
		}
		if err := printColumns(a.Stdout, rows); err != nil {
			return err
		}
		fmt.Fprintln(a.Stdout)
	}
	_, err = fmt.Fprintf(a.Stdout, "To watch one: schloorp replay FILE\nThey are kept in %s\n", words.Argument(a.store.RecordingsDir()))
	return err
}

// dailiesShown is the days for which a daily run's table is listed. The JSON has all.
const dailiesShown = 7

// listedScores returns the tables that are shown, with each recording where it now is.
func (a *App) listedScores() ([][]store.Score, error) {
	all, err := a.store.Scores()
	var tables [][]store.Score
	for _, table := range all {
		if table[0].Day == "" || time.Since(table[0].When) <= dailiesShown*24*time.Hour {
			tables = append(tables, slices.Clone(table)) // which lets the rest be freed
		}
	}
	library := recordings.Scan(context.Background(), a.store)
	for _, table := range tables {
		for i := range table {
			table[i].Recording = library.Find(table[i].Source())
		}
	}
	return tables, err
}

// printScoreLines prints every score. One whose recording has gone says where that was.
func (a *App) printScoreLines() error {
	tables, err := a.store.Scores()
	if err != nil {
		return err
	}
	library, out := recordings.Scan(context.Background(), a.store), bufio.NewWriter(a.Stdout)
	for _, table := range tables {
		for _, score := range table {
			score.Recording = cmp.Or(library.Find(score.Source()), score.Recording)
			if err := json.NewEncoder(out).Encode(score); err != nil {
				return err
			}
		}
	}
	return out.Flush()
}

// describeScores puts the tables in the order of the menu, with the bots' last.
func describeScores(tables [][]store.Score) []tui.ScoreTable {
	place := func(s store.Score) []int {
		game := slices.IndexFunc(games.List(), func(g games.Game) bool { return g.Name == s.Game })
		if s.Bot {
			game += len(games.List())
		}
		return []int{game, min(len(otherTerms(s)), 1), slices.Index(games.Describe(s.Game).Difficulties, s.Difficulty)}
	}
	slices.SortStableFunc(tables, func(a, b []store.Score) int { return slices.Compare(place(a[0]), place(b[0])) })

	var all []tui.ScoreTable
	for _, scores := range tables {
		game := games.Describe(scores[0].Game)
		table := tui.ScoreTable{Title: game.Title}
		if d := scores[0].Difficulty; d != "" {
			table.Title += ", " + sim.CleanText(d, len(d))
		}
		if table.Title += otherTerms(scores[0]); scores[0].Bot {
			table.Title += " (by or with the computer)"
		}
		for _, s := range scores {
			table.Scores = append(table.Scores, describeScore(game, s))
		}
		all = append(all, table)
	}
	return all
}

// otherTerms names what sets a table apart from that of a plain new game, if anything.
func otherTerms(s store.Score) (terms string) {
	game := games.Describe(s.Game)
	if game.New == nil {
		return ""
	}
	if rules := max(s.Rules, 1); rules != game.Version {
		terms = fmt.Sprint(", rules ", rules)
	}
	if s.Short {
		terms += ", short"
	}
	switch {
	case s.Day != "":
		terms += ", the " + game.Daily + " of " + sim.CleanText(s.Day, len(time.DateOnly))
	case game.Levels == nil && s.Levels == "":
	case game.Levels != nil && s.Levels == games.LevelsID(sim.Setup{Game: s.Game, Levels: game.Levels.Builtin()}):
	case s.Levels == "":
		terms += ", the first " + game.Unit + "s"
	default:
		terms += fmt.Sprintf(", from %s (%.4s)", sim.CleanText(s.FirstLevel, 24), sim.CleanText(s.Levels, 16))
	}
	return terms
}

func describeScore(game games.Game, s store.Score) tui.Score {
	status := sim.Status{Level: s.Level}
	if s.Difficulty == normal(game) {
		status.Rank = s.Rank
	}
	if s.Won {
		status.Outcome = sim.Won
	} else if game.Ranking == sim.ByTime && !s.Unfinished {
		status.Outcome, status.Finished = sim.Lost, true
	}
	shown := tui.Score{
		Points: strconv.Itoa(s.Score), Time: s.Elapsed.Clock(), Players: cmp.Or(playersOf(s.Players), "nobody"),
		Standing: standing(game, status), When: s.When.Local(),
		Recording: sim.CleanText(s.Recording, len(s.Recording)),
	}
	if s.Unfinished {
		shown.Standing += ", left"
	}
	if s.Score == 0 && (s.Won || game.Ranking == sim.ByTime) {
		// This is a race: tenths count, and the replay opens at the starting gun.
		shown.Points, shown.From = "", s.Tick-min(s.Elapsed, s.Tick)
		shown.Time += fmt.Sprint(".", s.Elapsed%sim.TicksPerSecond*10/sim.TicksPerSecond)
	}
	return shown
}
