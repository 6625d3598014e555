package monsta

import "github.com/schloorp/schloorp/sim"

// What the bot expects a move to cost, in halves of a key press.
const (
	barred  = 0
	open    = 2
	untried = 5
	// unlikely is an untried way between two cells that have both been walked.
	// The maze has no loops, so it is a wall unless a randomizer came between.
	unlikely = 9

	unreachable = 1 << 14
)

// chart is the bot's picture of the maze: what the screen shows, and what it has
// shown of the players' walks and of blasts.
type chart struct {
	board
	ways [maxCells][sim.Directions]way
	// Where the things of interest are. The last are the cells beside randomizers.
	target                    sim.Point
	clubs, armed, randomizers []sim.Point
}

// way is a move from a cell to the cell numbered to.
type way struct{ to, cost int16 }

// survey brings the chart up to date with what can be seen of g.
func (c *chart) survey(g *Game) {
	b := &c.board
	if b.shape != g.board.shape {
		*c = chart{board: board{shape: g.board.shape}}
		for p := range b.cells() {
			c.price(p)
		}
	}
	c.clubs, c.armed, c.randomizers = c.clubs[:0], c.armed[:0], c.randomizers[:0]
	for i, s := range g.board.squares[:b.width*b.height] {
		s = visible(s)
		changed := s != b.squares[i]
		if !changed && Thing(s&thingBits) <= Wall {
			continue
		}
		p := sim.Point{X: int32(i) % b.width, Y: int32(i) / b.width}
		b.squares[i] = s
		if changed && b.inside(p) {
			c.price(sim.Point{X: p.X | 1, Y: p.Y | 1})
		}
		c.note(p)
	}
}

func (c *chart) note(p sim.Point) {
	switch c.thing(p) {
	case Target:
		c.target = p
	case Club:
		c.clubs = append(c.clubs, p)
	case ArmedBomb:
		c.armed = append(c.armed, p)
	case Randomizer:
		for d := range sim.Directions {
			if q := c.step(p, d); q.X&q.Y&1 == 1 {
				c.randomizers = append(c.randomizers, q)
			}
		}
	}
}

// price works out the cost of the ways to and from the cell at p.
func (c *chart) price(p sim.Point) {
	b := &c.board
	for d := range sim.Directions {
		between := b.step(p, d)
		if !b.inside(between) {
			continue
		}
		q := b.step(between, d)
		cost := int16(untried)
		switch {
		case b.thing(between).solid() || b.thing(p) == ArmedBomb || b.thing(q) == ArmedBomb:
			cost = barred
		case *b.square(between)&(anyWalked|cratered) != 0:
			cost = open
		case *b.square(p)&anyWalked != 0 && *b.square(q)&anyWalked != 0:
			cost = unlikely
		}
		c.ways[b.cell(p)][d] = way{int16(b.cell(q)), cost}
		c.ways[b.cell(q)][d.Turn(2)] = way{int16(b.cell(p)), cost}
	}
}

func (c *chart) way(p sim.Point, d sim.Direction) way { return c.ways[c.cell(p)][d] }

func (c *chart) beyond(p sim.Point, d sim.Direction) sim.Point { return c.step(c.step(p, d), d) }

// route is what it should cost to reach the nearest goal from each cell.
type route [maxCells]int16

// plan fills r by Dijkstra's method, with a ring of buckets for its queue. It
// stops once it knows the cost from the cell at from and from its neighbours, or
// at a cost of limit, and reports whether a goal is in reach.
func (c *chart) plan(r *route, goals []sim.Point, from sim.Point, limit int16) bool {
	var ring [unlikely + 1]struct {
		cells [maxCells]int16
		n     int
	}
	for i := range r {
		r[i] = unreachable
	}
	queued := 0
	push := func(cell, cost int16) {
		if cost < r[cell] {
			b := &ring[cost%int16(len(ring))]
			r[cell], b.cells[b.n] = cost, cell
			b.n++
			queued++
		}
	}
	for _, p := range goals {
		push(int16(c.cell(p)), 0)
	}
	origin := c.cell(from)
	for cost := int16(0); queued > 0 && cost <= min(limit, r[origin]); cost++ {
		b := &ring[cost%int16(len(ring))]
		for _, cell := range b.cells[:b.n] {
			if r[cell] != cost {
				continue
			}
			for _, w := range c.ways[cell] {
				if w.cost != barred {
					push(w.to, cost+w.cost)
				}
			}
		}
		queued -= b.n
		b.n = 0
	}
	if r[origin] > limit {
		return false
	}
	for _, w := range c.ways[origin] {
		if w.cost != barred {
			r[w.to] = min(r[w.to], r[origin]+w.cost)
		}
	}
	return true
}
