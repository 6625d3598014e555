package ogre

import "github.com/schloorp/schloorp/sim"

// runTether burns what is on or beside the line from c to their friend.
func (g *Game) runTether(c *Character) {
	harm := g.rules.potency.tether
	if c.boons.has(thorns) || c.boons.has(frost) {
		harm += g.rules.potency.barbs
	}
	for i := range g.monsters {
		if m := &g.monsters[i]; m.exposed() && g.besideTether(c, m.At) {
			m.Chilled = chillTime
			if g.harm(m, c.might(harm), c); c.boons.has(liveWire) {
				g.jolt(m, c, joltTime)
			}
		}
	}
}

func (g *Game) besideTether(c *Character, p sim.Point) bool {
	from, to, taut := g.tetherOf(c)
	for n := int32(0); taut && n <= Span(from, to); n++ {
		if Span(along(from, to, n), p) <= 1 {
			return true
		}
	}
	return false
}

// tetherOf returns the ends of the line from c to their friend, while they have one.
func (g *Game) tetherOf(c *Character) (from, to sim.Point, taut bool) {
	other := g.friend(c)
	if other == nil || !c.boons.has(tether) && !c.boons.has(liveWire) || c.State != Alive || other.State != Alive {
		return from, to, false
	}
	if other.Seat < c.Seat { // It is the same line, whichever of them holds it.
		c, other = other, c
	}
	return c.At, other.At, Span(c.At, other.At) <= tetherRange
}

// Tether yields the squares of the lines between heroes.
func (g *Game) Tether(yield func(sim.Point) bool) {
	for i := range g.chars {
		from, to, taut := g.tetherOf(&g.chars[i])
		for n := int32(0); taut && n <= Span(from, to); n++ {
			if !yield(along(from, to, n)) {
				return
			}
		}
	}
}
