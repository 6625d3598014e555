package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/test/fixture"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui"
)

// packOf makes a screen of each row, numbered from 1.
func packOf(rows ...string) sim.Setup {
	setup := sim.Setup{Game: "wanderer", Version: 2}
	for i, row := range rows {
		setup.Levels = append(setup.Levels, sim.Level{Name: fmt.Sprint("screen.", i+1), Text: row + "\n"})
	}
	return setup
}

type part struct{ guest, besideBot bool }

// sit plays keys from where the store says to start, with the milestones that a
// match would give. ? is help, n the next screen, r a restart, and a digit a jump.
func sit(t *testing.T, s *Store, setup sim.Setup, keys string, as part) *wanderer.Game {
	t.Helper()
	setup.Start = uint16(s.Start(setup))
	game, err := wanderer.Rules().New(setup)
	fixture.Must(t, err)
	credit := Credit{Here: true, Person: true, Bot: as.besideBot}
	m := Milestone{Setup: &setup, Rules: wanderer.Rules(), Own: !as.guest, Result: credit, When: time.Date(2001, 2, 3, 4, 5, 6, 0, time.UTC)}
	for _, tick := range s.Opening(setup, sim.Seating{sim.Person}) {
		game.Step(tick)
		m.Result.Moved = true
	}
	results := s.Results(func(string) {})
	for _, key := range "_" + keys {
		in, _ := wanderer.KeyInput(key)
		in = max(in, map[rune]sim.Input{'?': wanderer.Helped, 'n': wanderer.Next, 'r': wanderer.Restart}[key])
		if key >= '1' && key <= '9' {
			in = wanderer.Jump(int(key - '0'))
		}
		game.Step(sim.Inputs{in, sim.Absent})
		m.Result.Moved = m.Result.Moved || in != sim.Idle
		m.Game, m.Level = game.Clone(), m.Result
		results.Reached(m)
	}
	m.Last = true
	results.Reached(m)
	return game.(*wanderer.Game)
}

func TestTheRecordOfAScreenKeepsTheBestOfEachWin(t *testing.T) {
	s, pack := At(t.TempDir()), packOf("@ X\n::", "@  X")
	book, id := s.Notebook(), screenID(pack.Levels[0])
	for _, step := range []struct {
		keys string
		want tui.Record
	}{
		{"l", tui.Record{}},
		{"r?ll", tui.Record{Score: 250, Turns: 2, Helped: true}},
		{"1jlkl", tui.Record{Score: 252, Turns: 4}},
		{"1l.l", tui.Record{Score: 252, Turns: 3}},
		{"1?ll", tui.Record{Score: 252, Turns: 3}},
	} {
		if sit(t, s, pack, step.keys, part{}); book.Record(id) != step.want {
			t.Errorf("after %s the record is %+v", step.keys, book.Record(id))
		}
	}
	if got := book.Solutions(id, 1); !slices.Contains(got, "ll") || book.Solved(pack.Levels) != 1 {
		t.Errorf("the solutions are %q, and %d are solved", got, book.Solved(pack.Levels))
	}
	resaved := sim.Level{Name: "SCREEN.9", Text: "@ X\r\n::" + strings.Repeat("\r\n", 15) + "A title\r\n"}
	if !book.Record(screenID(resaved)).Solved() {
		t.Error("the record does not follow the screen to another file")
	}
}

func TestAWinBesideTheComputerIsAHelpedOne(t *testing.T) {
	s, pack := At(t.TempDir()), packOf("@X")
	if sit(t, s, pack, "l", part{besideBot: true}); !s.Notebook().Record(screenID(pack.Levels[0])).Helped {
		t.Error("it is not marked")
	}
}

func TestAGameComesBackToThePositionLeft(t *testing.T) {
	pack := packOf("@X", "@   X\n  !", "@    X")
	for _, c := range []struct {
		name, keys string
		as         part
		screen     int
		moves      string
	}{
		{"in mid-screen", "l", part{}, 2, "ll"},
		{"after a death, just before it", "lj", part{}, 2, "ll"},
		{"after a restart", "r", part{}, 2, ""},
		{"after a win", "lll", part{}, 3, ""},
		{"after a jump", "3l", part{}, 3, "l"},
		{"whatever was done in a friend's game", "3l1l", part{guest: true}, 2, "l"},
	} {
		s := At(t.TempDir())
		sit(t, s, pack, "ln?l", part{})
		sit(t, s, pack, c.keys, c.as)
		game := sit(t, s, pack, "", part{})
		if now := game.Standing(); now.Screen != c.screen || game.Moves() != c.moves || now.Helped != (c.screen == 2) {
			t.Errorf("%s: it comes back to %+v after %q", c.name, now, game.Moves())
		}
	}
}

func TestAPositionFollowsItsScreenUnlessThatIsEdited(t *testing.T) {
	s := At(t.TempDir())
	sit(t, s, packOf("@X", "@  X"), "lnl", part{})
	if game := sit(t, s, packOf("@X", "@*X", "@  X"), "", part{}); game.Standing().Screen != 3 || game.Moves() != "l" {
		t.Errorf("with a screen added, it comes back to %+v", game.Standing())
	}
	if game := sit(t, s, packOf("@X", "@*X", "@ *X"), "", part{}); game.Standing().Screen != 3 || game.Moves() != "" {
		t.Errorf("with the screen edited, it comes back to %+v", game.Standing())
	}
}

func TestGoldenNotebookAndPacks(t *testing.T) {
	s, pack := At(t.TempDir()), packOf("@X", "@  X")
	sit(t, s, pack, "ln?l", part{})
	fixture.Golden(t, s.puzzles().Path)
	if filepath.Separator == '/' {
		fixture.Must(t, s.RememberPack(pack, "/games/pack"))
		fixture.Golden(t, s.packs().Path)
	}
}

func TestANotebookOfVersionOneKeepsItsPosition(t *testing.T) {
	s := At(t.TempDir())
	fixture.Write(t, s.puzzles().Path, fixture.Contents(t, "testdata/wanderer-1.json"))
	if game := sit(t, s, packOf("@X", "@  X"), "", part{}); game.Standing().Screen != 2 || game.Moves() != "l" {
		t.Errorf("it comes back to %+v", game.Standing())
	}
}

func TestADamagedNotebookStopsNoGameAndIsLeftAlone(t *testing.T) {
	s, pack := At(t.TempDir()), packOf("@X", "@ X")
	fixture.Write(t, s.puzzles().Path, "{oops")
	if game := sit(t, s, pack, "l", part{}); game.Standing().Outcome != sim.Won || fixture.Contents(t, s.puzzles().Path) != "{oops" {
		t.Errorf("the file now holds %s", fixture.Contents(t, s.puzzles().Path))
	}
}

func TestPacksAreRememberedWithTheirSolutions(t *testing.T) {
	s, dir := At(t.TempDir()), t.TempDir()
	fixture.Write(t, filepath.Join(dir, "SOLUTION.07.txt"), "ll")
	fixture.Write(t, filepath.Join(dir, "solution.8"), "hh")
	fixture.Write(t, filepath.Join(dir, "screen.7"), "@ X")
	for _, path := range []string{dir, filepath.Join(dir, "gone"), filepath.Join(dir, "screen.7"), dir} {
		fixture.Must(t, s.RememberPack(packOf("@ X"), path))
	}
	if got := s.Packs("wanderer"); !slices.Equal(got, []string{dir, filepath.Join(dir, "screen.7")}) {
		t.Errorf("the packs are %q", got)
	}
	if got := strings.Join(s.Notebook().Solutions("", 7), ""); got != "llll" {
		t.Errorf("the solutions are %q", got)
	}
}

func TestAGuestKeepsScreensUnderNamesOfOurOwn(t *testing.T) {
	book, pack := At(t.TempDir()).Notebook(), packOf("@X", "@ X", "@  X").Levels
	pack[0].Name, pack[1].Name, pack[2].Name = "screen.5", "../../outside", "screen.5"
	if book.Lacks(wanderer.Rules().Levels.Builtin()) || !book.Lacks(pack) {
		t.Fatal("it is wrong about which screens are here")
	}
	folder, err := book.Keep(pack)
	fixture.Must(t, err)
	kept, err := games.Load(wanderer.Rules().Levels, folder)
	fixture.Must(t, err)
	for i, level := range kept {
		if level.Name != fmt.Sprint("screen.", 5+i) || level.Text != pack[i].Text {
			t.Errorf("screen %d is %+v", i+1, level)
		}
	}
	if again, _ := book.Keep(pack[:1]); len(kept) != 3 || book.Lacks(pack) || again == folder {
		t.Errorf("%d were kept in %s, and the next pack in %s", len(kept), folder, again)
	}
	if fixture.Must(t, os.RemoveAll(folder)); !book.Lacks(pack) {
		t.Error("a pack that was deleted is taken to be here")
	}
}
