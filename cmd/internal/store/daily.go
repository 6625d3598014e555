package store

import (
	"slices"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/sim"
)

// keepDaily files a daily run in its day's table as it ends, if it is these
// players' first try to do so.
func (r *Results) keepDaily(before, m *Milestone) {
	if !m.Game.Status().Finished || before == nil || before.Game.Status().Finished || games.Day(*m.Setup) == "" {
		return
	}
	score := m.score()
	if m.Rules.Ranking == sim.ByTime && score.Level > 1 {
		return // Only a sitting's first race is the day's, and unseen.
	}
	score.Day = games.Day(*m.Setup)
	place, err := r.store.FileScore(score)
	r.complain("save the score", err)
	switch {
	case err != nil || score.Bot:
	case place > 0:
		r.say("This try counts in the table for " + score.Day + ".")
	default:
		r.say("Only your first try counts in the table for " + score.Day + ".")
	}
}

// sameTry reports whether two rows are one team's tries at one daily run.
func (s Score) sameTry(other Score) bool {
	return s.Day != "" && byTable(s, other) == 0 &&
		len(s.Players) == len(other.Players) && !slices.ContainsFunc(s.Players, func(name string) bool {
		return !slices.ContainsFunc(other.Players, func(theirs string) bool { return sim.SameName(name, theirs) })
	})
}
