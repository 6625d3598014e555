package monsta

import (
	"iter"

	"github.com/schloorp/schloorp/sim"
)

// Thing is what a square holds.
type Thing uint8

// The things.
const (
	Floor Thing = iota
	Wall
	// Randomizer is a wall that throws whoever bumps it.
	Randomizer
	Target
	Club
	// Bomb is one that can be picked up.
	Bomb
	// DroppedBomb is harmless for as long as somebody stands on it.
	DroppedBomb
	// ArmedBomb explodes when it is stepped on.
	ArmedBomb
)

func (t Thing) solid() bool { return t == Wall || t == Randomizer }

// A square is a byte: a Thing, and these marks.
const (
	thingBits = 1<<3 - 1
	shown     = 1 << 3 // a wall that has been found
	cratered  = 1 << 4
	walked    = 1 << 5 // by seat 0, the next bit by seat 1, and the last by either of the others
	anyWalked = walked | walked<<1 | walked<<2
)

// Limits that cover both games' boards.
const (
	maxSquares = 80 * 23
	maxCells   = 40 * 11
)

// shape is the geometry of a board. One that wraps has even sides; one that does
// not has odd sides, and a wall all round.
type shape struct {
	width, height int32
	wraps         bool
}

type board struct {
	shape   `sim:"fixed"`
	squares [maxSquares]byte
	// trails tell apart the seats for which a square has no bit of its own.
	trails [Seats - pair]squareSet
}

// squareSet has a bit for each square of a board, by its index.
type squareSet [maxSquares / 8]byte

func (s *squareSet) add(i int32)      { s[i/8] |= 1 << (i % 8) }
func (s *squareSet) has(i int32) bool { return s[i/8]>>(i%8)&1 != 0 }

func (s *squareSet) write(w *sim.Writer, name string) { w.Rows(name, s[:], 23) }

// wrap brings a point that is less than a board away back onto one that wraps.
func (s shape) wrap(p sim.Point) sim.Point {
	if !s.wraps {
		return p
	}
	return sim.Point{X: wrapAxis(p.X, s.width), Y: wrapAxis(p.Y, s.height)}
}

func wrapAxis(v, size int32) int32 {
	switch {
	case v < 0:
		return v + size
	case v >= size:
		return v - size
	}
	return v
}

func (s shape) step(p sim.Point, d sim.Direction) sim.Point { return s.wrap(p.Step(d)) }

// inside reports whether p is on the board and no part of the outer wall.
func (s shape) inside(p sim.Point) bool {
	return s.wraps || p.X > 0 && p.Y > 0 && p.X < s.width-1 && p.Y < s.height-1
}

// gap returns how far apart two squares are on each axis, the shorter way round.
func (s shape) gap(p, q sim.Point) (across, down int32) {
	across, down = max(p.X-q.X, q.X-p.X), max(p.Y-q.Y, q.Y-p.Y)
	if s.wraps {
		return min(across, s.width-across), min(down, s.height-down)
	}
	return across, down
}

// distance counts the MONSTA's steps from p to q.
func (s shape) distance(p, q sim.Point) int32 {
	across, down := s.gap(p, q)
	return across + down
}

// within reports whether p is in the disc of that radius about centre.
func (s shape) within(p, centre sim.Point, radius int32) bool {
	across, down := s.gap(p, centre)
	// Half a square more makes a disc that is round, with no spikes on its axes.
	return across*across+down*down <= radius*radius+radius
}

// cells yields the squares that two-square moves can reach, in reading order.
func (s shape) cells() iter.Seq[sim.Point] {
	return func(yield func(sim.Point) bool) {
		for y := int32(1); y < s.height; y += 2 {
			for x := int32(1); x < s.width; x += 2 {
				if !yield(sim.Point{X: x, Y: y}) {
					return
				}
			}
		}
	}
}

func (s shape) randomCell(r *sim.Rand) sim.Point {
	return sim.Point{X: 2*r.Below(s.width/2) + 1, Y: 2*r.Below(s.height/2) + 1}
}

// cell numbers a cell in reading order, below maxCells.
func (s shape) cell(p sim.Point) int32 { return p.Y>>1*(s.width>>1) + p.X>>1 }

func (s shape) index(p sim.Point) int32 { return p.Y*s.width + p.X }

func (b *board) square(p sim.Point) *byte { return &b.squares[b.index(p)] }

// tread adds a square to a seat's trail.
func (b *board) tread(p sim.Point, seat sim.Seat) {
	if b.mark(p, walked<<min(seat, pair)); seat >= pair {
		b.trails[seat-pair].add(b.index(p))
	}
}

// trodden returns the seats whose trails cross a square.
func (b *board) trodden(p sim.Point) sim.SeatSet {
	seats := sim.SeatSet(*b.square(p) / walked % (1 << pair))
	for i := range b.trails {
		if b.trails[i].has(b.index(p)) {
			seats = seats.With(pair + sim.Seat(i))
		}
	}
	return seats
}

func (b *board) thing(p sim.Point) Thing { return Thing(*b.square(p) & thingBits) }

func (b *board) put(p sim.Point, t Thing) { *b.square(p) = *b.square(p)&^thingBits | byte(t) }

func (b *board) mark(p sim.Point, marks byte) { *b.square(p) |= marks }

// count returns how many squares hold t and have not been shown by a bump.
func (b *board) count(t Thing) int {
	n := 0
	for _, s := range b.squares[:b.width*b.height] {
		if s&(thingBits|shown) == byte(t) {
			n++
		}
	}
	return n
}

func (b *board) write(w *sim.Writer) {
	const alwaysWritten = 80 * 23 // However large a later board may be.
	w.Rows("squares", b.squares[:max(alwaysWritten, b.width*b.height)], int(b.width))
}
