package simtest

import (
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

type flaw int

const (
	none flaw = iota
	readsAGlobal
	sharesItsTrail
	hidesAField
	hidesStateInScratch
	trustsItsInput
)

// walker is a tiny game, with one flaw of the test's choosing.
type walker struct {
	flaw   flaw   `sim:"fixed"`
	global *int32 `sim:"fixed"`
	hidden int32  `sim:"scratch"`
	rand   sim.Rand
	at     int32
	steps  int32
	trail  []byte
}

func (g *walker) Step(in sim.Inputs) []sim.Event {
	g.steps++
	g.at = (g.at + int32(in[0]) + g.rand.Below(3)) % 8
	switch g.flaw {
	case readsAGlobal:
		*g.global++
		g.trail[0] += byte(*g.global / 7)
	case hidesStateInScratch:
		g.hidden++
		g.trail[0] += byte(g.hidden)
	case trustsItsInput:
		g.trail[in[1]]++
	default:
	}
	g.trail[g.at]++
	return nil
}

func (g *walker) Clone() sim.Game {
	c := *g
	c.hidden = 0
	if g.flaw != sharesItsTrail {
		c.trail = slices.Clone(g.trail)
	}
	return &c
}

func (g *walker) Write(w *sim.Writer) {
	w.Rand("rand", g.rand)
	w.Int("at", int64(g.at))
	w.Rows("trail", g.trail, 8)
	if g.flaw != hidesAField {
		w.Int("steps", int64(g.steps))
	}
}

func (g *walker) Status() sim.Status { return sim.Status{} }

func subject(f flaw) Subject {
	global := new(int32)
	return Subject{
		Rules: sim.Rules{New: func(s sim.Setup) (sim.Game, error) {
			return &walker{flaw: f, global: global, rand: sim.NewRand(s.Seed), trail: make([]byte, 8)}, nil
		}},
		Inputs: []sim.Input{1, 2, 3},
		Ticks:  300,
	}
}

func TestASoundGamePasses(t *testing.T) { Run(t, subject(none)) }

func TestTheSuiteCatchesGamesThatAreWrongOnPurpose(t *testing.T) {
	for _, c := range []struct {
		flaw        flaw
		check, says string
	}{
		{readsAGlobal, "SameLogSameChecksums", "two runs of one log differ"},
		{sharesItsTrail, "CopyRunsOnIdentically", "changed the original"},
		{sharesItsTrail, "EveryFieldChangesTheChecksum", "trail[0] is shared"},
		{hidesStateInScratch, "CopyRunsOnIdentically", "a copy taken at tick 1 differs"},
		{hidesAField, "EveryFieldChangesTheChecksum", "steps is not in the checksum"},
		{trustsItsInput, "RandomInputsNeverPanic", "index out of range"},
	} {
		i := slices.IndexFunc(checks(), func(k check) bool { return k.name == c.check })
		if err := subject(c.flaw).passes(checks()[i]); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("flaw %d: %s gave %v, want %q", c.flaw, c.check, err, c.says)
		}
	}
}
