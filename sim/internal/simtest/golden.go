package simtest

import (
	"fmt"

	"github.com/schloorp/schloorp/sim"
)

// Replay calls step for each tick of a golden game, from the first. Its lines are
// "tick seat input", and the last gives only the tick at which to stop. An input
// of 65535 empties the seat until its next line.
func Replay(lines []string, step func(sim.Inputs)) {
	var now sim.Tick
	var in sim.Inputs
	for _, line := range lines {
		var tick sim.Tick
		var seat sim.Seat
		var input sim.Input
		_, _ = fmt.Sscan(line, &tick, &seat, &input) // The last line stops short.
		for ; now < tick; now++ {
			step(in)
			for s := range in {
				if in[s] != sim.Absent {
					in[s] = sim.Idle
				}
			}
		}
		in[seat] = input
	}
}
