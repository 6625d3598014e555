package wanderer

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/internal/simtest"
)

// The golden screens hold every piece between them. They never change.
func goldenScreens(tb testing.TB) []sim.Level {
	return []sim.Level{readLevel(tb, "testdata/screen.1"), readLevel(tb, "testdata/screen.2"), readLevel(tb, "testdata/screen.3")}
}

func TestTheSharedSuite(t *testing.T) {
	ticks := 1500
	if testing.Short() {
		ticks = 300
	}
	simtest.Run(t, simtest.Subject{
		Rules: Rules(), Setup: sim.Setup{Levels: append(builtin()[:1], goldenScreens(t)...)}, Ticks: ticks,
		Inputs: append(slices.Repeat([]sim.Input{Up, Right, Down, Left, Wait, Undo}, 6), Swap, Next, Restart, GiveUp, Helped, Jump(2), Jump(3), Jump(4)),
	})
}

func TestGoingFromScreenToScreen(t *testing.T) {
	g := gameOf(t, levelOf("@*X", ""), levelOf("@X", ""), levelOf("!@X", ""))
	for _, c := range []struct {
		keys   string
		screen int
		want   sim.Status
	}{
		{"ln", 1, sim.Status{Level: 1, Score: 10}},
		{"l", 1, sim.Status{Level: 2, Score: 260}},
		{"n", 2, sim.Status{Level: 2, Score: 260}},
		{"lnh", 3, sim.Status{Level: 3, Score: 510, Outcome: sim.Lost}},
		{"ul", 3, sim.Status{Level: 3, Score: 760, Outcome: sim.Won, Finished: true}},
		{"n", 1, sim.Status{Level: 1}},
	} {
		press(g, c.keys, false)
		got := g.Status()
		got.Elapsed = 0
		equal(t, "status after "+c.keys, got, c.want)
		equal(t, "screen after "+c.keys, g.Standing().Screen, c.screen)
	}
	for _, screen := range []int{3, 4, 0, sim.MaxLevels + 1} {
		g.Step(sim.Inputs{Jump(screen), sim.Absent})
		equal(t, fmt.Sprint("screen after a jump to ", screen), g.Standing().Screen, 3)
	}
}

func TestASetupThatMakesNoSenseIsRefused(t *testing.T) {
	one := []sim.Level{levelOf("@X", "")}
	padded := []sim.Level{levelOf("@X", strings.Repeat("\n", MaxFileBytes-1000))}
	for says, setup := range map[string]sim.Setup{
		"needs a newer program": {Version: rulesVersion + 1, Levels: one},
		"no screens":            {},
		"there is no screen 2":  {Start: 2, Levels: one},
		"too many":              {Levels: slices.Repeat(one, sim.MaxLevels+1)},
		"come to more than":     {Levels: slices.Repeat(padded, sim.MaxLevelBytes/len(padded[0].Text)+1)},
	} {
		if _, err := Rules().New(setup); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

// The view animates a turn from its events alone.
func TestEventsRetellEveryTurn(t *testing.T) {
	g, r := gameOf(t, goldenScreens(t)...), sim.NewRand(1)
	for tick := range 3000 {
		tiles := g.now.cells
		for _, e := range g.Step(goldenInputs(g, &r, tick)) {
			at, from := squareAt(int(e.At.X), int(e.At.Y)), squareAt(int(e.From.X), int(e.From.Y))
			switch {
			case e.Kind == Undone, e.Kind == Started:
				tiles = g.now.cells
			case e.Kind == Moved:
				tiles[from], tiles[at] = Blank, byte(e.Value)
			case e.Kind == Placed, e.Kind == Crawled && at.onBoard():
				tiles[at] = byte(e.Value)
			}
		}
		if tiles != g.now.cells {
			t.Fatalf("tick %d: the events tell of another board", tick)
		}
	}
}

// goldenInputs is seeded play that backs out of deaths. It visits each screen
// with the first seat, with both and with the second.
func goldenInputs(g *Game, r *sim.Rand, tick int) (in sim.Inputs) {
	const visit = 250
	keys := [...]sim.Input{Up, Right, Down, Left, Up, Right, Down, Left, Right, Down, Wait, Swap, sim.Idle}
	for seat := range Seats {
		switch in[seat] = keys[r.Below(int32(len(keys)))]; {
		case tick/(3*visit)%3 == 2-2*seat:
			in[seat] = sim.Absent
		case tick%visit == 0:
			in[seat] = Jump(1 + tick/visit%3)
		case g.now.outcome == sim.Won:
			in[seat] = Next
		case r.Below(300) == 0:
			in[seat] = Restart
		case g.now.outcome == sim.Lost:
			in[seat] = Undo
		}
	}
	return in
}

func TestGoldenRulesVersion1(t *testing.T) { testGolden(t, 1) }

func TestGoldenRulesVersion2(t *testing.T) { testGolden(t, 2) }

func testGolden(t *testing.T, version uint16) {
	file := fmt.Sprintf("testdata/v%d.checksums", version)
	g, r := gameUnder(t, version, goldenScreens(t)...), sim.NewRand(1988)
	m, seen := sim.NewMachine(g), map[sim.EventKind]bool{}
	var got strings.Builder
	for tick := range 9000 {
		for _, e := range m.Step(goldenInputs(g, &r, tick)) {
			seen[e.Kind] = true
		}
		if tick%250 == 249 {
			fmt.Fprintf(&got, "%d %016x\n", m.Tick(), m.Checksum())
		}
	}
	for kind := Turned; kind <= Swapped; kind++ {
		if !seen[kind] && (kind < Skipped || kind >= Undone) {
			t.Errorf("the game has no event of kind %d", kind)
		}
	}
	equal(t, "checksums", got.String(), simtest.Golden(t, file, got.String()))
}
