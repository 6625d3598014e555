package ogreview

import (
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

const (
	slidePulse = 90 * time.Millisecond
	gemPulse   = 150 * time.Millisecond
)

// drawTiles draws the small size. It takes a row a stretch at a time, as most of any picture is long
// stretches of void, wall and floor.
func (v *lair) drawTiles(s scene, p *pane) {
	first, last := p.squares()
	for y := first.Y; y <= last.Y; y++ {
		from := sim.Point{X: first.X, Y: y}
		t := s.tile(from)
		for x := first.X + 1; x <= last.X+1; x++ {
			next := s.tile(sim.Point{X: x, Y: y})
			if next != t || x > last.X {
				v.drawStretch(s, p, t, from, x)
				from.X, t = x, next
			}
		}
	}
}

// drawStretch draws one tile on the squares of a row from at up to column end.
//
// Where the terminal is up to it, a wall shows the side that faces the viewer. So that the
// void is not taken for a room it is dim rock, or in the Deeps, where it is the dark, the
// floor is lit.
func (v *lair) drawStretch(s scene, p *pane, t tile.Tile, at sim.Point, end int32) {
	carved, width := p.grid.Charset == cell.UTF8 && !s.Slow, int(end-at.X)*squareWidth
	place := &v.survey.scenery
	for square := at; square.X < end && carved && s.game.Delving() && !isStone(t); square.X++ {
		p.fill(p.spotOf(square), p.w, p.h, ' ', cell.Plain.On(either(s.dusky(square), shadowInk, floorInk)))
	}
	switch t {
	case tile.Void:
		if carved && !s.game.Delving() {
			p.fill(p.spotOf(at), width, 1, '░', cell.Charcoal)
		}
		for ; at.X < end && s.game.Delving(); at.X++ {
			if s.unexplored(at) {
				p.glyph(p.spotOf(at), fogGlyph, cell.Charcoal)
			}
		}
	case tile.Floor:
		// The first square has no grit, which would seem part of its neighbour.
		for at.X++; at.X < end && !s.Slow; at.X++ {
			if hasGrit(at) {
				p.put(p.spotOf(at), '·', cell.Charcoal)
			}
		}
	case tile.Wall:
		// Some terminals draw the shade so thinly that on black it would pass for floor.
		p.fill(p.spotOf(at), width, 1, '▒', place.stone.Main.On(either(carved, cell.Charcoal, cell.Plain)))
		for ; at.X < end && carved; at.X++ {
			if !isStone(s.tile(at.Step(sim.Down))) {
				p.glyph(p.spotOf(at), place.face, cell.Black.On(place.stone.Main))
			}
		}
	default:
		for ; at.X < end; at.X++ {
			v.drawTile(s, p, t, at)
		}
	}
}

// drawTile draws what stands on a square, at either size.
func (v *lair) drawTile(s scene, p *pane, t tile.Tile, at sim.Point) {
	l := s.lookOf(t, at)
	if t.IsGate() && v.effects.turning(s, t) {
		l.style, l.drawing.tint = l.style|cell.Reverse, cell.White
	}
	p.show(p.spotOf(at), l)
	if p.shows(p.spotOf(at)) {
		v.guide.notice(s, p, l, at)
	}
}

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
	case l.object > theOgre:
		return s.livingLook(l, t, at)
	case t == tile.Door && s.game.Unlocks(at):
		return unlockedLook
	case t.IsBreakable() && s.game.Wear(at) >= sim.One/2:
		l = l.worn()
	case s.Slow:
	case t.IsSlide():
		flow := sim.Point{}.Step(t.Flow())
		if (int(at.X*flow.X+at.Y*flow.Y)-s.beat(slidePulse))%slideWave == 0 {
			l.style = cell.Ice | cell.Bold
		}
	case t == tile.Gem && (scatter(int(at.X), int(at.Y))+s.beat(gemPulse))%gemWave == 0:
		l.style = l.style.In(cell.White)
	}
	return l
}

// gateUnder returns the gate that a character is waiting in, and so hides.
func (s scene) gateUnder(who sim.Seat) (gate tile.Tile, waits bool) {
	c := s.game.Character(who)
	gate = s.game.Tile(c.At)
	return gate, gate.IsGate() && c.From == c.At && c.State == ogre.Alive
}

var wayOutGlyphs = [sim.Directions]cell.Glyph{
	sim.Up: fancy("↑ ", "^ "), sim.Right: fancy("→ ", "> "), sim.Down: fancy("↓ ", "v "), sim.Left: fancy(" ←", " <"),
}

// drawWaysOut marks the floor at each open end of a gate that somebody hides.
func drawWaysOut(s scene, p *pane) {
	for who := range s.game.InPlay().Each {
		gate, waits := s.gateUnder(who)
		for d := range sim.Directions {
			if to := s.game.Character(who).At.Step(d); waits && !gate.Bars(d) && s.game.Tile(to) == tile.Floor {
				p.glyph(p.spotOf(to).plus((p.w-squareWidth)/2, 0), wayOutGlyphs[d], tileLooks[gate].style)
			}
		}
	}
}
