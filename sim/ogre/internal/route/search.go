package route

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
)

// Verdict is how far a Search has got.
type Verdict uint8

// The verdicts.
const (
	Searching Verdict = iota
	Solved
	// Impossible means that everything has been tried.
	Impossible
	// TooHard means that the search ran into its limits.
	TooHard
)

const (
	// These keep a search within a few seconds and some tens of megabytes.
	maxWork   = 20_000_000
	maxStates = 200_000

	// What a move that opens up nothing new adds to a state's staleness. To push
	// a boulder on in a straight line is free.
	sameBoulderCost = 1
	otherMoveCost   = 4
	// A search begins this far down its queues, and each push that breaks into a
	// part of the level never reached before moves its heirs up by discoveryGain.
	startingDoubt = 200
	discoveryGain = 5
)

// move is a step by the character in one region. If it turns gates or shifts a
// boulder, it matters where the other is standing, which is their station.
type move struct {
	step
	mover, station nodeID
}

// trial is a state that has been reached, and how.
type trial struct {
	state
	parent int32
	move   move
	// pushed is where the move left a boulder.
	pushed           nodeID
	staleness, doubt int
}

// outlook sums up what the characters can get at, wherever the boulders are.
type outlook struct {
	loot   loot
	turned colours
	reach  [walkers]uint64
}

// Search looks for a way through a level. It can be run a little at a time.
//
// Boulders make for far too many states to try in order, so states with an
// outlook not seen before go first, and the others by how much fruitless effort
// led to them. Without boulders that is a breadth-first search.
type Search struct {
	world   *world
	verdict Verdict
	trials  []trial
	known   map[state]bool
	seen    map[outlook]bool
	// reached marks the nodes that have been in reach in any trial.
	reached []bool
	// queues holds the trials yet to be expanded, by staleness plus doubt.
	queues [][]int32
	// thorough goes on past a solution, and pushing is false to leave boulders be.
	thorough, pushing bool
	solution          int32
	// limit is the work after which the verdict is TooHard.
	limit int

	// current is the trial being expanded, and pending its steps still to try.
	current int32
	regions [walkers][]nodeID
	pending [walkers][]step

	after   [walkers][]nodeID
	part    []nodeID
	covered []bool
}

// NewSearch begins a search from a position.
func NewSearch(l *level.Level, p Position) *Search {
	g := newGraph(l, p.Board)
	s := newSearch(g, g.read(p))
	s.trials[0].move.from = p.At[0]
	return s
}

func newSearch(g *graph, start state) *Search {
	s := &Search{
		world: newWorld(g), known: map[state]bool{}, seen: map[outlook]bool{},
		pushing: true, solution: -1, limit: maxWork, covered: make([]bool, len(g.nodes)), reached: make([]bool, len(g.nodes)),
	}
	s.consider(trial{state: start, parent: -1, doubt: startingDoubt})
	return s
}

// Run searches on for about the given amount of work, counted in nodes visited.
func (s *Search) Run(work int) Verdict {
	for until := s.world.work + work; s.verdict == Searching && s.world.work < until; {
		switch {
		case s.solution >= 0 && !s.thorough:
			s.verdict = Solved
		case s.spent():
			s.verdict = TooHard
		case len(s.pending[0]) > 0:
			s.try(0)
		case len(s.pending[1]) > 0:
			s.try(1)
		case s.expandNext():
		case s.solution >= 0:
			s.verdict = Solved
		default:
			s.verdict = Impossible
		}
	}
	return s.verdict
}

func (s *Search) finish() Verdict { return s.Run(2 * maxWork) }

func (s *Search) spent() bool { return s.world.work > s.limit || len(s.trials) > maxStates }

func (s *Search) expandNext() bool {
	least := slices.IndexFunc(s.queues, func(q []int32) bool { return len(q) > 0 })
	if least < 0 {
		return false
	}
	s.current, s.queues[least] = s.queues[least][0], s.queues[least][1:]
	now := s.world.settle(s.trials[s.current].state, &s.regions)
	// Of steps that come to the same thing the first is kept, so the nearest to
	// the last move goes first.
	last := s.trials[s.current].move.from
	for i, region := range s.regions {
		if i == 0 || now.at[0] != now.at[1] {
			s.pending[i] = s.world.steps(region)
			slices.SortStableFunc(s.pending[i], func(a, b step) int { return int(a.from.Distance(last) - b.from.Distance(last)) })
		}
	}
	return true
}

// try takes the next pending step of one character, with the other in each part
// of its region that the step would cut off from the rest.
func (s *Search) try(who sim.Seat) {
	w, before := s.world, s.trials[s.current].state
	next := trial{parent: s.current, doubt: s.trials[s.current].doubt, move: move{step: s.pending[who][0], mover: before.at[who]}}
	s.pending[who] = s.pending[who][1:]

	w.set(before)
	at, pushed, ok := w.take(next.move.step)
	if !ok || pushed != nowhere && !s.pushing {
		return
	}
	after := w.state
	stations := s.regions[partner(who)]
	if after == before {
		stations = stations[:1]
	}
	clear(s.covered)
	w.work += len(s.covered) / 64
	for _, station := range stations {
		if w.set(after); s.covered[station] || w.blocked[station] || s.spent() {
			continue
		}
		s.part = w.region(station, s.part)
		for _, id := range s.part {
			s.covered[id] = true
		}
		next.state, next.pushed, next.move.station = after, pushed, station
		next.at = [walkers]nodeID{at, station}
		s.consider(next)
	}
}

// consider queues a trial, unless its state has been reached before.
func (s *Search) consider(t trial) {
	w := s.world
	if t.state = w.settle(t.state, &s.after); s.known[t.state] {
		return
	}
	s.known[t.state] = true
	view, discovery := s.outlook()
	// Most pushes that change the outlook only shut somebody in.
	if s.seen[view] || t.pushed != nowhere && !discovery && t.turned == s.trials[t.parent].turned {
		t.staleness = s.staleness(t)
	}
	s.seen[view] = true
	if discovery && t.pushed != nowhere {
		t.doubt = max(t.doubt-discoveryGain, 0)
	}
	if s.solution < 0 && w.finishes(s.after[0]) && w.finishes(s.after[1]) {
		s.solution = int32(len(s.trials))
	}
	rank := t.staleness + t.doubt
	for len(s.queues) <= rank {
		s.queues = append(s.queues, nil)
	}
	s.queues[rank] = append(s.queues[rank], int32(len(s.trials)))
	s.trials = append(s.trials, t)
}

// staleness rates a trial that has opened up nothing new.
func (s *Search) staleness(t trial) int {
	switch parent := s.trials[t.parent]; {
	case t.pushed == nowhere || s.world.node(t.move.from.Step(t.move.way)) != parent.pushed:
		return parent.staleness + otherMoveCost
	case t.move.way != parent.move.way:
		return parent.staleness + sameBoulderCost
	default:
		return parent.staleness
	}
}

// outlook hashes the nodes in reach that no boulder can come to, and reports
// whether any of them is in reach for the first time.
func (s *Search) outlook() (view outlook, discovery bool) {
	var reach [walkers]uint64
	for i, region := range s.after {
		for _, id := range region {
			if !s.world.nodes[id].track {
				discovery, s.reached[id] = discovery || !s.reached[id], true
				r := sim.NewRand(uint64(id))
				reach[i] += uint64(r.Uint32())
			}
		}
	}
	return outlook{s.world.loot, s.world.turned, [walkers]uint64{min(reach[0], reach[1]), max(reach[0], reach[1])}}, discovery
}

// way returns the trials from the start to the solution.
func (s *Search) way() []trial {
	var way []trial
	for i := s.solution; i >= 0; i = s.trials[i].parent {
		way = append(way, s.trials[i])
	}
	slices.Reverse(way)
	return way
}
