package ogreview

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// On the map a square is one column by half a row, which keeps it square. These
// are the cells with stone in their upper half, their lower half, and both.
var (
	upperStone = fancy("▀", `"`)
	lowerStone = fancy("▄", "_")
	wholeStone = drawn("█", "▒", "#")
)

var voidMark = fancy("░", " ")

// drawMap shows what has been seen of the level, while play goes on. A level too
// large for the area scrolls.
func (v *lair) drawMap(s scene, g *cell.Grid, area cell.Rect, reader sim.Seat) {
	area = drawGoals(s, g, area)
	level, own := s.game.Level(), mapSpot(s.game.Character(reader).At)
	across := axis{area.W, int(level.Width), own.x, own.x}
	down := axis{area.H, int(level.Height+1) / 2, own.y, own.y}
	p := &pane{grid: g, area: area, origin: spot{across.centred(), down.centred()}, subject: reader}
	for y := max(p.origin.y, 0); y < min(p.origin.y+area.H, down.lair); y++ {
		for x := max(p.origin.x, 0); x < min(p.origin.x+area.W, across.lair); x++ {
			v.drawMapCell(s, p, spot{x, y})
		}
	}
	if o, present := s.game.Ogre(); present && v.survey.seen(s, o.At) {
		p.glyph(mapSpot(o.At), ogreLook.mark, ogreLook.style)
	}
	drawMapMarks(s, p)
	h := huddle{width: 1}
	for who := range s.byPrecedence(p.subject) {
		p.put(h.place(mapSpot(s.game.Character(who).At), p.shows), s.Mark(who), s.block(who)|either(who == p.subject, cell.Blink, 0))
	}
}

func mapSpot(at sim.Point) spot { return spot{int(at.X), int(at.Y) / 2} }

func (v *lair) drawMapCell(s scene, p *pane, at spot) {
	stone := v.survey.stone
	upper := sim.Point{X: int32(at.x), Y: int32(at.y) * 2}
	lower := upper.Step(sim.Down)
	if !v.survey.seen(s, upper) {
		p.put(at, '·', cell.Charcoal)
		return
	}
	a, b := s.game.Tile(upper), s.game.Tile(lower)
	// Of two objects in a cell, the one earlier in the legend matters more.
	l, other := s.lookOf(a, upper), s.lookOf(b, lower)
	if l.mark == noMark || other.mark != noMark && other.object < l.object {
		l = other
	}
	switch above, below := a != tile.Void && isStone(a), b != tile.Void && isStone(b); {
	case l.mark != noMark:
		p.glyph(at, l.mark, l.style)
	case above && below:
		p.glyph(at, wholeStone, stone)
	case above:
		p.glyph(at, upperStone, stone)
	case below:
		p.glyph(at, lowerStone, stone)
	case a == tile.Void && b == tile.Void:
		p.glyph(at, voidMark, cell.Charcoal)
	}
}

// drawMapKey explains the marks that a lost player is looking for.
func drawMapKey(s scene, g *cell.Grid, row cell.Rect) {
	row = row.Center(cell.MinWidth, 1)
	x := row.X + 1
	for _, t := range [...]tile.Tile{tile.TrapDoor, tile.Door, tile.Key, tile.Food, tile.RatGenerator, tile.Transporter} {
		l := tileLooks[t]
		g.Glyph(x, row.Y, l.mark, l.style)
		x = g.Text(x+2, row.Y, l.object.noun(), cell.Silver) + 2
	}
	g.Tips(cell.Rect{X: x, Y: row.Y, W: row.X + row.W - x, H: 1}, cell.Tip{Key: s.Keys.Label(actMap), Does: "close"})
}
