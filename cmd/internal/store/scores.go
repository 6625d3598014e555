package store

import (
	"cmp"
	"math"
	"path/filepath"
	"slices"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/disk"
	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/sim"
)

// tableSize is how many scores a table keeps.
const tableSize = 10

// Score is one line of a high score table. There is a table for each game, version
// of its rules, set of levels and difficulty, and another for the same played by bots.
type Score struct {
	Game       string   `json:"game"`
	Difficulty string   `json:"difficulty,omitempty"`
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
	ID    string `json:"id,omitempty"`
	Rules uint16 `json:"rules,omitempty"`
	// Levels is from games.LevelsID, and FirstLevel the name of the first of them.
	Levels     string `json:"levels,omitempty"`
	FirstLevel string `json:"first_level,omitempty"`
	// Day is set in the table of one daily run, which takes each team's first try.
	Day string `json:"day,omitempty"`
}

func (s *Store) scores() disk.JSON[[]Score] {
	return disk.JSON[[]Score]{Path: filepath.Join(s.data, "scores.json"), Version: 2}
}

// Scores returns the tables, people's before bots', each with its best first.
func (s *Store) Scores() ([][]Score, error) {
	all, err := s.scores().Load()
	return tables(all), err
}

// FileScore files a score, and returns its place in its table: from 1, or 0 for
// none. Points add up through a game, so a table takes only the most from one.
// The recording's path is stored in full. A win with no points is ranked by its time.
func (s *Store) FileScore(score Score) (place int, err error) {
	score.When = score.When.UTC().Truncate(time.Second)
	if score.Recording != "" {
		if full, err := filepath.Abs(score.Recording); err == nil {
			score.Recording = full
		}
	}
	err = s.scores().Update(func(all []Score) []Score {
		if slices.ContainsFunc(all, score.sameTry) {
			return all
		}
		kept := tables(append(all, score))
		for _, table := range kept {
			if byTable(table[0], score) == 0 {
				place = 1 + slices.IndexFunc(table, score.sameResult)
			}
		}
		return slices.Concat(kept...)
	})
	return place, err
}

func tables(all []Score) [][]Score {
	for i := range all {
		all[i].Levels = games.SameLevels(all[i].Levels)
	}
	slices.SortStableFunc(all, func(a, b Score) int {
		return cmp.Or(byTable(a, b), cmp.Compare(b.Score, a.Score), cmp.Compare(a.pace(), b.pace()))
	})
	var tables [][]Score
	for i, score := range all {
		if i == 0 || byTable(all[i-1], score) != 0 {
			tables = append(tables, nil)
		}
		if table := &tables[len(tables)-1]; len(*table) < tableSize && !slices.ContainsFunc(*table, score.sameGame) {
			*table = append(*table, score)
		}
	}
	return tables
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
	return cmp.Or(cmp.Compare(a.Game, b.Game), cmp.Compare(max(b.Rules, 1), max(a.Rules, 1)), cmp.Compare(a.Levels, b.Levels),
		cmp.Compare(b.Day, a.Day), cmp.Compare(a.Difficulty, b.Difficulty))
}

// sameGame goes by the recording, or by the result, for rows that have no ID.
func (s Score) sameGame(other Score) bool {
	if s.ID != "" && other.ID != "" {
		return s.ID == other.ID
	}
	return s.Score > 0 && s.Recording != "" && s.Recording == other.Recording || s.sameResult(other)
}

func (s Score) sameResult(other Score) bool {
	return s.Tick == other.Tick && s.Score == other.Score && s.Elapsed == other.Elapsed && slices.Equal(s.Players, other.Players)
}
