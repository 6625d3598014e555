package recordings

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/cmd/internal/test/fixture"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/sim/ogre"
)

// onTheDay runs a test on 9 March 2031, whose maze the bot can win.
func onTheDay(t *testing.T, test func(t *testing.T, home *store.Store, maze func(name, difficulty string) *sitting)) {
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(time.Date(2031, time.March, 9, 12, 0, 0, 0, time.UTC)))
		home := store.At(t.TempDir())
		test(t, home, func(name, difficulty string) *sitting {
			return sitDown(t, home, name, sim.Setup{Game: "monsta", Seed: 20310309, Difficulty: difficulty})
		})
	})
}

func TestADayTakesEachPersonsFirstTryFromItsFirstMove(t *testing.T) {
	type maker = func(name, difficulty string) *sitting
	for name, c := range map[string]struct {
		first func(maker)
		want  string
	}{
		"a look with no move is no try": {func(maze maker) { maze("Ann", "Novice").wait(30).quit() }, "[2031-03-09 Novice] Ann won;"},
		"nor is answering the prompt":   {func(maze maker) { maze("Ann", "").wait(3).press(monsta.Choose(monsta.Novice)).wait(30).quit() }, "[2031-03-09 Novice] Ann won;"},
		"quitting is":                   {func(maze maker) { maze("Ann", "Novice").wait(3).press(monsta.Up).quit() }, "[2031-03-09 Novice] Ann left;"},
		"and so is a crash":             {func(maze maker) { maze("Ann", "Novice").wait(3).press(monsta.Up).crash() }, "[2031-03-09 Novice] Ann left;"},
		"and standing still to the end": {func(maze maker) { maze("Ann", "Novice").playOut(false).quit() }, "[2031-03-09 Novice] Ann not won;"},
		"at any difficulty":             {func(maze maker) { maze("Ann", "WOW").press(monsta.Up).quit() }, "[2031-03-09 WOW] Ann left;"},
		"however the name is typed":     {func(maze maker) { maze("ANN", "Novice").press(monsta.Up).quit() }, "[2031-03-09 Novice] ANN left;"},
		"but not somebody else's":       {func(maze maker) { maze("Bob", "Novice").playOut(false).quit() }, "[2031-03-09 Novice] Ann won; Bob not won;"},
	} {
		t.Run(name, func(t *testing.T) {
			onTheDay(t, func(t *testing.T, home *store.Store, maze maker) {
				c.first(maze)
				counts := strings.Contains(c.want, "Ann won")
				if home.Tried("monsta", "Ann") == counts || home.Tried("deeps", "Ann") {
					t.Error("the menu would be wrong about her try")
				}
				said := maze("Ann", "Novice").playOut(true).quit()
				if got := tables(t, home); got != c.want+"[Novice] Ann won;" || strings.Contains(said, "This try counts") != counts {
					t.Errorf("the tables are %s, and she is told %q", got, said)
				}
			})
		})
	}
}

func TestChoosingHeroesIsNotYetATry(t *testing.T) {
	onTheDay(t, func(t *testing.T, home *store.Store, _ func(name, difficulty string) *sitting) {
		setup, err := games.Setup("deeps", 20310309)
		fixture.Must(t, err)
		enter := func() *sitting {
			s := sitDown(t, home, "Ann", setup)
			for s.wait(1); s.game.Session.Machine().Game().Status().Elapsed == 0; s.wait(300) {
				s.press(ogre.Choose(0))
			}
			return s
		}
		if enter().quit(); home.Tried("deeps", "Ann") || tables(t, home) != "" {
			t.Errorf("with no move made, the tables are %q", tables(t, home))
		}
		if enter().press(ogre.Ability).crash(); !home.Tried("deeps", "Ann") || !strings.Contains(tables(t, home), "Ann left;") {
			t.Errorf("after a move, the tables are %q", tables(t, home))
		}
	})
}

func TestATryThatIsTakenUpAgainIsStillOneRow(t *testing.T) {
	onTheDay(t, func(t *testing.T, home *store.Store, maze func(string, string) *sitting) {
		maze("Ann", "Novice").press(monsta.Up).wait(9).quit()
		sitAgain(t, home, "Ann").playOut(true).press(monsta.SameAgain).playOut(true).quit()
		if got := tables(t, home); got != "[2031-03-09 Novice] Ann won;[Novice] Ann won;" {
			t.Error(got)
		}
	})
}

func TestTomorrowsRunFilesNoTryAndIsNoLongerUnseen(t *testing.T) {
	onTheDay(t, func(t *testing.T, home *store.Store, _ func(string, string) *sitting) {
		tomorrow := sim.Setup{Game: "monsta", Seed: 20310310, Difficulty: "Novice"}
		if said := sitDown(t, home, "Ann", tomorrow).press(monsta.Up).quit(); !strings.Contains(said, "yet to come") || home.Tried("monsta", "Ann") {
			t.Error(said)
		}
		time.Sleep(24 * time.Hour)
		sitAgain(t, home, "Ann").playOut(false).quit()
		sitDown(t, home, "Bob", tomorrow).playOut(false).quit()
		if got := tables(t, home); got != "[2031-03-10 Novice] Bob not won;" || !home.Tried("monsta", "Ann") {
			t.Error(got)
		}
	})
}
