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

// drawMap shows what has been seen of the level, while play goes on.
func (v *lair) drawMap(s scene, g *cell.Grid, area cell.Rect, reader sim.Seat) {
	v.drawChart(s, g, drawGoals(s, g, area), reader)
}

// drawChart is the map with no heading. A level too large for the area scrolls.
func (v *lair) drawChart(s scene, g *cell.Grid, area cell.Rect, reader sim.Seat) {
	level, p := s.game.Level(), mapPane(s, g, area, reader, mapSpot)
	for y := max(p.origin.y, 0); y < min(p.origin.y+area.H, int(level.Height+1)/2); y++ {
		for x := max(p.origin.x, 0); x < min(p.origin.x+area.W, int(level.Width)); x++ {
			v.drawMapCell(s, &p, spot{x, y})
		}
	}
	drawMapMarks(s, &p)
	v.drawTravellers(s, &p, mapSpot)
}

// mapPane returns a pane on a map whose squares go where spotOf says, with its reader in sight.
func mapPane(s scene, g *cell.Grid, area cell.Rect, reader sim.Seat, spotOf func(sim.Point) spot) pane {
	level := s.game.Level()
	own, last := spotOf(s.game.Character(reader).At), spotOf(sim.Point{X: level.Width - 1, Y: level.Height - 1})
	across, down := axis{area.W, last.x + 1, own.x, own.x}, axis{area.H, last.y + 1, own.y, own.y}
	return pane{size: size{1, 1}, grid: g, area: area, origin: spot{across.centred(), down.centred()}, subject: reader}
}

// drawTravellers puts the guardian and the characters on a map.
func (v *lair) drawTravellers(s scene, p *pane, spotOf func(sim.Point) spot) {
	if o, present := s.game.Ogre(); present && o.Health > 0 && v.survey.seen(s, o.At) {
		l := guardianLooks[s.game.Guardian()]
		p.glyph(spotOf(o.At), l.mark, l.style)
	}
	h := huddle{size: p.size}
	for _, who := range s.byPrecedence(p.subject, new([sim.MaxSeats]sim.Seat)) {
		style := s.block(who) | either(who == p.subject && v.mapOpen != 0, cell.Blink, 0)
		p.put(h.place(spotOf(s.game.Character(who).At), p.shows), s.Mark(who), style)
	}
}

func mapSpot(at sim.Point) spot { return spot{int(at.X), int(at.Y) / 2} }

func (v *lair) drawMapCell(s scene, p *pane, at spot) {
	stone := v.survey.scenery.stone.Main
	upper := sim.Point{X: int32(at.x), Y: int32(at.y) * 2}
	lower := upper.Step(sim.Down)
	if !v.survey.seen(s, upper) && !v.survey.seen(s, lower) {
		p.put(at, '·', cell.Charcoal)
		return
	}
	a, b := s.tile(upper), s.tile(lower)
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
