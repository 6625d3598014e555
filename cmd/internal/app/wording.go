package app

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/recordings"
	"github.com/schloorp/schloorp/sim"
)

// standing says in a few words how far a game got.
func standing(game games.Game, s sim.Status) string {
	where := fmt.Sprintf("%s %d", game.Unit, s.Level)
	if game.AsksDifficulty && s.Difficulty != "" {
		where = sim.CleanText(s.Difficulty, len(s.Difficulty))
	}
	switch {
	case s.Rank == 0 || s.Outcome == sim.Lost: // A list's column has no room for all three.
	case s.Outcome == sim.Won:
		where = fmt.Sprint("rank ", s.Rank)
	default:
		where = fmt.Sprintf("rank %d, %s", s.Rank, where)
	}
	if s.Outcome == sim.Won || s.Finished {
		return where + ", " + s.Outcome.String()
	}
	return where
}

func playersOf(names []string) string {
	text := strings.Join(slices.DeleteFunc(slices.Clone(names), func(n string) bool { return n == "" }), " & ")
	return sim.CleanText(text, len(text))
}

// printColumns lines rows up by the cells that they take on a terminal, which
// text/tabwriter gets wrong for wide characters.
func printColumns(w io.Writer, rows [][]string) error {
	widths := map[int]int{}
	for _, row := range rows {
		for i, text := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(text))
		}
	}
	for _, row := range rows {
		var line strings.Builder
		for i, text := range row {
			if widths[i] > 0 {
				line.WriteString(text + strings.Repeat(" ", widths[i]-uniseg.StringWidth(text)+2))
			}
		}
		if _, err := fmt.Fprintln(w, strings.TrimRight(line.String(), " ")); err != nil {
			return err
		}
	}
	return nil
}

// termsOf words a run's length and rank, unless they are the usual ones.
func termsOf(l *recordings.Listing) string {
	var terms []string
	if l.Short {
		terms = append(terms, "a short run")
	}
	if l.Rank > 0 {
		terms = append(terms, fmt.Sprint("at rank ", l.Rank))
	}
	return strings.Join(terms, " ")
}
