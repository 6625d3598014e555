package floors

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// picketGap is the squares between one sleeper in a lane and the next.
const picketGap = 6

// digLane joins two halls along the line between their middles, a strand at a time
// for each mark of the region's lane.
func (s *site) digLane(from, to int) {
	line, sideways := s.stakeOut(s.plots[from].middle, s.plots[to].middle)
	self := s.newOwner(ward{late: s.plots[from].late || s.plots[to].late})
	lane := s.region.lane
	if gap := s.plots[to].middle.Sub(s.plots[from].middle); len(lane) == 3 && gap.X != 0 && gap.Y != 0 {
		lane = "." + lane + "." // Nobody can walk on the slant, so they need room to tack.
	}
	half := len(line) / 2
	for i, mark := range []byte(lane) {
		offset := int32(i - len(lane)/2)
		for _, onwards := range []int{-1, 1} {
			for n := half + min(onwards, 0); n >= 0 && n < len(line); n += onwards {
				at := line[n].Add(times(sideways, offset))
				if s.at(at) != rock && (walkable(s.at(at)) || mark == byte(tile.Pool)) {
					break
				}
				s.cut(at, mark, self)
			}
		}
		for _, at := range line {
			s.trodden[index(at.Add(times(sideways, max(-2, min(offset, 2)))))] = true
		}
	}
	// Something sleeps in all but the shortest lanes, so that no walk is empty.
	var beds []sim.Point
	for _, at := range line {
		if s.owner(at) != self {
			continue
		}
		if s.is(at, tile.Pool) {
			at = at.Add(times(sideways, pick(s.dice, []int32{-2, 2})))
		}
		if s.is(at, tile.Floor) {
			beds = append(beds, at)
		}
	}
	for n := picketGap / 2; n < len(beds); n += picketGap {
		s.marks[index(beds[n])] = pick(s.dice, []byte{pack, pack, heavy})
	}
}

// stakeOut returns a line from one square to another, and the step across it.
func (s *site) stakeOut(from, to sim.Point) (line []sim.Point, sideways sim.Point) {
	gap := to.Sub(from)
	length, sideways := max(gap.Y, -gap.Y), sim.Point{X: 1}
	if across := max(gap.X, -gap.X); across > length {
		length, sideways = across, sim.Point{Y: 1}
	}
	bow := s.region.wander * s.between(-2, 2)
	for n := range length + 1 {
		at := from.Add(sim.Point{X: gap.X * n / length, Y: gap.Y * n / length})
		line = append(line, at.Add(times(sideways, 4*bow*n*(length-n)/(length*length))))
	}
	return line, sideways
}
