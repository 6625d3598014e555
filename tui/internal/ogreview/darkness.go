package ogreview

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// In the Deeps a square is drawn only once the party has explored it. The rules keep
// track of that, so it is the same on every screen. What could hurt shows even in the dark.

// revealed reports whether a square may be drawn.
func (s scene) revealed(at sim.Point) bool { return s.game.Revealed(at) }

// tile returns what is known to be on a square: in the dark, nothing but the void.
func (s scene) tile(at sim.Point) tile.Tile {
	if !s.revealed(at) {
		return tile.Void
	}
	return s.game.Tile(at)
}

// unexplored reports whether a square is where the dark begins: beside open ground that
// is known, so that there may be more to find that way.
func (s scene) unexplored(at sim.Point) bool {
	if s.revealed(at) {
		return false
	}
	for d := range sim.Directions {
		if !isStone(s.tile(at.Step(d))) {
			return true
		}
	}
	return false
}

// dusky reports whether a square is beside the dark.
func (s scene) dusky(at sim.Point) bool {
	for d := range sim.Directions {
		if !s.revealed(at.Step(d)) {
			return true
		}
	}
	return false
}

var (
	// eyesLook is all that shows of a monster that is awake in the dark.
	eyesLook = look{eyes, fancy("••", `'"`), cell.Red | cell.Bold, noMark, as("eyes")}
	fogGlyph = drawn("░░", "· ", ". ")
)
