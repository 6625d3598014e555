package store

import (
	"path/filepath"
	"slices"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/disk"
	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/sim"
)

// ClockSlack lets a guest play the daily run of a host for whom midnight came first.
const ClockSlack = 10 * time.Minute

// try is the game in which somebody first saw a daily run, at any difficulty.
type try struct {
	Player string `json:"player"`
	// Game is empty if that was before its day, so that no game counts.
	Game string `json:"game,omitzero"`
}

// tries go by the game's name and the day.
func (s *Store) tries() disk.JSON[map[string][]try] {
	return disk.JSON[map[string][]try]{Path: filepath.Join(s.data, "tries.json"), Version: 1}
}

func tryOf(tries []try, player string) int {
	return slices.IndexFunc(tries, func(t try) bool { return sim.SameName(t.Player, player) })
}

// Tried reports whether somebody has used their try at a game's run of today.
func (s *Store) Tried(game, player string) bool {
	all, _ := s.tries().Load() // A damaged file is reported when it is written to.
	return tryOf(all[game+"/"+time.Now().UTC().Format(time.DateOnly)], player) >= 0
}

// useTries notes who has now seen a daily run, and reports whether this game is the first
// try of every person who has a real part in it.
func (s *Store) useTries(m *Milestone, day string, early bool) (first bool, err error) {
	key, game := m.Setup.Game+"/"+day, m.id()
	if early {
		game = ""
	}
	err = disk.UpdateMap(s.tries(), func(all map[string][]try) {
		for _, name := range slices.Concat(m.Result.People, m.Result.Movers) {
			if tryOf(all[key], name) < 0 {
				all[key] = append(all[key], try{name, game})
			}
		}
		first = !early && !slices.ContainsFunc(m.Result.People, func(name string) bool { return all[key][tryOf(all[key], name)].Game != game })
	})
	return first, err
}

// keepDaily files a daily run in its day's table from its first move on, so that it counts
// however it is left.
func (r *Results) keepDaily(before, m *Milestone) {
	day, st := games.Day(*m.Setup), m.Game.Status()
	begun := func(m *Milestone) bool { return m != nil && (m.Begun || m.Game.Status().Finished) }
	switch {
	case day == "" || !m.Result.Here && !m.Seated || !begun(m) || before != nil && before.Game.Status().Finished:
		return
	case m.Rules.Ranking == sim.ByTime && st.Level > 1:
		return // Only a game's first race is the day's, and unseen.
	}
	score, early := m.score(), day > m.When.Add(ClockSlack).UTC().Format(time.DateOnly)
	score.Day, score.Unfinished = day, !st.Finished
	r.keep("daily result", func() error {
		counts, err := r.store.useTries(m, day, early)
		if counts && err == nil && m.Result.Here {
			var place int
			place, err = r.store.FileScore(score)
			counts = place > 0
		}
		switch news := !r.spent || st.Finished; {
		case err != nil || !news || len(m.Result.People) == 0:
		case early:
			r.say("This is the run for " + day + ", which is yet to come. It goes in no day's table.")
		case !counts:
			r.say("Only a first try counts in the table for " + day + ". This is not one.")
		case st.Finished || !begun(before):
			r.say("This try counts in the table for " + day + ".")
		}
		r.spent = err == nil && !counts
		return err
	})
}

// bars reports whether a row in a day's table keeps a new one out. A try is one row, which
// only goes forward. Rows tell of tries from before tries.json, and of the computer's.
func (s Score) bars(newer Score) bool {
	switch {
	case s.Day == "" || s.Day != newer.Day || s.Game != newer.Game:
		return false
	case s.ID == newer.ID:
		return !s.Unfinished || s.Tick > newer.Tick
	case s.Bot || newer.Bot:
		return byTable(s, newer) == 0 && slices.EqualFunc(s.Players, newer.Players, sim.SameName)
	}
	return slices.ContainsFunc(newer.Players, s.Names)
}
