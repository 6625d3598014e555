package ogre

import "github.com/schloorp/schloorp/sim"

// heed does what the partner's ping asks, if there is a way: it presses a changer,
// takes an item, and otherwise comes to the mark.
func (b *bot) heed(c *Character) (e errand, found bool) {
	g := b.game
	m, marked := g.Mark(c.seat.Other())
	if !marked {
		return errand{}, false
	}
	within := int32(followGap)
	switch {
	case m.Call == Press && g.partner(c).At == m.At:
		return errand{}, false
	case m.Call == Press && c.At.Distance(m.At) == 1:
		return errand{purpose: travelling, path: []sim.Point{c.At, m.At}}, true
	case m.Call == Press:
		e, found = b.errandTo(travelling, c, anyDistance, func(p sim.Point, _ int32) bool { return p.Distance(m.At) == 1 })
		return e, found
	case m.Call == Look && g.board.At(m.At).IsItem():
		within = 0
	}
	e = b.errandNear(c, m.At, within)
	return e, e.path != nil
}
