package main

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/test/scene"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAMadeUpGameOfAnyVersionIsRecordedAsItWasPlayed(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	for _, game := range games.List() {
		for n := range 3 * game.Version {
			v := version{game, 1 + n%game.Version}
			s := inventScript(v, r)
			inputs, err := s.play(v)
			must(t, err)
			played, err := v.New(s.setup)
			must(t, err)
			m := sim.NewMachine(played)
			for _, in := range inputs {
				m.Step(in)
			}
			file, err := scene.Record(v.Rules, s.setup, inputs)
			must(t, err)
			result, err := scene.Play(v.Rules, file)
			must(t, err)
			if want := fmt.Sprintf("checksum %016x", m.Checksum()); !strings.Contains(result, want) {
				t.Errorf("%s-%d gives %s, want %s", v.Name, v.number, result, want)
			}
		}
	}
}

func TestAScriptGivesItsInputsAndLevels(t *testing.T) {
	v, err := findVersion("ogre-1")
	must(t, err)
	s, err := parseScript(v, []byte("seed 7\n# A remark.\n2 6 40+\n1 - 3\n-- a.txt --\n"+landing))
	must(t, err)
	inputs, err := s.play(v)
	must(t, err)
	if len(inputs) != 3 || inputs[0][0] != 6 || inputs[1][0] != sim.Idle || inputs[1][1] != 41 || inputs[2][0] != sim.Absent {
		t.Errorf("the inputs are %v", inputs)
	}
	if s.setup.Seed != 7 || s.setup.Version != 1 || !slices.Equal(s.setup.Levels, []sim.Level{{Name: "a.txt", Text: landing}}) {
		t.Errorf("the setup is %+v", s.setup)
	}
	for _, bad := range []string{"", "seed x\n1 bot", "0 bot", "1 dance", "1" + strings.Repeat(" bot", sim.MaxSeats+1)} {
		if _, err := parseScript(v, []byte(bad)); err == nil {
			t.Errorf("%q was taken", bad)
		}
	}
}

func TestAScriptTakesAPartyDownItsLandings(t *testing.T) {
	v, err := findVersion("deeps-2")
	must(t, err)
	text := "rank 3\nlandings 3\n" + strings.Repeat("-- landing --\n"+landing, 5) + "-- room --\nogre level format: 3\nmap:\n@...X\n"
	s, err := parseScript(v, []byte(text))
	must(t, err)
	inputs, err := s.play(v)
	must(t, err)
	game, err := v.New(s.setup)
	must(t, err)
	for _, in := range inputs {
		game.Step(in)
	}
	if g := game.(*ogre.Game); g.Status().Level != 6 || g.Rank() != 3 || g.Living().Count() != 3 || len(g.Boons(2)) != 5 {
		t.Errorf("it ends at %+v, with heroes %b, and boons %v", g.Status(), g.Living(), g.Boons(2))
	}
}

func TestASceneIsNeverWrittenOver(t *testing.T) {
	v, err := findVersion("monsta-1")
	must(t, err)
	folder := t.TempDir()
	path := filepath.Join(folder, "001.schloorp")
	must(t, os.WriteFile(path, []byte("kept"), 0o600))
	err = add(v, folder, sim.Setup{Game: v.Name, Version: v.number}, make([]sim.Inputs, 1))
	if text, _ := os.ReadFile(path); !os.IsExist(err) || string(text) != "kept" {
		t.Errorf("got %v, and the file holds %q", err, text)
	}
}

func TestOnlyGamesThatRunSomethingNewAreAdded(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds the rules again, with counters")
	}
	out := t.TempDir()
	for run, adds := range []bool{true, false} {
		cmd := exec.Command("go", "run", "./cmd/internal/scenes", "-out", out, "-tries", "3", "wanderer-2")
		cmd.Dir = "../../.."
		said, err := cmd.CombinedOutput()
		if err != nil || bytes.Contains(said, []byte(".schloorp")) != adds {
			t.Errorf("run %d: %v: %s", run+1, err, said)
		}
	}
}
