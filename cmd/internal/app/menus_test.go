package app

import (
	"cmp"
	"context"
	"errors"
	"math/bits"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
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
	for _, o := range gameOptions(game, 0) {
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

func TestTheMenuOffersTheRanksThatAreOpenAndLocksWhatIsNot(t *testing.T) {
	a := &App{store: store.At(t.TempDir()), settings: tui.Settings{Name: "Ann"}}
	book := `{"version": 1, "entries": {"people": [{"name": "Ann", "runs": [{"id": "a", "hero": "Warden", "won": true, "rank": 1, "beaten": ["the ogre"]}]}]}}`
	succeed(t, os.WriteFile(a.store.DataFile("book.json"), []byte(book), 0o600))
	m := a.newMenus(match.Options{})
	options := m.optionsOf("deeps")
	if rank := options[len(options)-1]; !slices.Equal(rank.Values, []string{"0", "1", "2"}) || rank.Helps["2"] != ogre.Ranks()[1] {
		t.Errorf("it offers %+v", rank)
	}
	choice := tui.PlayChoice{Game: "deeps", Seating: sim.Seating{sim.Person}, Options: map[string]string{"run": newRun, "difficulty": "normal", "rank": "2", "length": shortRun}}
	setup, _, err := m.prepare(choice)
	if err != nil || setup.Rank != 2 || !setup.Short || bits.OnesCount32(setup.Locked) != 7 {
		t.Errorf("it has rank %d, short %t and %b locked: %v", setup.Rank, setup.Short, setup.Locked, err)
	}
	choice.Options["run"] = todaysRun
	if setup, _, err = m.prepare(choice); err != nil || games.Day(setup) == "" {
		t.Errorf("today's has rank %d, short %t and %b locked: %v", setup.Rank, setup.Short, setup.Locked, err)
	}
}

func TestFriendsRunsAreListedBesideOnesOwn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a := &App{store: store.At(t.TempDir()), settings: tui.Settings{Name: "Ann"}}
		run := func(id, day string, points int, players ...string) store.Score {
			return store.Score{ID: id, Game: "deeps", Rules: 2, Difficulty: "normal", Day: day, Score: points, Level: 4, Players: players, When: time.Now(), Recording: id}
		}
		together := run("a", "2000-01-01", 50, "Ann", "Bob")
		_, err := a.store.FileScore(together)
		succeed(t, cmp.Or(err, os.WriteFile(a.store.DataFile("tries.json"), []byte(`{"version": 1, "entries": {"deeps/2000-01-01": [{"player": "Ann"}]}}`), 0o600)))
		for _, shared := range []store.Shared{
			{From: "Bob", Score: together}, {From: "Cy", Score: run("b", "2000-01-01", 70, "Ann")},
			{From: "Cy", Score: run("c", "1999-12-30", 9, "Cy")}, {From: "Cy", Score: run("d", "1999-12-25", 9, "Cy")},
		} {
			succeed(t, a.store.FileShared(shared))
		}
		daily, err := a.newMenus(match.Options{}).daily()
		if err != nil || daily.Standing != "You fell on floor 4, with 50 points: no. 2 of 2" || len(daily.Days) != 2 || daily.Days[1].Title != "Thursday, 30 Dec" {
			t.Errorf("got %+v, %v", daily, err)
		}
	})
}
