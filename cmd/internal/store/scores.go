package store

import (
	"cmp"
	"math"
	"path/filepath"
	"slices"
	"sort"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/disk"
	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/sim"
)

// tableSize is how many scores a table keeps, unless it is a day's.
const tableSize = 10

// Score is one line of a high score table. There is a table for each game, version
// of its rules, set of levels, length and difficulty, and another for the same played by bots.
type Score struct {
	Game       string   `json:"game"`
	Difficulty string   `json:"difficulty,omitzero"`
	Players    []string `json:"players"`
	Bot        bool     `json:"bot"`
	Won        bool     `json:"won"`
	Score      int      `json:"score"`
	Level      int      `json:"level"`
	// Elapsed is the playing time, and Tick the moment in the Recording.
	Elapsed   sim.Tick  `json:"elapsed_ticks"`
	Tick      sim.Tick  `json:"tick"`
	Recording string    `json:"recording"`
	When      time.Time `json:"when"`
	// ID is the same for every result of one game. A row of version 1 has none, nor
	// the rest: it is of Rules 1, and counts as on the levels that were then built in.
	ID    string `json:"id,omitzero"`
	Rules uint16 `json:"rules,omitzero"`
	// Levels is from games.LevelsID, and FirstLevel the name of the first of them.
	Levels     string `json:"levels,omitzero"`
	FirstLevel string `json:"first_level,omitzero"`
	// Day is set in the table of one daily run, which takes each person's first try.
	// Unfinished, from version 3, marks one that has not been played to its end.
	Day        string `json:"day,omitzero"`
	Unfinished bool   `json:"unfinished,omitzero"`
	// Rank and Short are the Deeps'. Ranks share a table, as a rank raises the score.
	Rank  int  `json:"rank,omitzero"`
	Short bool `json:"short,omitzero"`
}

func (s *Store) scores() disk.JSON[[]Score] {
	return disk.JSON[[]Score]{Path: filepath.Join(s.data, "scores.json"), Version: 3}
}

// Scores returns the tables, people's before bots', each with its best first.
func (s *Store) Scores() ([][]Score, error) {
	all, err := s.scores().Load()
	var tables [][]Score
	for all = ranked(all); len(all) > 0; all = all[len(tables[len(tables)-1]):] {
		tables = append(tables, firstTable(all))
	}
	return tables, err
}

// Source is the part of a Score that says which game it came of.
type Source struct {
	ID        string `json:"id"`
	Recording string `json:"recording"`
}

// Source returns that part.
func (s Score) Source() Source { return Source{s.ID, s.Recording} }

// Sources returns that of every score, and is quicker than Scores.
func (s *Store) Sources() ([]Source, error) {
	return disk.JSON[[]Source]{Path: s.scores().Path, Version: s.scores().Version}.Load()
}

// FileScore files a score, and returns its place in its table: from 1, or 0 for
// none. Points add up through a game, so a table takes only the most from one.
// The recording's path is stored in full. A win with no points is ranked by its time.
func (s *Store) FileScore(score Score) (place int, err error) {
	score.When, score.Recording = score.When.UTC().Truncate(time.Second), fullPath(score.Recording)
	err = s.scores().Update(func(all []Score) []Score {
		sameTry := func(s Score) bool {
			return s.Day != "" && s.Day == score.Day && s.Game == score.Game && s.ID == score.ID
		}
		if i := slices.IndexFunc(all, func(s Score) bool { return s.bars(score) }); i < 0 {
			all = ranked(append(slices.DeleteFunc(all, sameTry), score))
		} else if sameTry(all[i]) {
			score = all[i]
		} else {
			return all
		}
		if first := slices.IndexFunc(all, func(s Score) bool { return byTable(s, score) == 0 }); first >= 0 {
			place = 1 + slices.IndexFunc(firstTable(all[first:]), score.sameResult)
		}
		return all
	})
	return place, err
}

// ranked puts the rows in order, table by table, and drops those that have no place.
// It works in place, as a lifetime of dailies is a long list.
func ranked(all []Score) []Score {
	for i := range all {
		all[i].Levels = games.SameLevels(all[i].Levels)
	}
	order := func(a, b Score) int {
		if c := byTable(a, b); c != 0 {
			return c
		}
		return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.pace(), b.pace()))
	}
	// All are in order already, but for a new one at the end.
	if last := len(all) - 1; last > 0 && slices.IsSortedFunc(all[:last], order) {
		newest := all[last]
		all = slices.Insert(all[:last], sort.Search(last, func(i int) bool { return order(all[i], newest) > 0 }), newest)
	} else {
		slices.SortStableFunc(all, order)
	}
	kept, start := all[:0], 0
	for _, score := range all {
		if len(kept) > 0 && byTable(kept[start], score) != 0 {
			start = len(kept)
		}
		// A first try that was dropped would let a second count.
		if table := kept[start:]; (len(table) < tableSize || score.Day != "") && !slices.ContainsFunc(table, score.sameGame) {
			kept = append(kept, score)
		}
	}
	return kept
}

// firstTable returns the first of some ranked rows, and those in its table.
func firstTable(all []Score) []Score {
	n := 1
	for n < len(all) && byTable(all[0], all[n]) == 0 {
		n++
	}
	return all[:n:n]
}

// pace orders results with equal points, the best first. A race that was lost, as
// a daily one may be, comes after every win, and is better the longer it lasted.
func (s Score) pace() int64 {
	if !s.Won && s.Score == 0 {
		return math.MaxInt64 - int64(s.Elapsed)
	}
	return int64(s.Elapsed)
}

func byTable(a, b Score) int {
	switch {
	case a.Bot && !b.Bot:
		return 1
	case b.Bot && !a.Bot:
		return -1
	}
	short := func(s Score) int {
		if s.Short {
			return 1
		}
		return 0
	}
	return cmp.Or(cmp.Compare(a.Game, b.Game), cmp.Compare(max(b.Rules, 1), max(a.Rules, 1)), cmp.Compare(a.Levels, b.Levels),
		cmp.Compare(b.Day, a.Day), cmp.Compare(short(a), short(b)), cmp.Compare(a.Difficulty, b.Difficulty))
}

// sameGame goes by the recording, or by the result, for rows that have no ID.
func (s Score) sameGame(other Score) bool {
	if s.ID != "" && other.ID != "" {
		return s.ID == other.ID
	}
	return s.Score > 0 && s.Recording != "" && s.Recording == other.Recording || s.sameResult(other)
}

func (s Score) sameResult(other Score) bool {
	return s.Tick == other.Tick && s.Score == other.Score && s.Elapsed == other.Elapsed && slices.EqualFunc(s.Players, other.Players, sim.SameName)
}

// Names reports whether somebody is among the Players.
func (s Score) Names(name string) bool {
	return slices.ContainsFunc(s.Players, func(other string) bool { return sim.SameName(name, other) })
}
