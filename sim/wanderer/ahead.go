package wanderer

import "github.com/schloorp/schloorp/sim"

// Final implements sim.Foreseeable: whatever ends or replaces the board.
func (*Game) Final(e sim.Event) bool {
	switch e.Kind {
	case Died, Exited, Solved, Skipped, Undone, Started:
		return true
	}
	return false
}
