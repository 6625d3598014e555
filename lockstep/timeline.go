package lockstep

import (
	"fmt"
	"slices"

	"github.com/schloorp/schloorp/sim"
)

const (
	// checkEvery is the distance between checksums: three a second.
	checkEvery = 20
	// recentChecks is how many keep their state, so that a desync report can
	// show the state that was summed. It covers five seconds.
	recentChecks = 15
	// Copies for seeking are firstMarkEvery ticks apart at first. Whenever there
	// are too many, every other one goes, until they are lastMarkEvery apart. That
	// bounds the ticks that a seek runs, and maxTicks the copies, at 1,080.
	firstMarkEvery = 600
	lastMarkEvery  = 16 * firstMarkEvery
	manyMarks      = 32
)

// DesyncError says that two runs of one log came to different states.
type DesyncError struct{ Tick sim.Tick }

func (e *DesyncError) Error() string {
	return fmt.Sprintf("the game went out of step: the checksums differ at tick %d", e.Tick)
}

// timeline is the running game, and copies of it from which any earlier tick can
// be reached quickly.
type timeline struct {
	head      *sim.Machine
	marks     []*sim.Machine
	markEvery sim.Tick
	recent    []checkpoint
}

type checkpoint struct {
	checksum
	machine *sim.Machine
}

func newTimeline(g sim.Game) timeline {
	m := sim.NewMachine(g)
	return timeline{head: m, marks: []*sim.Machine{m.Clone()}, markEvery: firstMarkEvery}
}

// step runs the next tick of the log.
func (t *timeline) step(l *inputLog) []sim.Event {
	events := t.head.Step(l.at(t.head.Tick()))
	tick := t.head.Tick()
	if tick%checkEvery == 0 && l.length-tick < checkEvery*recentChecks {
		if len(t.recent) == recentChecks {
			t.recent = slices.Delete(t.recent, 0, 1)
		}
		t.recent = append(t.recent, checkpoint{checksum{tick, t.head.Checksum()}, t.head.Clone()})
	}
	if tick%t.markEvery == 0 {
		t.marks = append(t.marks, t.head.Clone())
		if len(t.marks) > manyMarks && t.markEvery < lastMarkEvery {
			t.markEvery *= 2
			t.marks = slices.DeleteFunc(t.marks, func(m *sim.Machine) bool { return m.Tick()%t.markEvery != 0 })
		}
	}
	return events
}

// latest returns the newest checksum, or one at tick 0 if there is none.
func (t *timeline) latest() checksum {
	if len(t.recent) == 0 {
		return checksum{}
	}
	return t.recent[len(t.recent)-1].checksum
}

// sumAt returns the checksum at a tick, if it can be had without running any.
func (t *timeline) sumAt(tick sim.Tick) (sum uint64, ok bool) {
	for _, c := range slices.Backward(t.recent) {
		if c.tick == tick {
			return c.sum, true
		}
	}
	if tick == t.head.Tick() {
		return t.head.Checksum(), true
	}
	return 0, false
}

// at returns a copy of the game at a tick, or at the head if that is earlier.
func (t *timeline) at(l *inputLog, tick sim.Tick) *sim.Machine {
	if tick >= t.head.Tick() {
		return t.head.Clone()
	}
	from := t.marks[tick/t.markEvery]
	for _, c := range t.recent {
		if from.Tick() < c.tick && c.tick <= tick {
			from = c.machine
		}
	}
	return l.run(from, tick)
}

// run returns a copy of a game, run on to a tick of the log.
func (l *inputLog) run(from *sim.Machine, tick sim.Tick) *sim.Machine {
	m := from.Clone()
	for m.Tick() < tick {
		m.Step(l.at(m.Tick()))
	}
	return m
}

// rewind takes the head back to a tick, if it is past it.
func (t *timeline) rewind(l *inputLog, tick sim.Tick) {
	if tick >= t.head.Tick() {
		return
	}
	t.head = t.at(l, tick)
	t.marks = t.marks[:tick/t.markEvery+1]
	t.recent = slices.DeleteFunc(t.recent, func(c checkpoint) bool { return c.tick > tick })
}
