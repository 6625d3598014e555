package route

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
)

// Skim goes by work and not by time, so that it takes and refuses the same levels
// on every machine. These come to about a tenth of a second.
const (
	skimWork          = 1_500_000
	skimWorkPerSearch = 200_000
	// workPerSquare stands for reading a level and making a graph of it.
	workPerSquare = 3
)

// Skim returns the first of Check's errors that a short search finds. It takes the
// levels in order, and passes those that it has no time for.
func Skim(files []sim.Level) error {
	work := 0
	for _, file := range files {
		if work > skimWork {
			break
		}
		l, problems := level.Parse(file)
		if l == nil {
			return problems[0]
		}
		open, whole := explore(l, skimWorkPerSearch)
		work += open.world.work + whole.world.work + 2*workPerSquare*len(l.Board.Cells)
		if open.verdict == TooHard || whole.verdict == TooHard {
			continue // What seems out of reach may be only out of time.
		}
		for _, problem := range findings(l, open, whole) {
			if !problem.Warning {
				return problem
			}
			// A warning about a key has cost a search of its own.
			work += open.world.work + workPerSquare*len(l.Board.Cells)
		}
	}
	return nil
}
