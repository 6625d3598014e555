package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// In a party, a mechanism has a part for everybody who is alive, and is counted afresh
// on every tick. It goes at full pace while all play their parts. Without them all it
// waits a little and then creeps, so that nobody can hold the rest up for good.

// fullPace is what a tick with everybody at work adds to a mechanism's timer.
const fullPace = 24

// Switches is a set of one mechanism's switches, by their places in its list.
type Switches uint16

// Has reports whether switch i is in the set.
func (s Switches) Has(i int) bool { return s>>i&1 != 0 }

// Job is what a mechanism asks of a party just now.
type Job struct {
	// Posts of the Open switches are to be worked at once. The rest of the living stand guard.
	Open  Switches
	Posts int32
	// Doing is how many of the Wanted heroes are playing a part.
	Doing, Wanted int32
}

// shifts returns how many steps a mechanism's switches have for a party, and the work in each.
func (g *Game) shifts(m *level.Mechanism) (steps, work int32) {
	steps, ticks := stages(m)
	if m.Kind != tile.Rail {
		ticks = max(ticks, g.rules.leastHold)
	}
	return steps, ticks * fullPace
}

// relay reports whether all of a mechanism's switches must be set off in time, by anybody.
func relay(m *level.Mechanism) bool {
	return m.Linger > 0 && m.Hold == 0 && m.Kind != tile.Rune && m.Kind != tile.Rail
}

// Job returns what one of the Map's mechanisms asks of a party.
func (g *Game) Job(mechanism int) Job {
	w, m := &g.works[mechanism], &g.level.Mechanisms[mechanism]
	j := Job{Wanted: int32(g.Living().Count())}
	switch {
	case j.Wanted == 0:
	case w.Stage == Racing:
		j.Wanted = max(j.Wanted-w.missed, 1) // Each miss lets one more off.
		j.Doing = int32((w.finishers & g.Living()).Count())
	case m.Kind == tile.Rail:
		at := min(int(w.Step), len(m.Switches)-1) // In an ambush, Step counts the waves.
		j.Doing = g.countNear(m.Switches[at:at+1], lanternRadius)
	default:
		j.Open, j.Posts = g.posts(w, m, j.Wanted)
		j.Doing = g.doing(w, m, j)
	}
	return j
}

// posts says which switches count for so many heroes, and how many of those are needed.
func (g *Game) posts(w *Works, m *level.Mechanism, heroes int32) (open Switches, needed int32) {
	count := int32(len(m.Switches))
	open, needed = 1<<count-1, min(heroes, count)
	switch _, work := g.shifts(m); {
	case m.Kind == tile.Rune && heroes == 1: // To and fro across the room.
		open = 1 << (w.Step + w.Step%2*(count/2))
	case m.Kind == tile.Rune:
		open = 0
		for k := range needed {
			open |= 1 << ((w.Step + k*count/needed) % count)
		}
	case relay(m):
		needed = count
	case m.Kind == tile.Winch:
		needed = min((heroes+1)/2, count)
	case heroes == 1 && m.Hold > 0: // Each in turn.
		open = 1 << (w.timer * count / work)
	}
	return open, needed
}

// doing counts the heroes who are playing a part at a mechanism's switches.
func (g *Game) doing(w *Works, m *level.Mechanism, j Job) (n int32) {
	for i := range m.Switches {
		if j.Open.Has(i) && w.On[i] > 0 {
			n++
		}
	}
	switch {
	case n == 0, relay(m) && n < j.Posts:
		return 0
	case relay(m), m.Kind == tile.Bell && j.Posts == j.Wanted:
		return min(n, g.helpers())
	case j.Posts == j.Wanted:
		return min(n, j.Posts)
	default:
		guards := g.countNear(m.Switches, g.rules.guardPost) - min(n, j.Posts)
		return min(n, j.Posts) + min(max(guards, 0), j.Wanted-j.Posts)
	}
}

// helpers counts the living who have lately set a switch off.
func (g *Game) helpers() (n int32) {
	for who := range g.Living().Each {
		n += min(g.chars[who].helping, 1)
	}
	return n
}

// countNear counts the living who are within reach of any of some squares.
func (g *Game) countNear(squares []sim.Point, reach int32) int32 {
	return int32(g.near(squares, reach).Count())
}

func (g *Game) near(squares []sim.Point, reach int32) (seats sim.SeatSet) {
	for who := range g.Living().Each {
		for _, at := range squares {
			if Span(g.chars[who].At, at) <= reach {
				seats = seats.With(who)
			}
		}
	}
	return seats
}

// workTogether is work for a party.
func (g *Game) workTogether(mechanism int) {
	w, m := &g.works[mechanism], &g.level.Mechanisms[mechanism]
	g.pressSwitches(w, m)
	j := g.Job(mechanism)
	steps, work := g.shifts(m)
	pace := int32(fullPace)
	switch {
	case j.Doing == 0:
		return
	case j.Doing == j.Wanted:
		w.shorthanded = 0
	case w.shorthanded < g.rules.musterTime:
		w.shorthanded++
		return
	default:
		pace = fullPace * j.Doing / (2 * j.Wanted)
		if m.Kind != tile.Rail { // Or a step that takes a moment would hardly miss anybody.
			pace = min(pace, max(work/g.rules.leastCreep, 1))
		}
	}
	w.Stirred = stirTime
	if w.timer += pace; w.timer < work {
		return
	}
	w.Step, w.timer = w.Step+1, 0
	switch {
	case w.Step == steps:
		g.trip(w, m)
	case m.Kind == tile.Rune:
		w.shorthanded = 0
		for i, at := range m.Switches {
			if g.Job(mechanism).Open.Has(i) {
				g.emit(Switched, 0, at, int32(tile.Rune))
			}
		}
	}
}

// pressSwitches runs the switches down, and keeps on those that are stood on.
func (g *Game) pressSwitches(w *Works, m *level.Mechanism) {
	for i := 0; m.Kind != tile.Rail && i < len(m.Switches); i++ {
		w.On[i] = max(w.On[i]-1, 0)
		if c := g.characterAt(m.Switches[i]); c != nil {
			g.setOff(c, w, m, i)
		}
		if relay(m) && w.On[i] > 0 {
			w.Stirred = stirTime
		}
	}
}

// race sees who has got to a portcullis. For a party it stays down until enough have,
// so that nobody is shut on the wrong side.
func (g *Game) race(mechanism int) {
	w, m := &g.works[mechanism], &g.level.Mechanisms[mechanism]
	w.finishers |= g.near(m.Portcullis, g.rules.finishRange)
	if j := g.Job(mechanism); j.Doing > 0 && j.Doing >= j.Wanted {
		g.finish(w, m)
	}
}
