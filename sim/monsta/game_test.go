package monsta

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/internal/simtest"
)

func TestTheSharedSuite(t *testing.T) {
	ticks := 1500
	if testing.Short() {
		ticks = 400
	}
	inputs := []sim.Input{Up, Right, Down, Left, DropBomb, GiveClub, GiveBomb, Again, SameAgain, AskAgain, Choose(WOW), Choose(Impossible)}
	simtest.Run(t, simtest.Subject{Rules: Rules(), Setup: sim.Setup{Version: version, Difficulty: "i"}, Inputs: inputs, Ticks: ticks})
	simtest.Run(t, simtest.Subject{Rules: RulesB(), Setup: sim.Setup{Version: version}, Inputs: inputs, Ticks: ticks})
}

func TestASetupThatMakesNoSenseIsRefused(t *testing.T) {
	const choices = "choose Novice, Beginner, Expert, Superman, WOW or Impossible"
	for _, c := range []struct {
		setup sim.Setup
		says  string
	}{
		{sim.Setup{Difficulty: "easy"}, `no difficulty "easy": ` + choices},
		{sim.Setup{Difficulty: " "}, choices},
		{sim.Setup{Difficulty: "\x1b" + strings.Repeat("x", 1000)}, `"xxxxxxxxxxxxxxxxxxxx": ` + choices},
		{sim.Setup{Version: version + 1}, "needs a newer program"},
		{sim.Setup{Start: 2}, "makes its own mazes"},
		{sim.Setup{Levels: make([]sim.Level, 1)}, "makes its own mazes"},
	} {
		if _, err := Rules().New(c.setup); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("got %v, want %q", err, c.says)
		}
	}
}

func FuzzParseDifficulty(f *testing.F) {
	for _, seed := range []string{"", "n", "WOW", " expert ", "easy", "\x1b[2J", "ſ"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, s string) {
		d, err := ParseDifficulty(s)
		if err != nil && sim.CleanText(err.Error(), 300) != err.Error() {
			t.Errorf("%q gives the error %q", s, err)
		}
		if err == nil && !strings.HasPrefix(strings.ToLower(d.String()), strings.ToLower(strings.TrimSpace(s))) {
			t.Errorf("%q is taken for %v", s, d)
		}
	})
}

const runway = `
	+++++++++++++++++++++++++++++++++++++++++++++
	+O                                          +
	+++++++++++++++++++++++++++++++++++++++++++++
	+                                          M+
	+++++++++++++++++++++++++++++++++++++++++++++`

func (s *scene) hold(in sim.Input, ticks int) *scene {
	for range ticks {
		s.tick(sim.Inputs{in})
	}
	return s
}

func (s *scene) movesMade() int32 { return s.Player(0).At.X / 2 }

func TestOnePressIsOneMoveAtOnceUpToFifteenASecond(t *testing.T) {
	equal(t, "the count of moves in a tick", draw(t, runway).hold(Right, 1).movesMade(), 1)
	equal(t, "the count of moves from one press", draw(t, runway).hold(Right, 1).hold(sim.Idle, second).movesMade(), 1)
	equal(t, "the count of moves in a second", draw(t, runway).hold(Right, second).movesMade(), 15)
}

func TestAtMostTwoPressesWaitSoAHeldKeyStopsWhenItIsLetGo(t *testing.T) {
	s := draw(t, runway).hold(Right, second)
	equal(t, "the count of waiting presses", s.Player(0).Waiting, 2)
	equal(t, "the count of moves", s.hold(sim.Idle, second).movesMade(), 15+2)
}

func TestWaitingPressesKeepTheirOrder(t *testing.T) {
	s := draw(t, runway)
	s.players[0].bombs = 1
	s.hold(Right, 1).hold(DropBomb, 1).hold(Right, 1).wait(second)
	equal(t, "the square passed", s.Square(xy(3, 1)).Thing, ArmedBomb)
}

func TestWaitingPressesDoNotOutliveAPause(t *testing.T) {
	equal(t, "the count of moves", draw(t, runway).hold(Right, 3).hold(sim.Resume, 1).hold(sim.Idle, second).movesMade(), 1)
}

func TestTheWholeMazeAndThePathTakenAreRevealedAtTheEnd(t *testing.T) {
	s := draw(t, `
		+++++++++++
		+O   *:MrX+
		+++++++++++`).take(true, false).press("66")
	equal(t, "the wall", s.Square(xy(6, 1)), Square{Thing: Wall})
	equal(t, "the randomizer", s.Square(xy(8, 1)), Square{Thing: Randomizer})
	equal(t, "the path", s.Square(xy(2, 1)), Square{Walked: 1})
}

func TestALoserLearnsHowCloseTheyCame(t *testing.T) {
	s := draw(t, `
		+++++++
		+OM :*+
		+ ::: +
		+     +
		+++++++`)
	equal(t, "the way left in mid-game", s.MovesShort(0), 0)
	equal(t, "the way left", s.chase(1).MovesShort(0), 4)
}

func TestPlayingAgainMakesTheNextMaze(t *testing.T) {
	s := &scene{Game: start(t, Rules(), 1, "WOW"), t: t}
	s.take(true, true).hold(Again, 1).hold(AskAgain, 1)
	equal(t, "the maze in mid-game", s.Status().Level, 1)
	s.wait(60 * second)
	first := s.board

	s.tick(sim.Inputs{Again, Again})
	equal(t, "the status", s.Status(), sim.Status{Level: 2, Difficulty: "WOW"})
	equal(t, "its being a new maze", s.board != first, true)
	equal(t, "the MONSTA", s.Monsta(), Monsta{At: s.monsta.at, Percent: int((WOW.tuning().startP * 100).Round())})

	s.wait(60 * second)
	equal(t, "the status at the prompt", s.hold(AskAgain, 1).Status(), sim.Status{Level: 3})
}

// A golden game is a seed, its inputs as simtest.Replay reads them, and its last tick
// and checksum.
func TestGoldenGames(t *testing.T) {
	bothGames(t, func(t *testing.T, r sim.Rules) {
		file := filepath.Join("testdata", r.Name+"-v1.log")
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		lines, seed := rowsOf(string(text)), uint64(0)
		if _, err := fmt.Sscanf(lines[0], "seed %d", &seed); err != nil {
			t.Fatal(err)
		}
		m := sim.NewMachine(startFirstRules(t, r, seed, ""))
		simtest.Replay(lines[1:], func(in sim.Inputs) { m.Step(in) })
		equal(t, "the end", goldenEnd(m), lines[len(lines)-1])
	})
}

func goldenEnd(m *sim.Machine) string {
	return fmt.Sprintf("%d checksum=%016x", m.Tick(), m.Checksum())
}

// BenchmarkHour runs the log of an hour's play by two bots, maze after maze.
func BenchmarkHour(b *testing.B) {
	bots := seatBots(start(b, Rules(), 1, "Expert"), 1, 0, 0, 1)
	log := make([]sim.Inputs, 60*60*second)
	for i := range log {
		if bots.phase.Ended() {
			log[i][0] = Again
			bots.Step(log[i])
		} else {
			log[i] = bots.tick()
		}
	}
	b.ReportAllocs()
	for b.Loop() {
		g := start(b, Rules(), 1, "Expert")
		for _, in := range log {
			g.Step(in)
		}
	}
}

func BenchmarkCloneAndChecksum(b *testing.B) {
	m := sim.NewMachine(start(b, Rules(), 1, "Expert"))
	b.ReportAllocs()
	for b.Loop() {
		m.Clone().Checksum()
	}
}
