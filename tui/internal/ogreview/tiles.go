package ogreview

import (
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

const (
	slidePulse = 90 * time.Millisecond
	gemPulse   = 150 * time.Millisecond
)

func (v *lair) drawTiles(s scene, p pane) {
	stone, carved := stoneInk(s.game.Level().Number), p.grid.Charset == cell.UTF8 && !s.Slow
	first, last := p.squares()
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			at := sim.Point{X: x, Y: y}
			switch t := s.game.Tile(at); {
			case t == tile.Floor:
				if !s.Slow && hasGrit(at) && s.game.Tile(at.Step(sim.Left)) == tile.Floor {
					p.put(spotOf(at), '·', cell.Charcoal)
				}
			case t == tile.Void:
				if carved {
					p.glyph(spotOf(at), rockGlyph, cell.Charcoal)
				}
			case t == tile.Wall && carved && !isStone(s.game.Tile(at.Step(sim.Down))):
				p.glyph(spotOf(at), brickGlyph, cell.Black.On(stone))
			case t == tile.Wall:
				p.glyph(spotOf(at), tileLooks[t].glyph, stone)
			default:
				l := s.lookOf(t, at)
				p.glyph(spotOf(at), l.glyph, l.style)
				v.guide.notice(s, p, l, at)
			}
		}
	}
}

// Where the terminal is up to it, a wall shows bricks on the side that faces the
// viewer, and the void is dim rock, so that it is not taken for a room.
var (
	brickGlyph = cell.Glyph{UTF8: "┴┬"}
	rockGlyph  = cell.Glyph{UTF8: "░░"}
)

// hasGrit scatters a few specks, by which the eye can tell that a bare floor is
// scrolling.
func hasGrit(at sim.Point) bool {
	const oneIn = 9
	return scatter(int(at.X), int(at.Y))%oneIn == 0
}

// scatter is the view's stand-in for chance: the same pair of numbers always
// gives the same result, which looks unrelated to its neighbours'.
func scatter(a, b int) int {
	h := uint32(a)*0x9E3779B1 ^ uint32(b)*0x85EBCA77
	h = (h ^ h>>15) * 0xC2B2AE3D
	return int(h >> 16)
}

func isStone(t tile.Tile) bool {
	return t == tile.Wall || t == tile.Void || t == tile.Hands || t == tile.ReachingHands
}

// lookOf returns how the tile on a square looks just now.
func (s scene) lookOf(t tile.Tile, at sim.Point) look {
	const slideWave, gemWave = 4, 24
	l := tileLooks[t]
	switch {
	case t == tile.Door && s.game.Unlocks(at):
		l.glyph, l.style = plain("]["), l.style.In(cell.White)|cell.Blink
	case t.IsBreakable() && s.game.Wear(at) >= sim.One/2:
		l = l.worn()
	case s.Slow:
	case t.IsSlide():
		flow := sim.Point{}.Step(t.Flow())
		if (int(at.X*flow.X+at.Y*flow.Y)-s.beat(slidePulse))%slideWave == 0 {
			l.style = cell.Cyan | cell.Bold
		}
	case t == tile.Gem && (scatter(int(at.X), int(at.Y))+s.beat(gemPulse))%gemWave == 0:
		l.style = l.style.In(cell.White)
	}
	return l
}
