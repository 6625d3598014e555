package ogreview

import (
	"cmp"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// On the small map a square is one dot of a braille pattern, so a cell holds two by four.
const (
	dotsAcross, dotsDown = 2, 4
	noDots               = '⠀'
)

var dots = [dotsDown][dotsAcross]rune{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}

// landmarks are the objects that the small map has room for.
var landmarks = [objects]bool{trapDoor: true, door: true, key: true, cross: true, sword: true, portcullis: true, shrine: true}

// drawSmallMap draws what has been seen of the level in any area. Where it doesn't fit at
// the scale of the map proper, and the terminal has braille, it is drawn at half of that.
func (v *lair) drawSmallMap(s scene, g *cell.Grid, area cell.Rect) {
	level := s.game.Level()
	if g.Charset != cell.UTF8 || int(level.Width) <= area.W && int(level.Height) <= 2*area.H {
		v.drawChart(s, g, area, s.own())
		return
	}
	spotOf := func(at sim.Point) spot { return spot{int(at.X) / dotsAcross, int(at.Y) / dotsDown} }
	p := mapPane(s, g, area, s.own(), spotOf)
	for y := range area.H {
		for x := range area.W {
			v.drawDots(s, &p, p.origin.plus(x, y))
		}
	}
	v.drawTravellers(s, &p, spotOf)
}

func (v *lair) drawDots(s scene, p *pane, at spot) {
	pattern, ground, landmark := noDots, cell.Plain, tile.Void
	for y, row := range dots {
		for x, dot := range row {
			square := sim.Point{X: int32(at.x*dotsAcross + x), Y: int32(at.y*dotsDown + y)}
			if !v.survey.seen(s, square) {
				continue
			}
			switch t := s.game.Tile(square); {
			case t == tile.Void:
			case isStone(t):
				pattern |= dot
			case landmarks[tileLooks[t].object] && (landmark == tile.Void || tileLooks[t].object < tileLooks[landmark].object):
				landmark = t
			case t == tile.Pool:
				ground = either(s.molten(), cell.DarkRed, cell.Navy)
			default:
				ground = cmp.Or(ground, floorInk)
			}
		}
	}
	if landmark != tile.Void {
		p.glyph(at, tileLooks[landmark].mark, tileLooks[landmark].style&^cell.Blink)
	} else {
		p.put(at, either(pattern == noDots, ' ', pattern), v.survey.scenery.stone.Light.On(ground))
	}
}
