package store

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
)

var update = flag.Bool("update", false, "make the golden files that are missing")

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.WriteFile(path, []byte(text), 0o600))
}

func contents(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func matchGolden(t *testing.T, path string) {
	t.Helper()
	golden := filepath.Join("testdata", filepath.Base(path))
	// People have files like it. A new format gets a new one, once this has been renamed and kept.
	if _, err := os.Stat(golden); os.IsNotExist(err) && *update {
		write(t, golden, contents(t, path))
	}
	if got := contents(t, path); got != contents(t, golden) {
		t.Errorf("%s has changed to:\n%s", golden, got)
	}
}

var threeLevels = sim.Setup{Game: "wanderer", Levels: []sim.Level{{Text: "a"}, {Text: "b"}, {Text: "c"}}}

func TestGoldenFiles(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the golden scores hold a Unix path")
	}
	s := At(t.TempDir())
	must(t, file(s, Score{
		Game: "monsta", Difficulty: "Expert", Players: []string{"Ann", "Bob"}, Won: true, Score: 900, Level: 1,
		Elapsed: 600, Tick: 720, Recording: "/games/one.schloorp", When: time.Date(2001, 2, 3, 4, 5, 6, 7, time.UTC),
		ID: "000000000000feed-1", Rules: 2, Day: "2001-02-03",
	}))
	must(t, s.Reach(threeLevels, 2))
	must(t, s.RememberAddress("den.local:7447"))
	for _, file := range []string{string(s.scores()), string(s.progress()), string(s.addresses())} {
		matchGolden(t, file)
	}
}

func TestScoresOfVersionOneKeepTheirRows(t *testing.T) {
	s := At(t.TempDir())
	write(t, string(s.scores()), contents(t, "testdata/scores-1.json"))
	must(t, file(s, Score{ID: "a", Game: "monsta", Rules: 1, Difficulty: "Expert", Score: 5}))
	if got := points(t, s); got != "[[900 5]]" || !strings.Contains(contents(t, string(s.scores())), `"version": 2`) {
		t.Error(got)
	}
}

func TestOpenFollowsTheXDGVariablesAndCreatesNothing(t *testing.T) {
	dir := t.TempDir()
	for _, kind := range []string{"CONFIG", "DATA", "STATE"} {
		t.Setenv("XDG_"+kind+"_HOME", filepath.Join(dir, kind))
	}
	s, err := Open()
	must(t, err)
	_, err = s.Settings()
	must(t, err)
	for kind, path := range map[string]string{"CONFIG": s.SettingsFile(), "DATA": s.RecordingsDir(), "STATE": s.SeatsDir()} {
		if filepath.Dir(path) != filepath.Join(dir, kind, "schloorp") {
			t.Errorf("%s is not under XDG_%s_HOME", path, kind)
		}
	}
	if made, _ := os.ReadDir(dir); len(made) > 0 {
		t.Errorf("made %v", made)
	}
}

func file(s *Store, score Score) error {
	_, err := s.FileScore(score)
	return err
}

func points(t *testing.T, s *Store) string {
	t.Helper()
	tables, err := s.Scores()
	must(t, err)
	all := make([][]int, len(tables))
	for i, table := range tables {
		for _, score := range table {
			all[i] = append(all[i], score.Score)
		}
	}
	return fmt.Sprint(all)
}

func TestScoresAreKeptByDifficultyWithBotsApart(t *testing.T) {
	s := At(t.TempDir())
	for _, score := range []Score{
		{Game: "monsta", Difficulty: "Expert", Bot: true, Score: 9},
		{Game: "monsta", Difficulty: "Expert", Score: 1},
		{Game: "monsta", Difficulty: "Novice", Score: 3},
		{Game: "monsta", Difficulty: "Expert", Score: 2},
	} {
		must(t, file(s, score))
	}
	if got := points(t, s); got != "[[2 1] [3] [9]]" {
		t.Error(got)
	}
}

func TestAScoreIsToldItsPlace(t *testing.T) {
	s := At(t.TempDir())
	var places []int
	for _, points := range []int{20, 30, 25, 19, 18, 17, 16, 15, 14, 13, 12, 26} {
		place, err := s.FileScore(Score{Score: points})
		must(t, err)
		places = append(places, place)
	}
	if got := fmt.Sprint(places); got != "[1 1 2 4 5 6 7 8 9 10 0 2]" {
		t.Error(got)
	}
}

func TestOneGameTakesOneLineOfATable(t *testing.T) {
	s := At(t.TempDir())
	for _, score := range []Score{{Score: 1, Recording: "host"}, {Score: 5, Recording: "host"}, {Score: 5, Recording: "guest"}} {
		must(t, file(s, score))
	}
	if got := points(t, s); got != "[[5]]" {
		t.Error(got)
	}
}

func TestEveryTimedWinCountsAndTheQuickestLeads(t *testing.T) {
	s := At(t.TempDir())
	must(t, file(s, Score{Won: true, Elapsed: 900, Recording: "evening"}))
	must(t, file(s, Score{Won: true, Elapsed: 600, Recording: "evening"}))
	if tables, err := s.Scores(); err != nil || len(tables[0]) != 2 || tables[0][0].Elapsed != 600 {
		t.Errorf("got %v, %v", tables, err)
	}
}

func TestWritersAtOnceLoseNothingAndTheBestTenStay(t *testing.T) {
	dir := t.TempDir()
	var writers sync.WaitGroup
	for n := range 12 {
		writers.Go(func() {
			if err := file(At(dir), Score{Score: n}); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	if got := points(t, At(dir)); got != "[[11 10 9 8 7 6 5 4 3 2]]" {
		t.Error(got)
	}
}

func TestADamagedOrNewerFileIsNeverOverwritten(t *testing.T) {
	for text, want := range map[string]string{
		`{"version": 1, "entries": [{"ga`: "damaged",
		`{"version": 1, "entries": 7}`:    "damaged",
		`{}`:                              "damaged",
		`{"version": 3, "entries": 7}`:    "newer",
	} {
		s := At(t.TempDir())
		write(t, string(s.scores()), text)
		if err := file(s, Score{}); err == nil || !strings.Contains(err.Error(), want) || contents(t, string(s.scores())) != text {
			t.Errorf("%s: got %v, want %q and no change", text, err, want)
		}
	}
}

func TestProgressIsKeptForEachSetOfLevels(t *testing.T) {
	s := At(t.TempDir())
	must(t, s.Reach(threeLevels, 3))
	must(t, s.Reach(threeLevels, 2))
	for want, levels := range map[Progress][]sim.Level{
		{Last: 2, Furthest: 3}: threeLevels.Levels,
		{Last: 2, Furthest: 2}: threeLevels.Levels[:2],
		{Last: 1, Furthest: 1}: threeLevels.Levels[1:],
	} {
		if got, err := s.Progress(sim.Setup{Game: "wanderer", Levels: levels}); err != nil || got != want {
			t.Errorf("got %+v, %v; want %+v", got, err, want)
		}
	}
}

func TestRecentAddressesAreFewAndNewestFirst(t *testing.T) {
	s := At(t.TempDir())
	for _, address := range strings.Fields("a b c d e f d") {
		must(t, s.RememberAddress(address))
	}
	if got, err := s.RecentAddresses(); err != nil || !slices.Equal(got, strings.Fields("d f e c b")) {
		t.Errorf("got %v, %v", got, err)
	}
}
