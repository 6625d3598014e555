package floors

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// Weather gives a floor the outline of its region, by taking away rock. It opens no
// new way from one room to another.

// flood turns a square of rock into pool, unless that would open a view into a sealed room.
func (s *site) flood(at sim.Point) bool {
	if !inside(at) || s.at(at) != rock || touches(at, s.sealed) {
		return false
	}
	s.marks[index(at)] = byte(tile.Pool)
	return true
}

// hollow adds a square of rock to a room, unless it borders on another.
func (s *site) hollow(at sim.Point, by owner) bool {
	if !inside(at) || s.at(at) != rock || touches(at, func(p sim.Point) bool { return s.owner(p) != 0 && s.owner(p) != by }) {
		return false
	}
	s.marks[index(at)], s.owners[index(at)] = byte(tile.Floor), by
	return true
}

// eachFace calls f with the first square of rock along each way from the middle of each
// unsealed room, unless a lane or passage leaves there.
func (s *site) eachFace(ways []sim.Point, f func(at, way sim.Point, by owner)) {
	for i, p := range s.plots {
		for _, way := range ways {
			at, by := p.middle, owner(i+1)
			for s.owner(at) == by {
				at = at.Add(way)
			}
			if !p.room.sealed() && s.at(at) == rock {
				f(at, way, by)
			}
		}
	}
}

// untouched reports whether a square and all round it are rock.
func (s *site) untouched(at sim.Point) bool {
	return inside(at) && s.at(at) == rock && !touches(at, func(p sim.Point) bool { return s.at(p) != rock })
}

// eachWithin calls f for the squares of a disc.
func eachWithin(middle sim.Point, radius int32, f func(sim.Point)) {
	for y := -radius; y <= radius; y++ {
		for x := -radius; x <= radius; x++ {
			if at := middle.Add(sim.Point{X: x, Y: y}); x*x+y*y <= radius*radius+radius/2 && inside(at) {
				f(at)
			}
		}
	}
}

// runCanalsOn leads straight channels away from the Cisterns' halls, some to a square tank.
func (s *site) runCanalsOn() {
	s.eachFace(fourWays(), func(at, way sim.Point, by owner) {
		if s.plots[by-1].room.use != hall || s.oneIn(4) {
			return
		}
		side := sim.Point{X: way.Y, Y: way.X}
		length, tank := s.between(7, 14), s.between(0, 1)*5
		for n := int32(1); n <= length+tank+1; n++ {
			if ahead := at.Add(times(way, n)); !s.untouched(ahead.Add(times(side, 2))) || !s.untouched(ahead.Sub(times(side, 2))) || !s.untouched(ahead) {
				return
			}
		}
		for n := range length + tank {
			half := int32(1)
			if n >= length {
				half = 3
			}
			for offset := -half; offset <= half; offset++ {
				s.flood(at.Add(times(way, n)).Add(times(side, offset)))
			}
		}
	})
}

// crumbleCaves blows round hollows in the walls, and lets a tarn or two gather.
func (s *site) crumbleCaves() {
	var shores []sim.Point
	for i, mark := range s.marks {
		if at := point(i); mark == byte(tile.Floor) && !s.sealed(at) && s.beside(at, rock) > 0 {
			shores = append(shores, at)
		}
	}
	for range len(shores) / 14 {
		shore := pick(s.dice, shores)
		eachWithin(shore, pick(s.dice, []int32{2, 3, 3, 4}), func(at sim.Point) { s.hollow(at, s.owner(shore)) })
	}
	for range 2 {
		eachWithin(pick(s.dice, shores), s.between(4, 5), func(at sim.Point) { s.flood(at) })
	}
}

// pourRivers winds lava right across the Furnace, through its halls and out into the rock.
// The ways between halls are left as bridges.
func (s *site) pourRivers() {
	s.keepTracks()
	for _, way := range []sim.Point{{X: 1}, {Y: 1}} {
		side := sim.Point{X: way.Y, Y: way.X}
		source := centre.Add(times(side, s.between(-3, 3)))
		for _, onwards := range []sim.Point{way, times(way, -1)} {
			s.pour(source, onwards, side)
		}
	}
}

// keepTracks saves the ground that moving walls go over. One that was stranded could block a bridge for good.
func (s *site) keepTracks() {
	for i, mark := range s.marks {
		way := sim.Point{X: 1}
		if mark == level.MarkWallUpDown {
			way = sim.Point{Y: 1}
		} else if mark != byte(tile.MovingWall) {
			continue
		}
		for _, step := range []sim.Point{way, times(way, -1)} {
			for at := point(i); at == point(i) || s.is(at, tile.Floor); at = at.Add(step) {
				eachWithin(at, 1, func(p sim.Point) { s.trodden[index(p)] = true })
			}
		}
	}
}

func (s *site) pour(at, onwards, side sim.Point) {
	const reach, bend = 14, 5
	drift := pick(s.dice, []int32{-1, 1})
	for n, dry := int32(0), 0; dry < reach && inside(at); n, dry = n+1, dry+1 {
		radius := int32(1) // It is narrow where people walk, and pools as it leaves them.
		if s.owner(at) != 0 {
			dry = 0
		} else if dry > 1 && dry < reach/2 {
			radius = 2
		}
		eachWithin(at, radius, func(p sim.Point) {
			if !s.flood(p) && s.melts(p) {
				s.marks[index(p)] = byte(tile.Pool)
			}
		})
		if at = at.Add(onwards); n%3 != 0 {
			at = at.Add(times(side, drift))
		}
		if n%bend == bend-1 && !s.oneIn(3) {
			drift = -drift
		}
	}
}

// melts reports whether lava may run over a square that has been cut.
func (s *site) melts(at sim.Point) bool {
	by := int(s.owner(at))
	return by != 0 && (by > len(s.plots) || s.plots[by-1].room.use == hall) &&
		s.at(at) != focus && !s.trodden[index(at)] && !s.sealed(at) && !touches(at, s.sealed)
}

// cutNiches lines the Crypt's straight walls with them, and lays a tomb in a few.
func (s *site) cutNiches() {
	type niche struct{ at, way sim.Point }
	var niches []niche
	for i, mark := range slices.Clone(s.marks) {
		at := point(i)
		if mark != byte(tile.Floor) || s.sealed(at) || int(s.owner(at)) > len(s.plots) {
			continue
		}
		for _, way := range straight {
			side, to := sim.Point{X: way.Y, Y: way.X}, at.Add(way)
			along := at.Sub(s.plots[s.owner(at)-1].middle)
			if (along.X*side.X+along.Y*side.Y)%2 != 0 && s.at(to.Add(side)) == rock && s.at(to.Sub(side)) == rock && s.hollow(to, s.owner(at)) {
				niches = append(niches, niche{to, way})
			}
		}
	}
	// Only those in the outer walls have room to go deeper.
	deep := slices.DeleteFunc(slices.Clone(niches), func(n niche) bool { return !s.untouched(n.at.Add(times(n.way, 2))) })
	for _, n := range deep {
		s.hollow(n.at.Add(n.way), s.owner(n.at))
	}
	for range nicheTombs {
		s.marks[index(pick(s.dice, niches).at)] = byte(tile.Tomb)
	}
}

// crackIce draws the ends of the Glacier's halls out into long crevasses, and hangs
// icicles in its lanes.
func (s *site) crackIce() {
	slant := s.turn.point(sim.Point{X: 1, Y: -1})
	s.eachFace([]sim.Point{slant, times(slant, -1)}, func(at, way sim.Point, _ owner) {
		for _, from := range []int32{-3, 3} {
			length := s.between(4, 14)
			for n := range length {
				for x := range 2 + 4*(length-n)/length {
					s.flood(at.Add(times(way, n)).Add(sim.Point{X: from + x - 2}))
				}
			}
		}
	})
	for i, mark := range s.marks {
		if mark == byte(tile.Floor) && int(s.owners[i]) > len(s.plots) && !s.sealed(point(i)) && s.oneIn(12) {
			s.marks[i] = byte(tile.Icicles)
		}
	}
}

// cutTeeth makes a cog of each hall, with a tooth on every face that has no spoke.
func (s *site) cutTeeth() {
	s.eachFace(around[:], func(at, way sim.Point, by owner) {
		if s.plots[by-1].room.use != hall {
			return
		}
		for n := range 4 - way.Distance(sim.Point{}) {
			eachWithin(at.Add(times(way, n)), 1, func(p sim.Point) { s.hollow(p, by) })
		}
	})
}

// drownDen leaves its halls standing in the lake at the bottom of everything.
func (s *site) drownDen() {
	for _, p := range s.using(hall) {
		eachWithin(p.middle, s.between(13, 17), func(at sim.Point) { s.flood(at) })
	}
}
