package ogre

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/internal/simtest"
	"github.com/schloorp/schloorp/sim/ogre/tile"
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

func TestTheMapShowsWhatHasBeenSeen(t *testing.T) {
	s, far := draw(t, "@"+floor(60)), xy(40, 1)
	equal(t, "seen at first", s.Seen(far), false)
	equal(t, "seen later", s.press(Hold(right)).wait(3*second).press(Hold(left)).wait(3*second).Seen(far), true)
}

func TestHitsPickUpsAndDeathsEachHaveAnEvent(t *testing.T) {
	s := draw(t, "@$t", "energy: 20").walk(">").press(Fire)
	s.awaitEvent(Died)
	equal(t, "the pick-up", s.all(PickedUp)[0], sim.Event{Kind: PickedUp, At: xy(2, 1), From: xy(2, 1), Value: int32(tile.Gem)})
	equal(t, "the shot", s.all(Struck)[0].At, xy(3, 1))
	equal(t, "the blow", s.all(Hurt)[0], sim.Event{Kind: Hurt, At: xy(2, 1), From: xy(3, 1), Value: breeds[Troll].harm})
}
