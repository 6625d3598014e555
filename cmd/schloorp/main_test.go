package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/app"
	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/match"
)

// These tests open no socket. Those that do are in cmd/internal/test/e2e.

// inEmptyHome makes one empty folder the current one, and every XDG folder's parent.
func inEmptyHome(t *testing.T) {
	home := t.TempDir()
	t.Chdir(home)
	for _, kind := range []string{"CONFIG", "DATA", "STATE"} {
		t.Setenv("XDG_"+kind+"_HOME", filepath.Join(home, strings.ToLower(kind)))
	}
}

type outcome struct {
	status         int
	stdout, stderr string
}

func schloorp(line, stdin string) outcome {
	var stdout, stderr strings.Builder
	status := run(strings.Fields(line), strings.NewReader(stdin), &stdout, &stderr)
	return outcome{status, stdout.String(), stderr.String()}
}

func succeed(t *testing.T, line string) outcome {
	t.Helper()
	o := schloorp(line, "")
	if o.status != exitDone {
		t.Fatalf("%s: %+v", line, o)
	}
	return o
}

func result(t *testing.T, line string) match.Result {
	t.Helper()
	var r match.Result
	if err := json.Unmarshal([]byte(succeed(t, line).stdout), &r); err != nil {
		t.Fatalf("%s: %v", line, err)
	}
	r.Seconds = 0
	return r
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// corridor is a Wanderer screen that "lll" wins and "j" loses.
var corridor = "@* X\n!" + strings.Repeat("\n", 15) + "Corridor\n"

func TestEveryErrorIsOneLineWithTheRightStatus(t *testing.T) {
	inEmptyHome(t)
	write(t, "screen.1", corridor)
	write(t, "screen.2", "no start X")
	for line, want := range map[string]outcome{
		"chess":                                  {exitUsage, "", `no command called "chess"`},
		"jion":                                   {exitUsage, "", `did you mean "schloorp join"`},
		"host":                                   {exitUsage, "", "say which game"},
		"host chess":                             {exitUsage, "", "try ogre, deeps, monsta, monstb, hunt or wanderer"},
		"host ogre --port 70000":                 {exitUsage, "", "from 0 to 65535"},
		"wanderer --difficulty n":                {exitUsage, "", "unknown flag"},
		"ogre --players 3":                       {exitUsage, "", "the most here is 2"},
		"ogre --rank 1":                          {exitUsage, "", "--rank is for the Deeps"},
		"host monsta --short":                    {exitUsage, "", "--short is for the Deeps"},
		"deeps --rank 13":                        {exitUsage, "", "from 0 to 12"},
		"deeps --rank 1 --rules 1":               {exitUsage, "", "version 1 of the rules has no ranks"},
		"deeps --short --daily":                  {exitUsage, "", "the daily run is whole"},
		"deeps --rank 2 --seed 20310309":         {exitUsage, "", "is a daily run's"},
		"deeps --rank 2 --difficulty hard":       {exitUsage, "", "hard is rank 6"},
		"ogre --level 99":                        {exitUsage, "", "there is no level 99"},
		"ogre --headless":                        {exitUsage, "", "add --bot"},
		"ogre 3":                                 {exitUsage, "", "too many arguments"},
		"monsta --difficulty easy":               {exitUsage, "", "Novice, Beginner"},
		"wanderer screen.1":                      {exitUsage, "", "put --screens before it"},
		"wanderer -E --headless":                 {exitUsage, "", "the editor is for a person"},
		"replay":                                 {exitUsage, "", "schloorp replay FILE"},
		"completion csh":                         {exitUsage, "", "bash, zsh"},
		"check screen.1 screen.2 --moves -":      {exitUsage, "", "one screen"},
		"":                                       {exitFailed, "", "needs a terminal"},
		"monsta":                                 {exitFailed, "", "needs a terminal"},
		"host --resume --name Ann --headless":    {exitFailed, "", "no unfinished game"},
		"resume --bot --headless":                {exitFailed, "", "no unfinished game"},
		"replay screen.1":                        {exitFailed, "", "not a Schloorp recording"},
		"replay missing --cast out":              {exitFailed, "", "no file or folder called missing"},
		"wanderer --screens . --bot --headless":  {exitFailed, "", "screen.2"},
		"check screen.1 --moves screen.1 --json": {exitFailed, "", "screen.1:1:1: '@' is not a move"},
	} {
		got := schloorp(line, "")
		if got.status != want.status || got.stdout != "" || !strings.Contains(got.stderr, want.stderr) || strings.Count(got.stderr, "\n") != 1 {
			t.Errorf("schloorp %s: got %+v, want %+v", line, got, want)
		}
	}
	if left, _ := filepath.Glob("*"); len(left) != 2 {
		t.Errorf("the failures left %v", left)
	}
}

func TestEveryGameRepeatsVerifiesAndResumes(t *testing.T) {
	for _, game := range games.List() {
		t.Run(game.Name, func(t *testing.T) {
			inEmptyHome(t)
			play := game.Name + " --seed 0 --bot --headless --ticks 120"
			first := result(t, play+" --record one")
			if first.Game != game.Name || first.Tick != 120 {
				t.Fatalf("got %+v", first)
			}
			for _, line := range []string{play, "replay one --verify"} {
				if again := result(t, line); again != first {
					t.Errorf("%s gave %+v, want %+v", line, again, first)
				}
			}
			if resumed := result(t, "resume --bot --headless --ticks 150"); resumed.Game != game.Name || resumed.Tick != 150 {
				t.Errorf("resume gave %+v", resumed)
			}
		})
	}
}

func TestResumePassesOverFinishedAndUnstartedGames(t *testing.T) {
	inEmptyHome(t)
	succeed(t, "ogre --headless --ticks 10")
	succeed(t, "monsta --bot --headless --seed 1 --difficulty i")
	succeed(t, "monstb --headless --ticks 10")
	if r := result(t, "resume --headless --ticks 20"); r.Game != "ogre" {
		t.Errorf("got %+v", r)
	}
}

func TestAnExportNeverReplacesARecording(t *testing.T) {
	inEmptyHome(t)
	succeed(t, "wanderer --bot --headless --ticks 30 --record one")
	if o := schloorp("replay one --cast one", ""); o.status != exitFailed {
		t.Errorf("got %+v", o)
	}
	succeed(t, "replay one --cast out --verify")
	if cast, err := os.ReadFile("out"); err != nil || !strings.HasPrefix(string(cast), `{"version":2`) {
		t.Errorf("got %.40q, %v", cast, err)
	}
}

func TestScoresNameThePlayerAndTheRecording(t *testing.T) {
	inEmptyHome(t)
	write(t, "config/schloorp/settings.toml", "name = 'Zoë'\nbel = false\n")
	if o := succeed(t, "wanderer --bot --headless --ticks 600 --record one"); !strings.Contains(o.stderr, "settings.toml:2: ") {
		t.Errorf("the mistake in the settings was not reported: %+v", o)
	}
	scores := succeed(t, "scores").stdout
	for _, want := range []string{"Wanderer (by or with the computer)", "Zoë", string(filepath.Separator) + "one\n"} {
		if !strings.Contains(scores, want) {
			t.Errorf("no %q in:\n%s", want, scores)
		}
	}
}

func TestAScoresRecordingNeedsOnlyItsName(t *testing.T) {
	inEmptyHome(t)
	played := result(t, "wanderer --bot --headless --ticks 600")
	name := regexp.MustCompile(`\S+\.schloorp`).FindString(succeed(t, "scores").stdout)
	if again := result(t, "replay --verify "+name); again != played || filepath.Base(name) != name {
		t.Errorf("%s gave %+v, want %+v", name, again, played)
	}
}

func TestCheckGoesOnPastAWrongFile(t *testing.T) {
	inEmptyHome(t)
	ogre, _ := games.Setup("ogre", 0)
	write(t, "pack/screen.1", "no start X")
	write(t, "pack/screen.2", corridor)
	write(t, "lair", ogre.Levels[0].Text)
	o := schloorp("check pack lair", "")
	if o.status != exitFailed || !strings.Contains(o.stderr, "screen.1") ||
		o.stdout != filepath.Join("pack", "screen.2")+": ok (Wanderer screen)\nlair: ok (Ogre's Lair level)\n" {
		t.Errorf("got %+v", o)
	}
}

func TestMovesPrintALineEachUntilTheGameEnds(t *testing.T) {
	inEmptyHome(t)
	write(t, "screen.1", corridor)
	for moves, want := range map[string]string{
		"l.\nllhh": "0 playing playing playing won",
		"jl":       "1 dead",
		"l":        "1 playing",
	} {
		o := schloorp("check screen.1 --moves - --json", moves)
		got := fmt.Sprint(o.status)
		for line := range strings.Lines(o.stdout) {
			var p struct {
				State string
				Board [16]string
			}
			if err := json.Unmarshal([]byte(line), &p); err != nil || len(p.Board[15]) != 40 {
				t.Fatalf("%s: %v", line, err)
			}
			got += " " + p.State
		}
		if got != want {
			t.Errorf("%q: got %s, want %s", moves, got, want)
		}
	}
}

func TestHelpFitsAndHasExamples(t *testing.T) {
	man := succeed(t, "man").stdout
	for _, cmd := range family(commands(new(app.App))) {
		help := succeed(t, strings.TrimPrefix(cmd.CommandPath(), "schloorp")+" --help").stdout
		for line := range strings.Lines(help) {
			if len(line) > 80 {
				t.Errorf("too wide: %s", line)
			}
		}
		if !strings.Contains(help, "Examples:") || !strings.Contains(man, "schloorp "+cmd.Name()) && cmd.HasParent() {
			t.Errorf("%s lacks examples, or a place in the man page", cmd.CommandPath())
		}
	}
}

func TestShellsCanComplete(t *testing.T) {
	for line, want := range map[string]string{
		"completion bash":                  "__start_schloorp",
		"__complete host wa":               "wanderer",
		"__complete monsta --difficulty e": "expert",
		"__complete host ogre --pri":       "--private",
	} {
		if got := succeed(t, line).stdout; !strings.Contains(got, want) {
			t.Errorf("%s: no %q in %.200s", line, want, got)
		}
	}
}
