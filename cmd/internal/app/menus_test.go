package app

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
)

func TestLevelsAreLoadedOnceUntilTheirFilesChange(t *testing.T) {
	n, loads := NewGame{Game: games.Describe("wanderer"), Levels: t.TempDir()}, 0
	cache := levelCache{load: func(format *sim.LevelFormat, path string) ([]sim.Level, error) {
		loads++
		return games.Load(format, path)
	}}
	builtin := n.Game.Levels.Builtin()
	for i, step := range []struct {
		file, text string
		levels     int
	}{{"screen.1", builtin[0].Text, 1}, {"screen.2", builtin[0].Text, 2}, {"screen.2", builtin[1].Text + "\n", 2}} {
		if err := os.WriteFile(filepath.Join(n.Levels, step.file), []byte(step.text), 0o600); err != nil {
			t.Fatal(err)
		}
		for range 4 {
			if setup, err := cache.setup(t.Context(), n); err != nil || len(setup.Levels) != step.levels || loads != i+1 {
				t.Fatalf("after change %d: %d levels from %d loads, %v", i+1, len(setup.Levels), loads, err)
			}
		}
	}
}

func TestLoadingLevelsCanBeGivenUp(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cache := levelCache{load: func(*sim.LevelFormat, string) ([]sim.Level, error) {
		cancel()
		<-t.Context().Done()
		return nil, nil
	}}
	if _, err := cache.setup(ctx, NewGame{Game: games.Describe("ogre"), Levels: t.TempDir()}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAGameOffersTheOptionsThatItHas(t *testing.T) {
	if got := (&App{store: store.At(t.TempDir())}).newMenus(match.Options{}).optionsOf("monsta"); len(got) > 0 && got[0].Name == "difficulty" {
		t.Error("MONSTA asks for its difficulty itself")
	}
	game := games.Game{Difficulties: []string{"Easy", "Normal", "Hard"}, Rules: sim.Rules{Skills: []sim.Skill{{Name: "novice"}}}}
	var n NewGame
	var opts match.Options
	for _, o := range gameOptions(game) {
		o.apply(o.Value, &n, &opts)
	}
	if n.Difficulty != "Normal" || opts.Skill != "perfect" {
		t.Errorf("the usual are %q and %q", n.Difficulty, opts.Skill)
	}
}

func TestATryIsUsedOnlyForWhoeverIsPlaying(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // whose day is the first of 2000
		a := &App{store: store.At(t.TempDir()), settings: tui.Settings{Name: "Ann"}}
		tries := `{"version": 1, "entries": {"deeps/2000-01-01": [{"player": "Zed"}]}}`
		succeed(t, os.WriteFile(a.store.DataFile("tries.json"), []byte(tries), 0o600))
		for name, want := range map[string]bool{"": false, "Amy": false, "zed": true} {
			if used := a.newMenus(match.Options{Name: name}).optionsOf("deeps")[0].Remarks != nil; used != want {
				t.Errorf("as %q, the try is used: %v", name, used)
			}
		}
	})
}
