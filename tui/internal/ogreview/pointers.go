package ogreview

import (
	"strconv"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// rescue is the cross that would bring a dead character back.
type rescue struct {
	cross sim.Point
	found bool
	// due is when to look for it again.
	due sim.Tick
}

func (r *rescue) update(s scene, sv *survey) {
	const searchTime = sim.TicksPerSecond / 2
	survivor, anyDead := either(s.game.Character(s.own()).State == ogre.Dead, s.game.Friend(s.own()), s.own()), false
	for who := range s.others(survivor).Each {
		anyDead = anyDead || s.game.Character(who).State == ogre.Dead
	}
	switch {
	case !anyDead || s.game.Crosses() > 0 || s.game.Phase() != ogre.Exploring:
		*r = rescue{}
	case s.Tick >= r.due:
		r.cross, r.found = sv.nearestCross(s, s.game.Character(survivor).At)
		r.due = s.Tick + searchTime
	}
}

// drawPointers shows the way to what matters and is out of sight.
func (v *lair) drawPointers(s scene, p *pane) {
	if s.game.Phase() != ogre.Exploring {
		return
	}
	signs := signposts{pane: p, from: s.game.Character(p.subject).At}
	signs.pointToMarks(s)
	for partner := range s.others(p.subject).Each {
		style := either(v.effects.smarting(s, partner, alarmTime), cell.Danger|cell.Reverse, s.Style(partner))
		signs.point(s.game.Character(partner).At, plain(either(s.game.Alone(), string(s.Mark(partner)), shorten(s.player(partner), longestSign))), style)
	}
	if o, present := s.game.Ogre(); present && o.Health > 0 && o.Action != ogre.Sleeping {
		signs.point(o.At, plain(strings.ToUpper(guardianLooks[s.game.Guardian()].drawing.name)), cell.Danger)
	}
	if l := tileLooks[tile.Cross]; v.rescue.found {
		if p.large() {
			drawPincers(s, p, v.rescue.cross, l.style)
		} else if s.revealed(v.rescue.cross) {
			p.restyle(p.spotOf(v.rescue.cross), func(s cell.Style) cell.Style { return s | cell.Reverse })
		}
		signs.point(v.rescue.cross, l.glyph, l.style|cell.Reverse)
	} else if at, ok := v.survey.doorToOpen(s, signs.from); ok {
		signs.point(at, plain("door"), cell.Sand)
	}
}

// longestSign is the most of a name that a pointer has.
const longestSign = 8

// signposts are the pointers round the edge of one pane.
type signposts struct {
	*pane
	from sim.Point
	// The first count of taken are where signs stand already.
	taken [2 + 2*sim.MaxSeats]spot
	count int
}

// point puts a sign, with the distance in squares, where the line from the
// pane's subject to a square leaves the pane.
func (p *signposts) point(target sim.Point, sign cell.Glyph, style cell.Style) {
	from, to := p.spotOf(p.from), p.spotOf(target)
	if p.shows(to) {
		return
	}
	// The top and bottom rows are left to the ogre's health and the lessons.
	edge := spot{
		clamp(to.x, p.origin.x, p.origin.x+p.area.W-1),
		clamp(to.y, p.origin.y+1, p.origin.y+p.area.H-2),
	}
	way, room := spot{to.x - from.x, to.y - from.y}, spot{edge.x - from.x, edge.y - from.y}
	switch {
	case way.x != 0 && edge.x != to.x && abs(room.x*way.y) <= abs(room.y*way.x):
		edge.y = from.y + way.y*room.x/way.x
	case way.y != 0:
		edge.x = from.x + way.x*room.y/way.y
	}
	text := strings.TrimSpace(sign.In(p.grid.Charset)) + " " + strconv.Itoa(int(p.from.Distance(target)))
	p.label(p.makeRoom(edge), withArrowheads(text, target.Sub(p.from), p.grid.Charset), style)
}

// makeRoom moves a sign towards the middle row until it is clear of the others.
func (p *signposts) makeRoom(at spot) spot {
	const widest = len("<v 100 ") + longestSign + 3 // A label may be moved aside to fit.
	inwards := either(at.y-p.origin.y < p.area.H/2, 1, -1)
	for range p.count {
		for _, other := range p.taken[:p.count] {
			if other.y == at.y && abs(other.x-at.x) < widest {
				at.y += inwards
			}
		}
	}
	p.taken[p.count] = at
	p.count++
	return at
}

// withArrowheads gives a sign one head, or two if the way is well off straight.
func withArrowheads(text string, way sim.Point, charset cell.Charset) string {
	const steepest = 4
	across, down := abs(int(way.X)), abs(int(way.Y))
	if down*steepest > across {
		text = arrowheads[either(way.Y < 0, sim.Up, sim.Down)].In(charset) + text
	}
	switch {
	case across*steepest <= down:
		return text + " "
	case way.X < 0:
		return arrowheads[sim.Left].In(charset) + text + " "
	}
	return " " + text + arrowheads[sim.Right].In(charset)
}

func either[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}
