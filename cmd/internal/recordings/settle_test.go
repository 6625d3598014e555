package recordings

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/cmd/internal/test/fixture"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
)

var (
	corridors = sim.Setup{Game: "wanderer", Levels: []sim.Level{{Name: "screen.1", Text: "@X\n"}, {Name: "screen.2", Text: "@      X\n"}}}
	right, _  = wanderer.KeyInput('l')
)

// position returns the screen that a new game of corridors would start on, and the moves made there.
func position(home *store.Store) [2]int {
	setup := corridors
	setup.Start, setup.Version = uint16(home.Start(setup)), wanderer.Rules().Version
	return [2]int{int(setup.Start), len(home.Opening(setup, sim.Seating{sim.Person}))}
}

func settles(t *testing.T, home *store.Store, want int) {
	t.Helper()
	if filed, trouble := Settle(home); filed != want || trouble != nil {
		t.Errorf("%d were filed, want %d; the trouble is %v", filed, want, trouble)
	}
}

func TestACrashLosesNoPositionOrScoreThatWasRecorded(t *testing.T) {
	home := store.At(t.TempDir())
	s := sitDown(t, home, "Ann", corridors).press(right, wanderer.Next, right, right, right)
	s.crash()
	fixture.Must(t, os.Rename(s.Recording(), filepath.Join(home.RecordingsDir(), "renamed.schloorp")))
	settles(t, home, 1)
	settles(t, home, 0)
	if got := position(home); got != [2]int{2, 3} || tables(t, home) != "[] Ann not won;" {
		t.Errorf("she is at %v, with the scores %s", got, tables(t, home))
	}
}

func TestAGameThatIsBeingPlayedIsNotFiledByAnother(t *testing.T) {
	home := store.At(t.TempDir())
	s := sitDown(t, home, "Ann", corridors).press(right)
	for _, w := range []*worker{s.filer, s.writer} {
		done := make(chan bool)
		w.jobs.Put(func() { close(done) })
		<-done
		settles(t, home, 0) // before it has a recording, and after
		s.Tend(s.Due)
	}
	if len(home.Unfiled()) != 1 {
		t.Error("its note has gone")
	}
	if s.quit(); len(home.Unfiled()) != 0 {
		t.Error("its note is left")
	}
}

func TestWhatCannotBeWrittenIsNamedAndFiledOnceItCanBe(t *testing.T) {
	doorstep := sim.Setup{Game: "ogre", Levels: []sim.Level{{Text: "ogre level format: 1\nmap:\n@X&\n"}}}
	wander := func(home *store.Store) *sitting {
		return sitDown(t, home, "Ann", corridors).press(right, wanderer.Next, right)
	}
	for file, c := range map[string]struct {
		what string
		play func(*store.Store) *sitting
		kept func(*store.Store) bool
	}{
		"scores.json":   {"score", wander, func(home *store.Store) bool { return tables(t, home) == "[] Ann not won;" }},
		"wanderer.json": {"position", wander, func(home *store.Store) bool { return position(home) == [2]int{2, 1} }},
		"progress.json": {"progress", wander, func(home *store.Store) bool { p, _ := home.Progress(corridors); return p.Furthest == 2 }},
		"medals.json": {"medal", func(home *store.Store) *sitting { return sitDown(t, home, "Ann", doorstep).playOut(true) },
			func(home *store.Store) bool { bests, _ := home.Medals(doorstep, "normal"); return bests[1].Medal > 0 }},
		"tries.json": {"daily result", func(home *store.Store) *sitting {
			return sitDown(t, home, "Ann", sim.Setup{Game: "monsta", Seed: 20010203, Difficulty: "WOW"}).playOut(false)
		}, func(home *store.Store) bool { return tables(t, home) == "[2001-02-03 WOW] Ann not won;" }},
	} {
		home := store.At(t.TempDir())
		mend := spoil(t, home, file)
		s := c.play(home)
		if s.quit(); !strings.HasPrefix(s.Unfiled(), "Your "+c.what+" was not saved: ") || !strings.Contains(s.Unfiled(), file+" is damaged") {
			t.Errorf("%s: she is told %q", file, s.Unfiled())
		}
		if filed, trouble := Settle(home); filed != 0 || trouble == nil {
			t.Errorf("%s: %d are filed while it is damaged", file, filed)
		}
		mend()
		if settles(t, home, 1); !c.kept(home) || len(home.Unfiled()) != 0 {
			t.Errorf("%s: the %s is not filed once and for all", file, c.what)
		}
	}
}

func TestClearingOutSparesAGameUntilItsResultIsFiled(t *testing.T) {
	home := store.At(t.TempDir())
	mend := spoil(t, home, "wanderer.json")
	sitDown(t, home, "Ann", sim.Setup{Game: "wanderer", Levels: corridors.Levels[1:]}).press(right, right).quit()
	ids := []string{Scan(t.Context(), home).Games[0].ID}
	if err := Delete(home, ids, true); err == nil || !strings.Contains(err.Error(), "not saved yet") {
		t.Errorf("got %v", err)
	}
	mend()
	settles(t, home, 1)
	fixture.Must(t, Delete(home, ids, true))
}

func TestAllThatAnEveningLeftUnsavedIsNamed(t *testing.T) {
	home := store.At(t.TempDir())
	spoil(t, home, "wanderer.json")
	spoil(t, home, "tries.json")
	s := sitDown(t, home, "Ann", corridors).press(right)
	s.game = newGame(t, sim.Setup{Game: "monsta", Seed: 20010203, Difficulty: "WOW"})
	s.Follow(s.game)
	if s.as("Ann").playOut(false).quit(); !strings.HasPrefix(s.Unfiled(), "Your position and daily result were not saved") {
		t.Errorf("she is told %q", s.Unfiled())
	}
}

func TestAGameThatIsFiledLateUndoesNoLaterPosition(t *testing.T) {
	home := store.At(t.TempDir())
	mend := spoil(t, home, "scores.json")
	first := sitDown(t, home, "Ann", corridors).press(right, wanderer.Next, right)
	first.quit()
	fixture.Must(t, os.Chtimes(first.Recording(), time.Time{}, time.Now().Add(-time.Hour)))
	later := corridors
	later.Start = 2
	sitDown(t, home, "Ann", later).press(right, right, right, right).quit()
	mend()
	if settles(t, home, 1); position(home) != [2]int{2, 4} || tables(t, home) == "" {
		t.Errorf("she is at %v, with the scores %s", position(home), tables(t, home))
	}
}
