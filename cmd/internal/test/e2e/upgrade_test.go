package e2e

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestOldRecordingsVerifyToTheirOwnResults(t *testing.T) {
	inEachHome(t, func(t *testing.T, release string) {
		t.Parallel()
		o := newOldHome(t, release)
		files, err := os.ReadDir(o.path(recordingsDir))
		if o.must(err); len(files) != len(o.recordings()) {
			t.Errorf("there are %d recordings, and results for %d", len(files), len(o.recordings()))
		}
		for _, r := range o.recordings() {
			lines := slices.Collect(strings.Lines(o.output("replay", r.name, "--verify")))
			got, want := lines[len(lines)-1], o.decode(r.line)
			delete(want, "seconds") // of wall time
			if !includes(o.decode(got), want) {
				t.Errorf("%s gave\n%s, and gives\n%s", r.name, r.line, got)
			}
		}
	})
}

func TestOldUnfinishedGamesResume(t *testing.T) {
	inEachHome(t, func(t *testing.T, release string) {
		t.Parallel()
		o := newOldHome(t, release)
		was := o.latestUnfinished()
		if got := o.result("resume", "--headless", "--ticks", fmt.Sprint(was.Tick+10)); got.Game != was.Game || got.Tick != was.Tick+10 {
			t.Errorf("the latest stood at %+v, and went on to %+v", was.Result, got)
		}
		for _, was := range o.recordings() {
			if was.Outcome != "playing" {
				continue
			}
			got := o.result("resume", was.name, "--bot", "--headless", "--ticks", fmt.Sprint(was.Tick+30))
			wentOn := got.Tick == was.Tick+30 || got.Tick > was.Tick && got.Outcome == "won"
			if got.Game != was.Game || !wentOn || got.Level < was.Level || got.Score < was.Score {
				t.Errorf("%s stood at %+v, and went on to %+v", was.name, was.Result, got)
			}
		}
	})
}

// The JSON has a daily run's rows for good, though its table is shown for only a week.
func TestOldScoresAreKeptBesideNewOnes(t *testing.T) {
	inEachHome(t, func(t *testing.T, release string) {
		t.Parallel()
		o := newOldHome(t, release)
		old := o.decode(o.read(dataDir + "scores.json"))["entries"].([]any)
		o.result("ogre", "--bot", "--headless", "--seed", "1", "--ticks", "900") // which rewrites the file

		printed := o.output("scores", "--json")
		var rows []any
		for line := range strings.Lines(printed) {
			rows = append(rows, o.decode(line))
		}
		if len(rows) != len(old)+1 {
			t.Errorf("there were %d scores, and after one more game there are %d", len(old), len(rows))
		}
		for _, want := range old {
			if !includes(rows, []any{want}) {
				t.Errorf("%v is not among\n%s", want, printed)
			}
		}
		if got, want := strings.Count(printed, `"day":"2026-12-31"`), map[string]int{secondHome: 2}[release]; got != want {
			t.Errorf("there were %d rows of daily runs, and there are %d", want, got)
		}
	})
}

func TestOldLevelFilesPassTheCheck(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		release, folder string
		files           int
	}{
		{firstHome, "screens", 3},
		{secondHome, "screens", 3},
		{secondHome, "lair", 2}, // one in each format
		{secondHome, dataDir + "packs/kept-1", 2},
	} {
		if said := newOldHome(t, c.release).output("check", "~/"+c.folder, "--json"); strings.Count(said, `"ok":true`) != c.files {
			t.Errorf("%s has %d files in %s, and the check says:\n%s", c.release, c.files, c.folder, said)
		}
	}
}

func TestAnOldSolutionStillWins(t *testing.T) {
	t.Parallel()
	said := newOldHome(t, secondHome).output("check", "~/screens/screen.2", "--moves", "~/screens/solution.2", "--json")
	if !strings.Contains(said, `"state":"won"`) {
		t.Errorf("the moves give:\n%s", said)
	}
}
