package store

import (
	"slices"
	"testing"
)

func TestOnlyATeamsFirstTryCountsInADaysTable(t *testing.T) {
	s := &Store{data: t.TempDir()}
	for i, try := range []struct {
		day     string
		players []string
		place   int
	}{
		{"2031-03-09", []string{"Ann", "Bob"}, 1},
		{"2031-03-09", []string{"Bob", "Ann"}, 0},
		{"2031-03-09", []string{"Ann"}, 1},
		{"2031-03-10", []string{"Ann", "Bob"}, 1},
	} {
		place, err := s.FileScore(Score{Game: "deeps", Day: try.day, Players: try.players, Score: 100 * (i + 1)})
		if must(t, err); place != try.place {
			t.Errorf("try %d took place %d, want %d", i+1, place, try.place)
		}
	}
	tables, err := s.Scores()
	if must(t, err); len(tables) != 2 || len(slices.Concat(tables...)) != 3 {
		t.Errorf("the tables are %+v", tables)
	}
}
