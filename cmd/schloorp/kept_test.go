package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/cmd/internal/test/fixture"
)

func scoreLines(t *testing.T) (all []store.Score) {
	t.Helper()
	for line := range strings.Lines(succeed(t, "scores --json").stdout) {
		var score store.Score
		fixture.Must(t, json.Unmarshal([]byte(line), &score))
		all = append(all, score)
	}
	return all
}

func TestResumeKeepsTheNameThatAGameWasBegunWith(t *testing.T) {
	inEmptyHome(t)
	succeed(t, "wanderer --bot --headless --ticks 300 --name Zed")
	for _, step := range []struct{ flags, want string }{{"--ticks 600", "Zed"}, {"--ticks 1200 --name Amy", "Zed & Amy"}} {
		succeed(t, "resume --bot --headless "+step.flags)
		if got := scoreLines(t); len(got) != 1 || strings.Join(got[0].Players, " & ") != step.want {
			t.Errorf("after %s the scores are %+v", step.flags, got)
		}
	}
}

func TestScoresFollowARecordingThatIsRenamedOrMovedAside(t *testing.T) {
	inEmptyHome(t)
	succeed(t, "wanderer --bot --headless --ticks 900")
	was := scoreLines(t)[0].Recording
	renamed := filepath.Join(filepath.Dir(was), "mine.schloorp")
	fixture.Must(t, os.Rename(was, renamed))
	succeed(t, "wanderer --bot --headless --ticks 600 --record one")
	succeed(t, "wanderer --bot --headless --ticks 300 --record one")
	var names []string
	for _, score := range scoreLines(t) {
		names = append(names, filepath.Base(score.Recording))
	}
	if text := succeed(t, "scores").stdout; strings.Join(names, " ") != "mine.schloorp one.1 one" || !strings.Contains(text, " mine.schloorp\n") {
		t.Errorf("the recordings are %q, and the table is:\n%s", names, text)
	}
	if fixture.Must(t, os.Remove(renamed)); !strings.Contains(succeed(t, "scores").stdout, "(no recording)") {
		t.Error("a recording that has gone is still named")
	}
}

func TestAScoreThatCannotBeWrittenIsSaidSoAndFiledLater(t *testing.T) {
	inEmptyHome(t)
	write(t, "data/schloorp/scores.json", "{oops")
	if o := succeed(t, "wanderer --bot --headless --ticks 600"); !strings.Contains(o.stderr, "Your score was not saved: ") {
		t.Errorf("got %+v", o)
	}
	fixture.Must(t, os.Remove("data/schloorp/scores.json"))
	if got := scoreLines(t); len(got) != 1 || got[0].Tick != 600 {
		t.Errorf("the scores are %+v", got)
	}
}
