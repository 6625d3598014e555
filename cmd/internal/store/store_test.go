package store

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/test/fixture"
	"github.com/schloorp/schloorp/sim"
)

var threeLevels = sim.Setup{Game: "wanderer", Levels: []sim.Level{{Text: "a"}, {Text: "b"}, {Text: "c"}}}

func TestGoldenFiles(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the golden scores hold a Unix path")
	}
	s := At(t.TempDir())
	fixture.Must(t, file(s, Score{
		Game: "monsta", Difficulty: "Expert", Players: []string{"Ann", "Bob"}, Won: true, Score: 900, Level: 1,
		Elapsed: 600, Tick: 720, Recording: "/games/one.schloorp", When: time.Date(2001, 2, 3, 4, 5, 6, 7, time.UTC),
		ID: "000000000000feed-1", Rules: 2, Day: "2001-02-03", Unfinished: true,
	}))
	fixture.Must(t, s.Reach(threeLevels, 2))
	fixture.Must(t, s.RememberAddress("den.local:7447"))
	for _, file := range []string{s.scores().Path, s.progress().Path, s.addresses().Path} {
		fixture.Golden(t, file)
	}
}

func TestScoresOfVersionOneKeepTheirRows(t *testing.T) {
	s := At(t.TempDir())
	fixture.Write(t, s.scores().Path, fixture.Contents(t, "testdata/scores-1.json"))
	fixture.Must(t, file(s, Score{ID: "a", Game: "monsta", Rules: 1, Difficulty: "Expert", Score: 5}))
	if got := points(t, s); got != "[[900 5]]" || !strings.Contains(fixture.Contents(t, s.scores().Path), `"version": 3`) {
		t.Error(got)
	}
}

func TestADailyOfVersionTwoIsStillSomebodysFirstTry(t *testing.T) {
	s := At(t.TempDir())
	fixture.Write(t, s.scores().Path, fixture.Contents(t, "testdata/scores-2.json"))
	for name, points := range map[string]int{"BOB": 1, "Cy": 2} {
		fixture.Must(t, file(s, Score{ID: name, Game: "monsta", Rules: 2, Difficulty: "Novice", Day: "2001-02-03", Players: []string{name}, Score: points}))
	}
	if got := points(t, s); got != "[[900] [2]]" {
		t.Error(got)
	}
}

func TestGoldenTriesAndUnfiled(t *testing.T) {
	s := At(t.TempDir())
	m := &Milestone{Setup: &sim.Setup{Game: "deeps"}, ID: 0xfeed, Tick: 720, When: time.Date(2001, 2, 3, 4, 5, 6, 0, time.UTC), Result: Credit{People: []string{"Ann"}}}
	for day, early := range map[string]bool{"2001-02-03": false, "2001-02-04": true} {
		_, err := s.useTries(m, day, early)
		fixture.Must(t, err)
	}
	fixture.Golden(t, s.tries().Path)
	note := s.newUnfiled(m)
	note.Recording, note.name = "/games/one.schloorp", "unfiled.json"
	fixture.Must(t, note.save())
	fixture.Golden(t, note.file().Path)
	if got := s.Unfiled(); len(got) != 1 || *got[0] != *note {
		t.Errorf("it reads as %+v", got)
	}
}

func TestOpenFollowsTheXDGVariablesAndCreatesNothing(t *testing.T) {
	dir := t.TempDir()
	for _, kind := range []string{"CONFIG", "DATA", "STATE"} {
		t.Setenv("XDG_"+kind+"_HOME", filepath.Join(dir, kind))
	}
	s, err := Open()
	fixture.Must(t, err)
	_, err = s.Scores()
	fixture.Must(t, err)
	for kind, path := range map[string]string{"CONFIG": s.SettingsFile(), "DATA": s.RecordingsDir(), "STATE": s.seatsDir()} {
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
	fixture.Must(t, err)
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
		fixture.Must(t, file(s, score))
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
		fixture.Must(t, err)
		places = append(places, place)
	}
	if got := fmt.Sprint(places); got != "[1 1 2 4 5 6 7 8 9 10 0 2]" {
		t.Error(got)
	}
}

func TestOneGameTakesOneLineOfATable(t *testing.T) {
	s := At(t.TempDir())
	for _, score := range []Score{{Score: 1, Recording: "host"}, {Score: 5, Recording: "host"}, {Score: 5, Recording: "guest"}} {
		fixture.Must(t, file(s, score))
	}
	if got := points(t, s); got != "[[5]]" {
		t.Error(got)
	}
}

func TestEveryTimedWinCountsAndTheQuickestLeads(t *testing.T) {
	s := At(t.TempDir())
	fixture.Must(t, file(s, Score{Won: true, Elapsed: 900, Recording: "evening"}))
	fixture.Must(t, file(s, Score{Won: true, Elapsed: 600, Recording: "evening"}))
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
		``:                                "empty",
		`{}`:                              "damaged",
		`{"version": 4, "entries": 7}`:    "newer",
	} {
		s := At(t.TempDir())
		fixture.Write(t, s.scores().Path, text)
		if err := file(s, Score{}); err == nil || !strings.Contains(err.Error(), want) || fixture.Contents(t, s.scores().Path) != text {
			t.Errorf("%s: got %v, want %q and no change", text, err, want)
		}
	}
}

func TestProgressIsKeptForEachSetOfLevels(t *testing.T) {
	s := At(t.TempDir())
	fixture.Must(t, s.Reach(threeLevels, 3))
	fixture.Must(t, s.Reach(threeLevels, 2))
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
		fixture.Must(t, s.RememberAddress(address))
	}
	if got, err := s.RecentAddresses(); err != nil || !slices.Equal(got, strings.Fields("d f e c b")) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAScoreIsSavedWhileTheTableIsBeingRead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := At(t.TempDir())
		fixture.Must(t, file(s, Score{ID: "a", Score: 1}))
		fixture.HoldOpen(t, s.scores().Path, time.Second/2)
		fixture.Must(t, file(s, Score{ID: "b", Score: 2}))
		if got := points(t, s); got != "[[2 1]]" {
			t.Error(got)
		}
	})
}

func TestAGameIsOneRowHoweverOftenItIsFiled(t *testing.T) {
	s := At(t.TempDir())
	fixture.Must(t, file(s, Score{Score: 1, Recording: "of version 1"}))
	for n := range 12 {
		fixture.Must(t, file(s, Score{ID: "a", Rules: 1, Score: 10 + n, Recording: fmt.Sprint("rejoin ", n)}))
	}
	for _, other := range []Score{{ID: "b", Rules: 2, Score: 2}, {ID: "c", Rules: 1, Levels: "mine", Score: 3}} {
		fixture.Must(t, file(s, other))
	}
	if got := points(t, s); got != "[[2] [21 1] [3]]" {
		t.Error(got)
	}
}

func TestWithNoHomeNothingGoesUnderTheRoot(t *testing.T) {
	for _, variable := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"} {
		t.Setenv(variable, "")
	}
	if s, err := Open(); err == nil || !strings.Contains(err.Error(), "HOME") {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestNoDailyIsDroppedHoweverManyThereAre(t *testing.T) {
	s := At(t.TempDir())
	rows := make([]Score, 12_000)
	for i := range rows {
		rows[i] = Score{ID: fmt.Sprint(i), Day: fmt.Sprint(i / 12), Players: []string{fmt.Sprint(i)}, Recording: strings.Repeat("long/", 30)}
	}
	fixture.Must(t, s.scores().Save(rows))
	fixture.Must(t, file(s, Score{ID: "new", Score: 1}))
	tables, err := s.Scores()
	if size := len(fixture.Contents(t, s.scores().Path)); err != nil || len(slices.Concat(tables...)) != len(rows)+1 || size < 4<<20 {
		t.Errorf("%d bytes read as %d rows, %v", size, len(slices.Concat(tables...)), err)
	}
}
