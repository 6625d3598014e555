package main

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/lockstep"
)

func TestRulesOneGivesTheFirstReleasesGame(t *testing.T) {
	inEmptyHome(t)
	write(t, "screen.1", corridor)
	write(t, "den.txt", "ogre level format: 1\nmap:\n@&...R..*....\n.....S.....Z.\n/............\n")
	// The checksums are those of version 1, as released.
	for line, want := range map[string]string{
		"ogre --levels den.txt":        "9fb275cd2b91d943",
		"monsta --difficulty expert":   "5bed3601fcbc3040",
		"monstb --difficulty superman": "a4f7810d56d165d1",
		"wanderer --screens screen.1":  "fe0b38036631e2d0",
	} {
		if got := result(t, line+" --rules 1 --seed 7 --headless --ticks 600"); got.Checksum != want {
			t.Errorf("%s: got %+v, want the checksum %s", line, got, want)
		}
	}
}

func TestRulesChoosesAmongEveryVersion(t *testing.T) {
	inEmptyHome(t)
	for _, game := range games.List() {
		choices := map[string]uint16{"": game.Version}
		for v := range game.Version {
			if game.Generate == nil || v+1 == game.Version { // Levels are made only for the newest.
				choices[fmt.Sprint("--rules ", v+1)] = v + 1
			}
		}
		for flag, want := range choices {
			name := fmt.Sprintf("%s-%d-%d", game.Name, want, len(flag))
			succeed(t, game.Name+" --headless --ticks 1 --record "+name+" "+flag)
			if got := recordedRules(t, name); got != want {
				t.Errorf("%s %s played version %d", game.Name, flag, got)
			}
		}
		for _, wrong := range []string{"0", "new", fmt.Sprint(game.Version + 1)} {
			o := schloorp(game.Name+" --rules "+wrong, "")
			if _, listed, _ := strings.Cut(o.stderr, "--rules takes 1"); o.status != exitUsage || !strings.Contains("1"+listed, fmt.Sprint(game.Version)) || listed == "" {
				t.Errorf("%s --rules %s: %+v", game.Name, wrong, o)
			}
		}
	}
}

func recordedRules(t *testing.T, path string) uint16 {
	t.Helper()
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	recording, err := lockstep.ParseRecording(file)
	if err != nil {
		t.Fatal(err)
	}
	setup, err := lockstep.DecodeSetup(recording.Setup)
	if err != nil {
		t.Fatal(err)
	}
	return setup.Version
}
