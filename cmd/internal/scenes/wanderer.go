package main

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
)

func wandererStage() stage {
	walks := inputsBelow(wanderer.GiveUp)
	keys := []sim.Input{wanderer.Swap, wanderer.Undo, wanderer.Undo, wanderer.Restart, wanderer.Next, wanderer.Jump(1), wanderer.Jump(2)}
	for range 8 {
		keys = append(keys, walks...)
	}
	return stage{
		keys: keys, longest: 10 * sim.TicksPerSecond,
		levels: func(r *rand.Rand) (levels []sim.Level) {
			for range 1 + r.IntN(2) {
				levels = append(levels, sim.Level{Text: inventScreen(r)})
			}
			return levels
		},
		hurry: func(m moment) sim.Input {
			if m.game.Status().Outcome == sim.Lost {
				return pick(m.rand, []sim.Input{wanderer.Undo, wanderer.Undo, wanderer.Restart, sim.Idle})
			}
			return sim.Idle
		},
	}
}

// inventScreen crowds the top left corner, and at times walls it in.
func inventScreen(r *rand.Rand) string {
	corner := newGrid(3+r.IntN(8), 2+r.IntN(7), wanderer.Blank)
	marks, squares := pick(r, []string{"@X", "@X", "@&X"}), len(corner)*len(corner[0])
	palette := pick(r, []string{`#=::*!C/\OO<>^TMS+B~A-k`, `#=::*!C/\OO<>^TMS+B~A-k`, `:BBBO<>^~`, `:#TAMS+`})
	for _, tile := range some(r, []byte(palette), 9) {
		marks += strings.Repeat(string(tile), 1+r.IntN(1+squares/4)>>r.IntN(3))
	}
	corner.scatter(r, marks, wanderer.Blank)
	rows := strings.Split(corner.String(), "\n")
	if r.IntN(4) > 0 {
		rows[len(corner)] = strings.Repeat("#", len(corner[0]))
		for y := range rows {
			rows[y] += "#"
		}
	}
	text := strings.Join(rows, "\n") + strings.Repeat("\n", wanderer.Height+1-len(rows))
	return fmt.Sprintf("%sCorner\n%d\n", text, pick(r, []int{0, 0, 5, 40}))
}
