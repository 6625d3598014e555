package floors

import (
	"bytes"
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

const (
	siteWidth, siteHeight = 192, 144
	// border is rock that nothing is cut into, so that neighbours are never off the site.
	border = 4
	// clearance is the least rock between an annex and any other room.
	clearance = 2
)

// owner numbers the plots of a site from 1, and then its lanes and passages. The rock's is 0.
type owner uint8

// ward is what is known of an owner.
type ward struct {
	// sealed is true if its walls must stay whole, and late is as for a plot.
	sealed, late bool
}

// site is the rock from which a floor is cut.
type site struct {
	*dice
	*brief
	plots []plot
	wards []ward
	// turn is the pose of the whole floor.
	turn pose

	marks  []byte
	owners []owner
	// crowded is true where another room would be too near.
	crowded []bool
	// trodden is true along the ways between halls, which weather must not cut.
	trodden []bool
	// parts says which monster is on each square whose mark is sleeper.
	parts map[sim.Point]level.Part
}

func newSite(d *dice, b *brief, plots []plot) *site {
	const squares = siteWidth * siteHeight
	s := &site{
		dice: d, brief: b, plots: plots, wards: []ward{{}}, turn: pick(d, b.region.turns),
		marks: bytes.Repeat([]byte{rock}, squares), owners: make([]owner, squares),
		crowded: make([]bool, squares), trodden: make([]bool, squares), parts: map[sim.Point]level.Part{},
	}
	for _, p := range plots {
		s.wards = append(s.wards, ward{p.room.sealed(), p.late})
	}
	return s
}

func (s *site) newOwner(w ward) owner {
	s.wards = append(s.wards, w)
	return owner(len(s.wards) - 1)
}

var centre = sim.Point{X: siteWidth / 2, Y: siteHeight / 2}

func index(p sim.Point) int32 { return p.Y*siteWidth + p.X }

func point(index int) sim.Point {
	return sim.Point{X: int32(index % siteWidth), Y: int32(index / siteWidth)}
}

func times(p sim.Point, n int32) sim.Point { return sim.Point{X: p.X * n, Y: p.Y * n} }

func inside(p sim.Point) bool {
	return p.X >= border && p.X < siteWidth-border && p.Y >= border && p.Y < siteHeight-border
}

func (s *site) at(p sim.Point) byte { return s.marks[index(p)] }

func (s *site) is(p sim.Point, t tile.Tile) bool { return s.at(p) == byte(t) }

func (s *site) owner(p sim.Point) owner { return s.owners[index(p)] }

func (s *site) sealed(p sim.Point) bool { return s.wards[s.owner(p)].sealed }

func (s *site) find(mark byte) sim.Point { return point(bytes.IndexByte(s.marks, mark)) }

// around lists a square's eight neighbours, the four straight ones first.
var around = [...]sim.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}, {X: 1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}}

var straight = [...]sim.Point{{Y: -1}, {X: 1}, {Y: 1}, {X: -1}}

// walkable is true of the marks that a team can get past, sooner or later.
func walkable(mark byte) bool {
	t := tile.Tile(mark)
	return t.Admits(sim.Up) || t.IsSlide() || t.IsBreakable() || t == tile.Boulder ||
		mark == portcullis || mark == level.MarkWallUpDown || t == tile.MovingWall
}

// cut puts a mark in the rock.
func (s *site) cut(p sim.Point, mark byte, by owner) {
	s.marks[index(p)], s.owners[index(p)] = mark, by
	for y := p.Y - clearance; y <= p.Y+clearance; y++ {
		for x := p.X - clearance; x <= p.X+clearance; x++ {
			s.crowded[index(sim.Point{X: x, Y: y})] = true
		}
	}
}

// build lays the rooms and digs the ways between them, or reports that they won't fit.
func (s *site) build(p plan) bool {
	r, halls := s.region, p.halls()
	place := func(q sim.Point) sim.Point { return times(r.across, q.X).Add(times(r.down, q.Y)) }
	middle := place(sim.Point{X: int32(len(p[0]) / 2), Y: int32(len(p) / 2)})
	for i, q := range halls {
		stray := sim.Point{X: s.between(-r.wander, r.wander), Y: s.between(-r.wander, r.wander)}
		// Halls are drawn to fit the plan's rows and columns, so they are only mirrored.
		lie := (pick(s.dice, r.poses) ^ s.turn) &^ transpose
		s.lay(i, centre.Add(s.turn.point(place(q).Sub(middle))).Add(stray), s.plots[i].room.posed(lie))
	}
	for _, pair := range p.lanes() {
		s.digLane(pair[0], pair[1])
	}
	for i := len(halls); i < len(s.plots); i++ {
		if !s.settle(i) || !s.join(i) {
			return false
		}
	}
	return true
}

func (s *site) lay(i int, middle sim.Point, squares []square) {
	s.plots[i].middle, s.plots[i].squares = middle, squares
	for _, q := range squares {
		s.cut(middle.Add(q.at), q.mark, owner(i+1))
	}
}

// tidy fills in the scraps that can't be walked to, and reports whether all that matters can.
func (s *site) tidy() bool {
	reached := make([]bool, len(s.marks))
	for queue := []sim.Point{s.find('@')}; len(queue) > 0; queue = queue[1:] {
		for _, step := range straight {
			if to := queue[0].Add(step); !reached[index(to)] && walkable(s.at(to)) {
				reached[index(to)] = true
				queue = append(queue, to)
			}
		}
	}
	for i, mark := range s.marks {
		switch at := point(i); {
		case reached[i] || !walkable(mark):
		case mark == focus, mark == entrance:
			return false
		case s.sealed(at): // Bells hang out of reach.
		case s.beside(at, byte(tile.Pool)) > 0:
			s.marks[i] = byte(tile.Pool)
		default:
			s.marks[i] = rock
		}
	}
	return true
}

// beside counts the straight neighbours of a square that have a mark.
func (s *site) beside(at sim.Point, mark byte) (n int) {
	for _, step := range straight {
		if s.at(at.Add(step)) == mark {
			n++
		}
	}
	return n
}

// touches reports whether any of a square's eight neighbours passes a test.
func touches(at sim.Point, test func(sim.Point) bool) bool {
	return slices.ContainsFunc(around[:], func(step sim.Point) bool { return test(at.Add(step)) })
}
