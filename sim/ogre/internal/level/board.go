package level

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// Board is a rectangle of tiles whose outermost ring is solid, so that every
// square that can be stood on has four neighbours.
type Board struct {
	Width, Height int32
	// Cells holds a tile.Tile for each square, row by row.
	Cells []byte
}

// Contains reports whether p is on the board.
func (b *Board) Contains(p sim.Point) bool {
	return uint32(p.X) < uint32(b.Width) && uint32(p.Y) < uint32(b.Height)
}

// Index returns the place of p in Cells.
func (b *Board) Index(p sim.Point) int32 { return p.Y*b.Width + p.X }

// Point is the inverse of Index.
func (b *Board) Point(index int32) sim.Point {
	return sim.Point{X: index % b.Width, Y: index / b.Width}
}

// Strides returns what a step in each direction adds to an index.
func (b *Board) Strides() [sim.Directions]int32 { return [...]int32{-b.Width, 1, b.Width, -1} }

// At returns the tile at p, which is Void off the board.
func (b *Board) At(p sim.Point) tile.Tile {
	if !b.Contains(p) {
		return tile.Void
	}
	return tile.Tile(b.Cells[b.Index(p)])
}

// Set puts t at p.
func (b *Board) Set(p sim.Point, t tile.Tile) { b.Cells[b.Index(p)] = byte(t) }

// Open reports whether the tiles let a character step from p in direction d.
func (b *Board) Open(p sim.Point, d sim.Direction) bool {
	return !b.At(p).Bars(d) && b.At(p.Step(d)).Admits(d)
}

// Clear reports whether a shot from p would fly the given number of squares in
// direction d without striking a tile.
func (b *Board) Clear(p sim.Point, d sim.Direction, squares int32) bool {
	for range squares {
		p = p.Step(d)
		if t := b.At(p); t.IsSolid() || t.Bars(d) {
			return false
		}
	}
	return true
}
