package lobby

import (
	"time"

	"github.com/schloorp/schloorp/sim"
)

const (
	// longestStep is the most that one gap between two calls adds to a time-out.
	// Whenever one is running the room is woken far more often, so a longer gap
	// is this machine's own sleep, and says nothing about anybody else.
	longestStep = time.Second
	// timerSlack is how late a healthy machine may wake.
	timerSlack = 5 * time.Millisecond
)

// clock tells our own absences from other people's.
type clock struct {
	// real is the caller's time, which lockstep goes by. now, which every time-out
	// goes by, stands still while this machine does.
	real, now time.Duration
	// due is when we asked to be woken, and overslept all that we have been late.
	due, overslept time.Duration
}

func (c *clock) advance(to time.Duration) {
	if late := to - max(c.real, c.due); late > timerSlack {
		c.overslept += late
	}
	if to > c.real {
		c.real, c.now = to, c.now+min(to-c.real, longestStep)
	}
}

const (
	// We are slow once our own lateness has held the game under slowPace percent of
	// its speed for slowWindows in a row, which no single hiccup brings about.
	slowPace    = 85
	paceWindow  = time.Second
	slowWindows = 3
)

// pace notices when this machine slows a shared game. Each player speaks only for
// their own, since from outside a slow machine can't be told from a bad link.
type pace struct {
	// How things stood when the current window began.
	began, overslept time.Duration
	tick             sim.Tick

	slowFor, percent int
}

func newPace(c *clock, tick sim.Tick) pace {
	return pace{began: c.real, overslept: c.overslept, tick: tick}
}

func (p *pace) measure(c *clock, tick sim.Tick) {
	passed := c.real - p.began
	if passed < paceWindow {
		return
	}
	played := time.Duration(tick-p.tick) * time.Second / sim.TicksPerSecond
	next := newPace(c, tick)
	if next.percent = int(played * 100 / passed); next.percent < slowPace && c.overslept-p.overslept > (passed-played)/2 {
		next.slowFor = p.slowFor + 1
	}
	*p = next
}

// slow returns the game's speed, in percent, if we are holding it down, and otherwise 0.
func (p *pace) slow() uint8 {
	if p.slowFor < slowWindows {
		return 0
	}
	return uint8(max(p.percent, 1))
}
