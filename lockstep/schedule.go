package lockstep

import (
	"math"
	"time"

	"github.com/schloorp/schloorp/sim"
)

const (
	period = time.Second / sim.TicksPerSecond
	// maxLateness is how much lost time is made up. The rest is written off,
	// because a game that fast-forwards after a stall kills its players.
	maxLateness = 2 * period
	// Never is the time to wake when only news from outside can change anything.
	Never = time.Duration(math.MaxInt64)
)

// schedule says when the next tick is due.
type schedule struct{ due time.Duration }

// writeOff forgives lateness past maxLateness.
func (s *schedule) writeOff(now time.Duration) { s.due = max(s.due, now-maxLateness) }

// take reports whether a tick is due and, if so, sets the next one for gap later.
func (s *schedule) take(now, gap time.Duration) bool {
	s.writeOff(now)
	if now < s.due {
		return false
	}
	s.due += gap
	return true
}
