package floors

import (
	"math"
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// tallest is the most rows that a room may have, so that it fits a screen.
const tallest = 19

// settle slides an annex out from its parent along each of the region's headings, and
// lays it where its passage will be short.
func (s *site) settle(i int) bool {
	p := &s.plots[i]
	parent := &s.plots[p.parent]
	from := parent.middle.Add(port(parent.squares, p.outlet))
	var best plot
	least := int32(math.MaxInt32)
	for _, lie := range s.region.poses {
		if lie ^= s.turn &^ transpose; lie&transpose != 0 && p.room.width() > tallest {
			continue
		}
		squares := p.room.posed(lie)
		inlet := port(squares, p.inlet)
		for _, heading := range s.region.headings {
			way := s.turn.point(heading)
			middle, ok := s.slide(squares, from.Sub(inlet), way)
			if !ok {
				continue
			}
			cost := s.rockBetween(from, middle.Add(inlet), way, p.parent) + s.Below(4)
			if cost < least {
				best, least = plot{middle: middle, squares: squares}, cost
			}
		}
	}
	if best.squares != nil {
		s.lay(i, best.middle, best.squares)
	}
	return best.squares != nil
}

// rockBetween counts the steps along a line that are outside the plot from which it sets out.
func (s *site) rockBetween(from, to, way sim.Point, parent int) (steps int32) {
	for at := from; at != to; at = at.Add(way) {
		if s.owner(at) != owner(parent+1) {
			steps++
		}
	}
	return steps
}

// slide finds the first place along a line where a room has space.
func (s *site) slide(squares []square, from, way sim.Point) (middle sim.Point, ok bool) {
	const furthest = 28
	for n := range int32(furthest) {
		middle = from.Add(times(way, n))
		if !slices.ContainsFunc(squares, func(q square) bool { return !inside(middle.Add(q.at)) || s.crowded[index(middle.Add(q.at))] }) {
			return middle, true
		}
	}
	return middle, false
}

// port returns the middle one of a sealed room's squares with a mark, or the middle of any other room.
func port(squares []square, mark byte) sim.Point {
	if mark == byte(tile.Floor) {
		return sim.Point{}
	}
	marked := slices.DeleteFunc(slices.Clone(squares), func(q square) bool { return q.mark != mark })
	return marked[len(marked)/2].at
}
