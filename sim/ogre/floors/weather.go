package floors

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// leastHeart is the fewest squares that a loop may go round.
const leastHeart = 30

// findHeart marks the rock that the loop goes round, and returns its size.
func (s *site) findHeart() (size int) {
	outside := make([]bool, len(s.marks))
	for queue := []sim.Point{{X: border, Y: 1}}; len(queue) > 0; queue = queue[1:] {
		for _, step := range around {
			to := queue[0].Add(step)
			if to.X >= 0 && to.X < siteWidth && to.Y >= 0 && to.Y < siteHeight && !outside[index(to)] && !s.trodden(to) {
				outside[index(to)] = true
				queue = append(queue, to)
			}
		}
	}
	for i := range outside {
		if s.heart[i] = !outside[i] && s.marks[i] == rock; s.heart[i] {
			size++
		}
	}
	return size
}

func (s *site) trodden(p sim.Point) bool { return s.at(p) != rock && walkable(s.at(p)) }

// weather gives a floor the shape of its region, by taking away rock. Pools can
// go almost anywhere, as they open views and lines of fire but no new way to walk.
func (s *site) weather() {
	var middle sim.Point
	loop := s.plots[:s.depth.loop]
	for _, p := range loop {
		middle = middle.Add(p.middle)
	}
	middle = sim.Point{X: middle.X / int32(len(loop)), Y: middle.Y / int32(len(loop))}
	switch s.depth.region {
	case level.Cisterns:
		s.flood(middle, s.between(8, 13))
		for range s.between(1, 3) {
			s.flood(s.shore(), s.between(5, 9))
		}
	case level.Caves:
		for range 5 * len(loop) {
			s.crumble(s.shore(), s.between(2, 3))
		}
		s.flood(s.shore(), s.between(3, 6))
	default:
		heading := s.Below(bearings)
		for _, fork := range []int32{0, bearings / 2, bearings / 4}[:s.between(2, 3)] {
			s.pour(middle, heading+fork)
		}
	}
}

// shore returns a square of rock beside an unsealed room or passage.
func (s *site) shore() sim.Point {
	for {
		p := pick(s.dice, s.plots)
		if p.room.sealed() {
			continue
		}
		at, way := p.middle, pick(s.dice, around[:])
		for at = at.Add(pick(s.dice, p.squares).at); s.at(at) != rock; {
			at = at.Add(way)
		}
		return at
	}
}

// spread turns rock into a mark, outwards from a square and as far as a radius,
// wherever that is allowed.
func (s *site) spread(centre sim.Point, radius int32, mark tile.Tile, allowed func(sim.Point) bool) {
	seen := map[sim.Point]bool{centre: true}
	for queue := []sim.Point{centre}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		if gap := at.Sub(centre); !inside(at) || gap.X*gap.X+gap.Y*gap.Y > radius*radius+s.Below(radius) {
			continue
		}
		if s.at(at) == rock {
			if !allowed(at) {
				continue
			}
			s.marks[index(at)] = byte(mark)
		}
		for _, step := range around[:sim.Directions] {
			if to := at.Add(step); !seen[to] && !s.sealed[s.owners[index(to)]] {
				seen[to] = true
				queue = append(queue, to)
			}
		}
	}
}

// spares reports whether the loss of a square of rock leaves all seals whole.
func (s *site) spares(at sim.Point) bool {
	return !slices.ContainsFunc(around[:], func(step sim.Point) bool { return s.sealed[s.owners[index(at.Add(step))]] })
}

func (s *site) flood(centre sim.Point, radius int32) { s.spread(centre, radius, tile.Pool, s.spares) }

// pour runs a winding river from a square until it has left the rooms behind.
func (s *site) pour(at sim.Point, heading int32) {
	const stride, pastRooms = 3, 2
	for dry := 0; dry < pastRooms && inside(at); heading += s.between(-2, 2) {
		if dry++; s.crowded[index(at)] {
			dry = -1
		}
		s.flood(at, s.between(3, 4))
		way := bearing(heading)
		at = at.Add(sim.Point{X: way.X * stride / bearingUnit, Y: way.Y * stride / bearingUnit})
	}
}

// crumble hollows out the rock beside one room or passage, and not into another.
// It leaves the heart, so that the loop stays a loop.
func (s *site) crumble(centre sim.Point, radius int32) {
	var by owner
	for _, step := range around[:sim.Directions] {
		if beside := centre.Add(step); s.at(beside) == byte(tile.Floor) {
			by = s.owners[index(beside)]
		}
	}
	if by == 0 || s.sealed[by] {
		return
	}
	s.spread(centre, radius, tile.Floor, func(at sim.Point) bool {
		joined := false
		for i, step := range around {
			o := s.owners[index(at.Add(step))]
			if o != 0 && o != by {
				return false
			}
			joined = joined || o == by && i < int(sim.Directions) && s.at(at.Add(step)) == byte(tile.Floor)
		}
		if joined = joined && !s.heart[index(at)]; joined {
			s.owners[index(at)] = by
		}
		return joined
	})
}
