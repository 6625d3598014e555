package route

import (
	"fmt"
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// BellRange is the distance from which any hero can ring a bell.
const BellRange = 5

// task is a mechanism as a route sees it: a key that is had by being in the
// right places. Whether there is time enough is not judged.
type task struct {
	loot loot
	// posts has, for each switch, the nodes from which it can be worked.
	posts [][]nodeID
	// pairs are the nodes on which the two must stand at one moment.
	pairs [][walkers]nodeID
}

func mechanismLoot(i int) loot { return sword << (1 + i) }

func (g *graph) findTasks() {
	for i := range g.level.Mechanisms {
		m := &g.level.Mechanisms[i]
		t := task{loot: mechanismLoot(i)}
		for _, at := range m.Portcullis {
			g.nodes[g.node(at)].raisedBy = t.loot
		}
		for _, at := range m.Switches {
			t.posts = append(t.posts, g.posts(at))
		}
		if !g.level.ForParty() { // A party's mechanisms ask only for as many as there are.
			for _, pair := range m.Together() {
				t.pairs = append(t.pairs, [...]nodeID{g.node(pair[0]), g.node(pair[1])})
			}
		}
		g.tasks = append(g.tasks, t)
	}
}

func (g *graph) posts(at sim.Point) (posts []nodeID) {
	board := &g.level.Board
	if board.At(at) != tile.Bell {
		return []nodeID{g.node(at)}
	}
	for d := range sim.Directions {
		for p, n := at.Step(d), int32(1); n <= BellRange && board.Clear(at, d, n); p, n = p.Step(d), n+1 {
			if id := g.node(p); id != nowhere {
				posts = append(posts, id)
			}
		}
	}
	return posts
}

// worked returns the mechanisms whose portcullis is up for good.
func (g *graph) worked(now *level.Board) (done loot) {
	for i := range g.level.Mechanisms {
		if t := now.At(g.level.Mechanisms[i].Portcullis[0]); t != tile.Portcullis && t != tile.RaisedPortcullis {
			done |= mechanismLoot(i)
		}
	}
	return done
}

// workMechanisms raises each portcullis that two characters in these regions can.
func (w *world) workMechanisms(regions *[walkers][]nodeID) {
	reaches := func(who int, id nodeID) bool {
		w.work += len(regions[who]) / edgesPerWork
		return slices.Contains(regions[who], id)
	}
	unmanned := func(posts []nodeID) bool {
		return !slices.ContainsFunc(posts, func(id nodeID) bool { return reaches(0, id) || reaches(1, id) })
	}
	unmatched := func(pair [walkers]nodeID) bool {
		return (!reaches(0, pair[0]) || !reaches(1, pair[1])) && (!reaches(0, pair[1]) || !reaches(1, pair[0]))
	}
	for _, t := range w.tasks {
		if w.loot&t.loot == 0 && !slices.ContainsFunc(t.posts, unmanned) && !slices.ContainsFunc(t.pairs, unmatched) {
			w.loot |= t.loot
		}
	}
}

func mechanismProblems(l *level.Level, gathered loot) (problems []sim.Problem) {
	for i := range l.Mechanisms {
		if at := l.Mechanisms[i].Portcullis[0]; gathered&mechanismLoot(i) == 0 {
			name := l.Marks[l.Board.Index(at)]
			problems = append(problems, warning(l, at, fmt.Sprintf("portcullis %c can't be raised: its switches can't be reached", name)))
		}
	}
	return problems
}
