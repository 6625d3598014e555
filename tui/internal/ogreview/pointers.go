package ogreview

import (
	"strconv"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// drawPointers shows the way to what matters and is out of sight.
func (v *lair) drawPointers(s scene, p pane) {
	partner := p.subject.Other()
	other := s.game.Character(partner)
	if other.State == ogre.Dead && s.game.Tile(v.cross) == tile.Cross {
		l := tileLooks[tile.Cross]
		p.pointTo(s, v.cross, l.glyph, l.style|cell.Blink)
	}
	if o, present := s.game.Ogre(); present && o.Health > 0 && o.Action != ogre.Sleeping {
		p.pointTo(s, o.At, plain("OGRE"), cell.Danger)
	}
	style := view.SeatStyle(partner)
	if v.effects.smarting(s, partner, alarmTime) {
		style = cell.Danger | cell.Reverse
	}
	p.pointTo(s, other.At, plain(string(initials[partner])), style)
}

// pointTo puts a sign, with the distance in squares, where the line from the
// pane's subject to a square leaves the pane.
func (p pane) pointTo(s scene, target sim.Point, sign cell.Glyph, style cell.Style) {
	subject := s.game.Character(p.subject).At
	from, to := spotOf(subject), spotOf(target)
	if p.shows(to) {
		return
	}
	// The top and bottom rows are left to the ogre's health and the lessons.
	edge := spot{
		clamp(to.x, p.origin.x, p.origin.x+p.area.W-1),
		clamp(to.y, p.origin.y+1, p.origin.y+p.area.H-2),
	}
	way, room := spot{to.x - from.x, to.y - from.y}, spot{edge.x - from.x, edge.y - from.y}
	var d sim.Direction
	switch {
	case way.x != 0 && edge.x != to.x && abs(room.x*way.y) <= abs(room.y*way.x):
		d, edge.y = either(way.x < 0, sim.Left, sim.Right), from.y+way.y*room.x/way.x
	case way.y != 0:
		d, edge.x = either(way.y < 0, sim.Up, sim.Down), from.x+way.x*room.y/way.y
	}
	head := arrowheads[d].In(p.grid.Charset)
	text := strings.TrimSpace(sign.In(p.grid.Charset)) + " " + strconv.Itoa(int(subject.Distance(target)))
	p.label(edge, either(d == sim.Right, " "+text+head, head+text+" "), style)
}

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}
