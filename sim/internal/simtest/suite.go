// Package simtest is the suite that every game must pass: what lockstep, saves
// and replays take for granted about a sim.Game.
package simtest

import (
	"fmt"
	"slices"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

// Subject is a game to be tested.
type Subject struct {
	Rules sim.Rules
	// Setup is played with several seeds.
	Setup sim.Setup
	// Inputs are the game's own inputs. Random play mostly draws on these.
	Inputs []sim.Input
	// Ticks is the length of each game.
	Ticks int
}

const seeds = 4

type check struct {
	name string
	run  func(start func() *sim.Machine, log []sim.Inputs) error
}

func checks() []check {
	return []check{
		{"RandomInputsNeverPanic", func(start func() *sim.Machine, log []sim.Inputs) error {
			trace(start(), log)
			return nil
		}},
		{"SameLogSameChecksums", sameLog},
		{"CopyRunsOnIdentically", copyRunsOn},
		{"EveryFieldChangesTheChecksum", everyField},
	}
}

// Run puts the subject through the whole suite.
func Run(t *testing.T, s Subject) {
	t.Helper()
	for _, c := range checks() {
		t.Run(c.name, func(t *testing.T) {
			if err := s.passes(c); err != nil {
				t.Fatal(err)
			}
		})
	}
}

func (s Subject) passes(c check) (err error) {
	setup := s.Setup
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("seed %d: panic: %v", setup.Seed, r)
		}
	}()
	start := func() *sim.Machine {
		g, err := s.Rules.New(setup)
		if err != nil {
			panic(err)
		}
		return sim.NewMachine(g)
	}
	for setup.Seed = 1; setup.Seed <= seeds; setup.Seed++ {
		if err := c.run(start, s.log(start(), setup.Seed)); err != nil {
			return fmt.Errorf("seed %d: %w", setup.Seed, err)
		}
	}
	return nil
}

// log makes up a game. With an even seed the bots play most of it, since random
// keys alone seldom get far from the start.
func (s Subject) log(m *sim.Machine, seed uint64) []sim.Inputs {
	r := sim.NewRand(seed)
	bots := make([]sim.Bot, s.Rules.MostSeats(s.Setup.Version))
	for seat := range bots {
		if seed%2 == 0 && s.Rules.NewBot != nil {
			bots[seat] = s.Rules.NewBot(sim.Seat(seat), seed)
		}
	}
	log := make([]sim.Inputs, s.Ticks)
	var absent [sim.MaxSeats]bool
	for t := range log {
		log[t] = sim.Only()
		for seat, bot := range bots {
			absent[seat] = absent[seat] != (r.Below(400) == 0)
			switch roll := r.Below(200); {
			case absent[seat]:
				log[t][seat] = sim.Absent
			case roll == 0:
				log[t][seat] = sim.Input(r.Below(int32(sim.MaxPlay)))
			case roll == 1:
				log[t][seat] = sim.Resume
			case bot != nil:
				log[t][seat] = bot.Next(m.Game(), nil)
			case roll < 70:
				log[t][seat] = s.Inputs[r.Below(int32(len(s.Inputs)))]
			default:
				log[t][seat] = sim.Idle
			}
		}
		m.Step(log[t])
	}
	return log
}

// moment is all that can be seen of one tick.
type moment struct {
	checksum uint64
	events   []sim.Event
}

func trace(m *sim.Machine, log []sim.Inputs) []moment {
	moments := make([]moment, len(log))
	for t, in := range log {
		events := slices.Clone(m.Step(in))
		moments[t] = moment{m.Checksum(), events}
	}
	return moments
}

// firstDifference returns the index at which two traces part, or -1.
func firstDifference(a, b []moment) int {
	for t := range a {
		if a[t].checksum != b[t].checksum || !slices.Equal(a[t].events, b[t].events) {
			return t
		}
	}
	return -1
}

func sameLog(start func() *sim.Machine, log []sim.Inputs) error {
	if t := firstDifference(trace(start(), log), trace(start(), log)); t >= 0 {
		return fmt.Errorf("two runs of one log differ at tick %d", t+1)
	}
	return nil
}

// copyRunsOn takes a copy at every tick and runs it ahead of the original. That
// catches state that the copy lacks, and state that the two share.
func copyRunsOn(start func() *sim.Machine, log []sim.Inputs) error {
	want := trace(start(), log)
	m := start()
	for t := range log {
		ahead := 2
		if t%101 == 0 {
			ahead = 200
		}
		end := min(t+ahead, len(log))
		if d := firstDifference(trace(m.Clone(), log[t:end]), want[t:end]); d >= 0 {
			return fmt.Errorf("a copy taken at tick %d differs at tick %d", t, t+d+1)
		}
		if firstDifference(trace(m, log[t:t+1]), want[t:t+1]) >= 0 {
			return fmt.Errorf("running a copy taken at tick %d changed the original", t)
		}
	}
	return nil
}
