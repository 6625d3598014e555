package lobby

import (
	"testing"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// counting is a game in which each seat counts aloud, modulo countTo. It notes a
// slip whenever a number is missed, repeated or out of turn.
type counting struct {
	hash uint64
	// last is the number that each seat said last, or Idle after a new start.
	last         sim.Inputs
	slips, level int
}

const (
	countTo = 100
	// newStart is how a player says that their count may not follow on.
	newStart sim.Input = countTo + 1
)

func (g *counting) Step(in sim.Inputs) []sim.Event {
	for seat, input := range in {
		g.hash = g.hash*1099511628211 + uint64(input)
		switch {
		case input == sim.Idle:
		case input > countTo:
			g.last[seat] = sim.Idle
		case g.last[seat] != sim.Idle && input != g.last[seat]%countTo+1:
			g.slips++
			fallthrough
		default:
			g.last[seat] = input
		}
	}
	return nil
}

func (g *counting) Clone() sim.Game     { c := *g; return &c }
func (g *counting) Status() sim.Status  { return sim.Status{Score: g.slips, Level: g.level} }
func (g *counting) Write(w *sim.Writer) { w.Bits("hash", g.hash) }

// tally is a player of that game.
type tally struct {
	rand sim.Rand
	// oneIn is the odds of speaking in a tick. Zero is never.
	oneIn int32
	count sim.Input
}

func (t *tally) Input(sim.Seat, sim.Game, []sim.Input) sim.Input {
	switch {
	case t.count == sim.Idle:
		t.count = countTo
		return newStart
	case t.oneIn == 0 || t.rand.Below(t.oneIn) != 0:
		return sim.Idle
	}
	t.count = t.count%countTo + 1
	return t.count
}

func findRules(name string) (sim.Rules, bool) {
	return sim.Rules{
		Name: name, Version: 2, New: func(s sim.Setup) (sim.Game, error) { return &counting{hash: s.Seed}, nil },
	}, name == "counting"
}

func newGame(t testing.TB, seed uint64) *Game {
	t.Helper()
	packed, err := lockstep.EncodeSetup(sim.Setup{
		Game: "counting", Version: 2, Seed: seed, Levels: []sim.Level{{Name: "one", Text: "only the host has this"}},
	})
	if err != nil {
		t.Fatal(err)
	}
	g, err := Unpack(packed, findRules)
	if err != nil {
		t.Fatal(err)
	}
	g.Seating[0] = sim.Person
	return g
}

func (n *node) counting() *counting { return n.Game().Session.Machine().Game().(*counting) }
