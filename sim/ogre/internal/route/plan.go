package route

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
)

// Plan is a way through a level. It depends only on the position from which it
// was made, so two bots that see the same game have the same plan.
type Plan struct {
	world   *world
	way     []trial
	regions [walkers][]nodeID

	// last is the state for which advice was given.
	last   state
	advice Advice
}

// Advice is the next thing for the team to do.
type Advice struct {
	// Together is true if each character can walk to the other.
	Together bool
	// Gather is true while a key or the sword can be walked to, or a mechanism
	// worked. That comes first.
	Gather bool
	// Finish is true when all that remains is the trap door, or the ogre.
	Finish bool

	// Otherwise, one character who CanMove is to step from From in direction
	// Way, once the other is at its Station.
	From    sim.Point
	Way     sim.Direction
	CanMove [walkers]bool

	graph   *graph
	station []bool
}

// Station reports whether p is a place for the character who does not move.
func (a *Advice) Station(p sim.Point) bool { return a.station[a.graph.node(p)] }

// Plan returns what a search found. Its verdict must be Solved.
func (s *Search) Plan() *Plan { return &Plan{world: s.world, way: s.way()} }

// Advise says what to do in a position, unless the plan does not pass that way.
func (p *Plan) Advise(position Position) (Advice, bool) {
	w := p.world
	raw := w.read(position)
	if raw == p.last {
		return p.advice, true
	}
	now := w.settle(raw, &p.regions)
	stage := slices.IndexFunc(p.way, func(t trial) bool { return t.state == now })
	if stage < 0 {
		return Advice{}, false
	}
	a := Advice{
		Together: now.at[0] == now.at[1], Gather: now.loot != raw.loot,
		Finish: stage == len(p.way)-1, graph: w.graph,
	}
	if !a.Finish {
		m := p.way[stage+1].move
		a.From, a.Way = m.from, m.way
		for i, region := range p.regions {
			a.CanMove[i] = slices.Contains(region, m.mover)
		}
		a.station = p.station(m)
	}
	p.last, p.advice = raw, a
	return a, true
}

// station marks the nodes that are in the same region as the move's station
// both before the move and after it.
func (p *Plan) station(m move) []bool {
	w := p.world
	before := w.region(m.station, nil)
	w.take(m.step)
	after := make([]bool, len(w.nodes))
	for _, id := range w.region(m.station, nil) {
		after[id] = true
	}
	both := make([]bool, len(w.nodes))
	for _, id := range before {
		both[id] = after[id]
	}
	both[m.station] = true
	return both
}
