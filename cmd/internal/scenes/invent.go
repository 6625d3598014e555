package main

import (
	"bytes"
	"math/rand/v2"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/sim"
)

// seeds is how many a made-up game picks from.
const seeds = 1 << 24

// stage is what makes a game's made-up scenes short and full.
type stage struct {
	// keys are the inputs of ordinary play. The others are pressed seldom.
	keys []sim.Input
	// longest is the most ticks in a scene.
	longest int
	// levels, if set, draws small levels to play in place of the game's own.
	levels func(*rand.Rand) []sim.Level
	// options, if set, picks the rest of a setup.
	options func(*rand.Rand, *sim.Setup)
	// hurry, if set, gives the input that gets a game past a wait, or Idle.
	hurry hand
	// warmUp, if set, gives the spells that come first.
	warmUp func(*rand.Rand) []spell
}

// stageFor has a stage for any game. One with no case of its own is played on its own levels.
func stageFor(v version) stage {
	switch v.Name {
	case "ogre":
		return lairStage(int(v.number), 0)
	case "deeps":
		if v.number > 1 {
			return partyStage()
		}
		return lairStage(2, 30)
	case "wanderer":
		return wandererStage()
	case "monsta", "monstb", "hunt":
		return mazeStage()
	default:
		return stage{keys: inputsBelow(32), longest: 60 * sim.TicksPerSecond}
	}
}

func inputsBelow(n sim.Input) (inputs []sim.Input) {
	for in := range n {
		inputs = append(inputs, in)
	}
	return inputs[1:]
}

func pick[T any](r *rand.Rand, from []T) T { return from[r.IntN(len(from))] }

// some picks a few. Games that each leave most things out find more than games that all have everything.
func some[T any](r *rand.Rand, from []T, most int) (few []T) {
	for range 1 + r.IntN(most) {
		few = append(few, pick(r, from))
	}
	return few
}

// inventScript makes up a game that the rules accept.
func inventScript(v version, r *rand.Rand) script {
	st := stageFor(v)
	s := script{setup: inventSetup(v, st, r)}
	hands := []hand{
		botHand, botHand, idle,
		pressing(some(r, st.keys, len(st.keys)), 1+r.IntN(20), idle),
		pressing(st.keys, 1+r.IntN(20), idle),
		pressing(some(r, st.keys, 4), 10+r.IntN(90), botHand),
		pressing(inputsBelow(1<<8), 30, botHand),
		nil,
	}
	hands = append(some(r, hands, 4), pick(r, hands[:len(hands)-1]))
	if st.warmUp != nil {
		s.spells = st.warmUp(r)
	}
	spellTicks := 1 + st.longest>>r.IntN(7)
	for left := st.longest >> r.IntN(4); left > 0; {
		next := spell{ticks: min(1+r.IntN(spellTicks), left), pause: r.IntN(10) == 0}
		for seat := range next.hands {
			next.hands[seat] = st.hurried(pick(r, hands))
		}
		s.spells, left = append(s.spells, next), left-next.ticks
	}
	return s
}

func (st stage) hurried(h hand) hand {
	if h == nil || st.hurry == nil {
		return h
	}
	return func(m moment) sim.Input {
		if in := st.hurry(m); in != sim.Idle {
			return in
		}
		return h(m)
	}
}

// inventSetup tries until the rules accept one. A level is drawn with no thought for
// what they need, and a version may lack some difficulties.
func inventSetup(v version, st stage, r *rand.Rand) sim.Setup {
	for {
		setup := sim.Setup{Game: v.Name, Seed: r.Uint64N(seeds)}
		if st.levels != nil {
			setup.Levels = st.levels(r)
		} else {
			setup, _ = games.Setup(v.Name, setup.Seed) // The game is in the list.
		}
		setup.Version, setup.Difficulty = v.number, pick(r, append([]string{""}, v.Difficulties...))
		if r.IntN(8) == 0 {
			setup.Start = uint16(r.IntN(len(setup.Levels) + 1))
		}
		if st.options != nil {
			st.options(r, &setup)
		}
		if _, err := v.New(setup); err == nil {
			return setup
		}
	}
}

// grid is a map being drawn.
type grid [][]byte

func newGrid(width, height int, ground byte) (g grid) {
	for range height {
		g = append(g, bytes.Repeat([]byte{ground}, width))
	}
	return g
}

// scatter puts each mark on a square of its own that is still ground, if it soon finds one.
func (g grid) scatter(r *rand.Rand, marks string, ground byte) {
	for _, mark := range []byte(marks) {
		for range 20 {
			if square := &g[r.IntN(len(g))][r.IntN(len(g[0]))]; *square == ground {
				*square = mark
				break
			}
		}
	}
}

func (g grid) String() string { return string(bytes.Join(g, []byte("\n"))) + "\n" }
