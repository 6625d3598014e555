package ogre

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/internal/simtest"
)

func read(tb testing.TB, name string) sim.Level {
	tb.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	return sim.Level{Name: name, Text: string(text)}
}

func museum(tb testing.TB) sim.Setup {
	tb.Helper()
	return sim.Setup{Version: 1, Levels: []sim.Level{read(tb, "every-object.txt"), read(tb, "den.txt")}}
}

// moves are the inputs that don't end a level.
func moves() []sim.Input {
	var inputs []sim.Input
	for in := holdInputs; in <= lastDiagonal; in++ {
		if in != Retry && in != GiveUp {
			inputs = append(inputs, in)
		}
	}
	return inputs
}

func TestTheSharedSuite(t *testing.T) {
	ticks := 1500
	if testing.Short() {
		ticks = 400
	}
	setup := museum(t)
	setup.Version = version
	simtest.Run(t, simtest.Subject{Rules: withBot(Rules()), Setup: setup, Inputs: append(moves(), Retry, GiveUp), Ticks: 200})
	for setup.Start < 2 {
		setup.Start++
		simtest.Run(t, simtest.Subject{Rules: withBot(Rules()), Setup: setup, Inputs: moves(), Ticks: ticks})
	}
}

func TestASetupThatMakesNoSenseIsRefused(t *testing.T) {
	wordy := file("@", ";"+floor(900_000))
	for says, setup := range map[string]sim.Setup{
		"no levels":                      {},
		"no level 18: choose from 1 ":    {Levels: builtin(), Start: 18},
		"needs a newer program":          {Levels: builtin(), Version: version + 1},
		"choose from easy, normal, hard": {Levels: builtin(), Version: version, Difficulty: "cruel"},
		"the limit is 999":               {Levels: make([]sim.Level, sim.MaxLevels+1)},
		"scene.txt:3:2: door A":          {Levels: []sim.Level{file("@"), file("@A")}},
		"too large together":             {Levels: slices.Repeat([]sim.Level{wordy}, 5)},
	} {
		if _, err := Rules().New(setup); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

func TestTheFilesOfAFolderGoByTheirFirstNumber(t *testing.T) {
	for name, want := range map[string]int{"10-b2.txt": 10, "Level 2.TXT": 2, "cave.ogre": 0, "README.txt": -1, ".1.txt": -1, "1.png": -1} {
		place, ok := Rules().Levels.Order(name)
		if !ok {
			place = -1
		}
		equal(t, name, place, want)
	}
}

func TestARetryAfterTheEndIsANewGame(t *testing.T) {
	s := draw(t, "@$X&").walks(">>", "<")
	equal(t, "the outcome", s.Status().Outcome, sim.Won)
	equal(t, "the status", s.press(Retry).Status(), sim.Status{Level: 1, Elapsed: 1})
}

const goldenGame = "ogre-v1.log"

// The golden game is a seed, its inputs as simtest.Replay reads them, and its last
// tick and checksum. Every kind of event happens in it.
func TestGoldenGameOfVersion1(t *testing.T) {
	setup := museum(t)
	lines := strings.Split(strings.TrimSpace(read(t, goldenGame).Text), "\n")
	if _, err := fmt.Sscanf(lines[0], "seed %d", &setup.Seed); err != nil {
		t.Fatal(err)
	}
	run := newWitness(t, setup)
	simtest.Replay(lines[1:], run.step)
	equal(t, "the end", run.end(), lines[len(lines)-1])
	equal(t, "kinds of event", len(run.seen), int(OgreSlain))
}

// witness runs a game, and keeps a sum of its checksums along the way, as a
// retry or a new level would wipe out a difference.
type witness struct {
	*sim.Machine
	seen map[sim.EventKind]bool
	sum  uint64
}

func newWitness(t *testing.T, setup sim.Setup) *witness {
	return &witness{Machine: sim.NewMachine(start(t, setup)), seen: map[sim.EventKind]bool{}}
}

func (w *witness) step(in sim.Inputs) {
	for _, e := range w.Step(in) {
		w.seen[e.Kind] = true
	}
	if w.Tick()%second == 0 {
		w.sum += w.Checksum()
	}
}

func (w *witness) end() string { return fmt.Sprintf("%d checksum=%016x", w.Tick(), w.sum+w.Checksum()) }
