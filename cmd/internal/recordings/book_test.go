package recordings

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/cmd/internal/test/fixture"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim/ogre"
)

// runs sums up somebody's book.
func runs(t *testing.T, home *store.Store, name string) (text string) {
	b, err := home.Book(name)
	fixture.Must(t, err)
	for _, e := range b {
		text += fmt.Sprintf("floor %d, won %t;", e.Floor, e.Won)
	}
	return text
}

// goDown has a bot's inputs made by whoever is sitting, until they are on the second floor.
func (s *sitting) goDown() *sitting {
	bot := s.game.Rules.NewBot(0, 1)
	for g := s.game.Session.Machine(); g.Game().Status().Level < 2; {
		s.press(bot.Next(g.Game(), nil))
	}
	return s
}

func (s *sitting) byTheComputer() *sitting {
	fixture.Must(s.T, s.game.Session.Host(0, 1, s.game.Setup.Seats, lockstep.Players{{Occupied: true, Bot: true, Name: "Ann", Hosts: true}}))
	return s
}

func TestARunIsInTheBookOnceHoweverItIsPlayed(t *testing.T) {
	const won, left = "floor 2, won true;", "floor 2, won false;"
	for name, c := range map[string]struct {
		play     func(t *testing.T, home *store.Store, s *sitting)
		ann, bob string
	}{
		"in one sitting": {func(_ *testing.T, _ *store.Store, s *sitting) { s.playOut(true).quit() }, won, ""},
		"left":           {func(_ *testing.T, _ *store.Store, s *sitting) { s.goDown().quit() }, left, ""},
		"only looked at": {func(_ *testing.T, _ *store.Store, s *sitting) { s.wait(3).press(ogre.Choose(0)).wait(200).quit() }, "", ""},
		"resumed, and looked at again": {func(t *testing.T, home *store.Store, s *sitting) {
			s.goDown().quit()
			sitAgain(t, home, "ANN").playOut(true).quit()
			sitAgain(t, home, "Ann").wait(5).quit()
		}, won, ""},
		"filed again after a crash": {func(t *testing.T, home *store.Store, s *sitting) {
			s.playOut(true).crash()
			settled(t, home)
		}, won, ""},
		"filed once the book is mended": {func(t *testing.T, home *store.Store, s *sitting) {
			mend := spoil(t, home, "book.json")
			if said := s.playOut(true).quit(); !strings.Contains(said, "Your book was not saved") {
				t.Error(said)
			}
			mend()
			settled(t, home)
		}, won, ""},
		"handed over":              {func(_ *testing.T, _ *store.Store, s *sitting) { s.goDown().as("Bob").playOut(true).quit() }, won, won},
		"finished by the computer": {func(_ *testing.T, _ *store.Store, s *sitting) { s.goDown().byTheComputer().playOut(true).quit() }, left, ""},
		"played by the computer":   {func(_ *testing.T, _ *store.Store, s *sitting) { s.byTheComputer().playOut(true).quit() }, "", ""},
	} {
		t.Run(name, func(t *testing.T) {
			home := store.At(t.TempDir())
			c.play(t, home, sitDown(t, home, "Ann", fixture.Run(1)))
			for _, how := range []string{"as played", "completed", "made again from the recordings"} {
				if ann, bob := runs(t, home, "Ann"), runs(t, home, "Bob"); ann != c.ann || bob != c.bob {
					t.Errorf("%s, Ann has %q and Bob %q", how, ann, bob)
				}
				if how == "completed" {
					_ = os.Remove(home.DataFile("book.json"))
				}
				fixture.Must(t, CompleteBooks(t.Context(), home))
			}
		})
	}
}

func TestFloorsFromFilesEarnNothing(t *testing.T) {
	home, setup := store.At(t.TempDir()), fixture.Run(1)
	setup.Levels = ogre.MarkDrawn(setup.Levels)
	sitDown(t, home, "Ann", setup).playOut(true).quit()
	if fixture.Must(t, CompleteBooks(t.Context(), home)); runs(t, home, "Ann") != "" {
		t.Error(runs(t, home, "Ann"))
	}
}

func TestOnlyADailyBegunOnItsDayAddsToAStreak(t *testing.T) {
	onTheDay(t, func(t *testing.T, home *store.Store, _ func(string, string) *sitting) {
		sitDown(t, home, "Ann", fixture.Run(20310308)).playOut(true).quit()
		sitDown(t, home, "Ann", fixture.Run(20310310)).playOut(true).quit()
		time.Sleep(time.Minute)
		sitDown(t, home, "Ann", fixture.Run(20310309)).goDown().quit()
		time.Sleep(24 * time.Hour)
		sitAgain(t, home, "Ann").playOut(true).quit()
		b, err := home.Book("Ann")
		if now, longest := b.Streak(store.Today(time.Now())); err != nil || now != 1 || longest != 1 {
			t.Errorf("the streak is %d, the longest %d: %v", now, longest, err)
		}
	})
}

func TestRunsUnderTheReleasedRulesAreEnteredOnce(t *testing.T) {
	home := store.At(t.TempDir())
	old, err := filepath.Glob("../test/e2e/testdata/homes/ce4a996/.local/share/schloorp/recordings/*-deeps-*")
	fixture.Must(t, cmp.Or(err, os.Mkdir(home.RecordingsDir(), 0o700)))
	for _, path := range old {
		fixture.Write(t, filepath.Join(home.RecordingsDir(), filepath.Base(path)), fixture.Contents(t, path))
	}
	stopped, stop := context.WithCancel(t.Context())
	if stop(); CompleteBooks(stopped, home) == nil {
		t.Error("it was stopped, and says that it is done")
	}
	fixture.Must(t, CompleteBooks(t.Context(), home))
	owners := home.BookOwners()
	if len(owners) == 0 {
		t.Fatal("nobody has a book")
	}
	if b, _ := home.Book(owners[0]); b[0].Hero == "" || !slices.Equal(b[0].Regions, []string{"cisterns"}) {
		t.Errorf("%s's book is %+v", owners[0], b)
	}
	if _, complete, _ := home.Entered(); !complete {
		t.Error("they would be played again at every start")
	}
}

func settled(t *testing.T, home *store.Store) {
	if filed, trouble := Settle(home); filed != 1 || trouble != nil {
		t.Errorf("%d sittings were filed: %v", filed, trouble)
	}
}
