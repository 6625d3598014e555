package ogre

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
)

// search is a breadth-first walk over a board. The caller says which steps are
// allowed. It keeps its memory from one use to the next, and nothing else.
type search struct {
	width   int32
	visited []bool
	queue   []visit
	head    int
	bare    []int32
}

// visit is a square that a search has reached.
type visit struct {
	at    sim.Point
	steps int32
	// first is the first step of the way there.
	first sim.Direction
}

func (s *search) start(b *level.Board, from sim.Point) *search {
	if len(s.visited) != len(b.Cells) {
		s.visited, s.queue = make([]bool, len(b.Cells)), make([]visit, 0, len(b.Cells))
	}
	clear(s.visited)
	s.width, s.queue, s.head = b.Width, s.queue[:0], 0
	s.add(visit{steps: -1}, 0, from)
	return s
}

// indices lends room for the index of every square of a board.
func (s *search) indices(b *level.Board) []int32 {
	s.bare = slices.Grow(s.bare, len(b.Cells))
	return s.bare[:len(b.Cells)]
}

// next returns the nearest square not yet taken, up to limit of them in all.
func (s *search) next(limit int) (visit, bool) {
	if s.head >= min(len(s.queue), limit) {
		return visit{}, false
	}
	s.head++
	return s.queue[s.head-1], true
}

// reached reports whether p has been added.
func (s *search) reached(p sim.Point) bool { return s.visited[p.Y*s.width+p.X] }

// add notes that a step in direction d leads from v to square p.
func (s *search) add(v visit, d sim.Direction, p sim.Point) {
	if s.reached(p) {
		return
	}
	s.visited[p.Y*s.width+p.X] = true
	if v.steps > 0 {
		d = v.first
	}
	s.queue = append(s.queue, visit{at: p, steps: v.steps + 1, first: d})
}
