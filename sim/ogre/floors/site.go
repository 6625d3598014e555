package floors

import (
	"bytes"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

const (
	siteWidth, siteHeight = 160, 120
	// border is rock that nothing is cut into, so that neighbours are never off the site.
	border = 4
	// clearance is the least rock between two rooms.
	clearance = 2
)

// owner numbers the rooms and passages of a site from 1. The rock's is 0.
type owner uint8

// site is the rock from which a floor is cut.
type site struct {
	*dice
	depth *depth
	plots []plot

	marks  []byte
	owners []owner
	// crowded is true where another room would be too near.
	crowded []bool
	// heart is true of the rock that the loop goes round.
	heart []bool
	// sealed is true of the owners whose walls must stay whole.
	sealed []bool
}

func newSite(d *dice, depth *depth, plots []plot) *site {
	const squares = siteWidth * siteHeight
	s := &site{
		dice: d, depth: depth, plots: plots, sealed: []bool{false},
		marks: bytes.Repeat([]byte{rock}, squares), owners: make([]owner, squares),
		crowded: make([]bool, squares), heart: make([]bool, squares),
	}
	for _, p := range plots {
		s.sealed = append(s.sealed, p.room.sealed())
	}
	return s
}

func index(p sim.Point) int32 { return p.Y*siteWidth + p.X }

func point(index int) sim.Point {
	return sim.Point{X: int32(index % siteWidth), Y: int32(index / siteWidth)}
}

func inside(p sim.Point) bool {
	return p.X >= border && p.X < siteWidth-border && p.Y >= border && p.Y < siteHeight-border
}

func (s *site) at(p sim.Point) byte { return s.marks[index(p)] }

func (s *site) find(mark byte) sim.Point { return point(bytes.IndexByte(s.marks, mark)) }

// around lists a square's eight neighbours, the four straight ones first.
var around = [...]sim.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}}

// cut puts a mark in the rock.
func (s *site) cut(p sim.Point, mark byte, by owner) {
	s.marks[index(p)], s.owners[index(p)] = mark, by
	for y := p.Y - clearance; y <= p.Y+clearance; y++ {
		for x := p.X - clearance; x <= p.X+clearance; x++ {
			s.crowded[index(sim.Point{X: x, Y: y})] = true
		}
	}
}

// bearing returns a vector about bearingUnit long, at one of the bearings round
// the compass.
func bearing(n int32) sim.Point {
	sines := [...]int32{0, 4, 8, 11, 14, 15, bearingUnit}
	const quarter = bearings / 4
	n = (n%bearings + bearings) % bearings
	v := sim.Point{X: sines[n%quarter], Y: -sines[quarter-n%quarter]}
	for range n / quarter {
		v = sim.Point{X: -v.Y, Y: v.X}
	}
	return v
}

const bearings, bearingUnit = 24, 16

// build lays the rooms and digs the passages, or reports that they won't fit.
func (s *site) build() bool {
	loop := s.depth.loop
	first := &s.plots[0]
	s.lay(0, berth{sim.Point{X: siteWidth / 2, Y: siteHeight / 2}, first.room.posed(s.Below(first.room.poses()))})
	heading, turn := s.Below(bearings), pick(s.dice, []int32{-1, 1})*bearings/int32(loop)
	for i := 1; i < len(s.plots); i++ {
		var headings []int32
		switch {
		case i < loop-1:
			heading += turn
			headings = []int32{heading + s.between(-1, 1)}
		case i == loop-1: // It must come within reach of the first.
			heading += turn
			headings = []int32{heading - 3, heading - 2, heading - 1, heading, heading + 1, heading + 2, heading + 3}
		default:
			for n, from := int32(0), s.Below(bearings); n < bearings; n += 3 {
				headings = append(headings, from+n)
			}
		}
		if !s.settle(i, headings) || !s.join(s.plots[i].parent, i) || i == loop-1 && !s.join(i, 0) {
			return false
		}
	}
	return s.findHeart() >= 2*leastHeart
}

// berth is a place and a pose for a room.
type berth struct {
	middle  sim.Point
	squares []square
}

// settle slides a room out from its parent along each heading, and lays it where
// the passage will be shortest.
func (s *site) settle(i int, headings []int32) bool {
	p := &s.plots[i]
	outlet, inlet := s.portMarks(p.parent, i)
	from := s.plots[p.parent].port(outlet)
	var best berth
	least := int32(siteWidth)
	for pose := range p.room.poses() {
		if pose > 0 && !p.room.sealed() {
			break
		} else if !p.room.sealed() {
			pose = s.Below(p.room.poses())
		}
		squares := p.room.posed(pose)
		for _, heading := range headings {
			middle, ok := s.slide(squares, from, bearing(heading))
			laid := plot{middle: middle, squares: squares}
			cost := laid.port(inlet).Distance(from) + s.Below(6)
			if i == s.depth.loop-1 {
				cost = middle.Distance(s.plots[0].middle)
			}
			if ok && cost < least {
				best, least = berth{middle, squares}, cost
			}
		}
	}
	if best.squares != nil {
		s.lay(i, best)
	}
	return best.squares != nil
}

// slide finds the first place along a line where a room has space.
func (s *site) slide(squares []square, from, way sim.Point) (middle sim.Point, ok bool) {
	const nearest, furthest = 6, 36
	for n := nearest + s.Below(3); n < furthest; n += 2 {
		middle = from.Add(sim.Point{X: way.X * n / bearingUnit, Y: way.Y * n / bearingUnit})
		if !slices.ContainsFunc(squares, func(q square) bool { return !inside(middle.Add(q.at)) || s.crowded[index(middle.Add(q.at))] }) {
			return middle, true
		}
	}
	return middle, false
}

func (s *site) lay(i int, b berth) {
	s.plots[i].middle, s.plots[i].squares = b.middle, b.squares
	for _, q := range b.squares {
		s.cut(b.middle.Add(q.at), q.mark, owner(i+1))
	}
}

// port returns where a sealed room has a mark, or the middle of any other.
func (p *plot) port(mark byte) sim.Point {
	if i := slices.IndexFunc(p.squares, func(q square) bool { return q.mark == mark }); mark != byte(tile.Floor) {
		return p.middle.Add(p.squares[i].at)
	}
	return p.middle
}

// portMarks returns the marks by which a passage leaves one room and enters the
// next. A set piece's portcullis is on the side away from the start.
func (s *site) portMarks(from, to int) (outlet, inlet byte) {
	outlet, inlet = byte(tile.Floor), byte(tile.Floor)
	if s.plots[to].room.sealed() {
		inlet = entrance
	}
	if s.plots[from].room.sealed() {
		outlet = portcullis
	}
	if last := s.plots[len(s.plots)-2]; last.parent == to && s.plots[to].room.sealed() {
		inlet = portcullis
	} else if s.plots[to].room.use == start && outlet == portcullis {
		outlet = entrance
	}
	return outlet, inlet
}

// picture returns the rows of the map, with a wall round all that has been cut.
func (s *site) picture() (rows []string) {
	marks := slices.Clone(s.marks)
	for i, mark := range s.marks {
		if mark == rock || mark == byte(tile.Wall) {
			continue
		}
		for _, step := range around {
			if beside := index(point(i).Add(step)); marks[beside] == rock {
				marks[beside] = byte(tile.Wall)
			}
		}
	}
	indent := siteWidth
	for row := range slices.Chunk(marks, siteWidth) {
		if text := strings.TrimRight(string(row), " "); text != "" {
			rows = append(rows, text)
			indent = min(indent, len(text)-len(strings.TrimLeft(text, " ")))
		}
	}
	for i := range rows {
		rows[i] = rows[i][indent:]
	}
	return rows
}
