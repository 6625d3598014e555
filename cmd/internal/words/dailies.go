package words

import (
	"errors"
	"fmt"

	"github.com/schloorp/schloorp/cmd/internal/dailies"
	"github.com/schloorp/schloorp/cmd/internal/store"
)

// Shared says how many dailies are on their way, and why any is not.
func Shared(count int, leftOut error) string {
	switch {
	case count == 0 && leftOut != nil:
		return fmt.Sprintf("No daily was shared: %v.", leftOut)
	case count == 0:
		return "You have no daily run of the Deeps from this week to share."
	case leftOut != nil:
		return fmt.Sprintf("Sharing %d of your dailies; %v.", count, leftOut)
	case count == 1:
		return "Sharing your one daily of this week."
	}
	return fmt.Sprintf("Sharing your %d dailies of this week.", count)
}

// Checked says what came of playing a friend's daily again.
func Checked(from string, run store.Score, err error) string {
	if refusal, ok := errors.AsType[*dailies.Refusal](err); ok {
		run.Day = refusal.Day
	}
	what := from + "'s daily"
	if run.Day != "" {
		what += " of " + dailies.DayName(run.Day)
	}
	if err != nil {
		return fmt.Sprintf("%s is refused: %v.", what, err)
	}
	return fmt.Sprintf("%s checks out: %s, %d points.", what, Fate(run), run.Score)
}

// Fate says in a few words how a run of the Deeps went.
func Fate(run store.Score) string {
	switch {
	case run.Won:
		return "won"
	case run.Unfinished:
		return fmt.Sprint("left on floor ", run.Level)
	}
	return fmt.Sprint("fell on floor ", run.Level)
}
