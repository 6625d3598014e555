package ogre

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// Stirring reports whether the burrow on p is open.
func (g *Game) Stirring(p sim.Point) bool {
	for i := range g.works {
		if g.works[i].Stirred > 0 && slices.Contains(g.level.Mechanisms[i].Burrows, p) {
			return true
		}
	}
	return false
}

// Task is how a mechanism stands, for the players who are at it.
type Task struct {
	// Switch is the tile of its switches, of which there are Count.
	Switch tile.Tile
	Count  int
	Stage  Stage
	// Lingers is true if a switch stays on for a while, and Timed if the portcullis will drop.
	Lingers, Timed bool
	// Done is the share of the stage that is over, up to sim.One.
	Done sim.Fixed
	// Job is set only for a party.
	Job
}

// TaskAt returns the unfinished mechanism whose switches can be walked to from
// near p, if there is one.
func (g *Game) TaskAt(p sim.Point) (Task, bool) {
	for i := range g.works {
		w, m := &g.works[i], &g.level.Mechanisms[i]
		if w.Stage == Worked || w.Stage == Working && !g.AtWork(m, p) {
			continue
		}
		var job Job
		steps, ticks := stages(m)
		if g.rules.forParty {
			job = g.Job(i)
			steps, ticks = g.shifts(m)
		}
		done, whole := w.Step*ticks+w.timer, steps*ticks
		switch {
		case w.Stage == Ambushed:
			done, whole = max(w.Step-1, 0), m.Waves
		case w.Stage == Racing:
			whole = g.raceTime(w, m)
			done = max(whole-w.timer, 0)
		case whole == 1, g.rules.forParty && relay(m):
			done, whole = 0, int32(len(m.Switches))
			for _, left := range w.On {
				done += min(left, 1)
			}
		}
		return Task{
			Switch: m.Kind, Count: len(m.Switches), Stage: w.Stage, Lingers: relay(m), Job: job, Timed: m.Open > 0,
			Done: sim.Fixed(int64(sim.One) * int64(done) / int64(whole)),
		}, true
	}
	return Task{}, false
}

// AtWork reports whether p is among a mechanism's switches, and not merely on the
// other side of a wall from them.
func (g *Game) AtWork(m *level.Mechanism, p sim.Point) bool {
	const near = 14
	return slices.ContainsFunc(m.Switches, func(at sim.Point) bool {
		scent := g.scentAt(at)
		return Span(at, p) <= near && (scent > 0 && scent <= near+near/2 || m.Kind == tile.Bell && Span(at, p) <= near*2/3)
	})
}
