package ogre

import (
	"github.com/schloorp/schloorp/sim"
)

// IsSpell reports whether a zone is a hero's, and so harmless to heroes.
func (k ZoneKind) IsSpell() bool { return k >= Bomb && k <= Rampart || k >= firstLaterSpell }

// firstLaterSpell leaves the numbers below it to the lair's zones.
const firstLaterSpell ZoneKind = 64

// runSpell runs a tick of a hero's zone.
func (g *Game) runSpell(i int) {
	switch z := g.zones[i]; {
	case z.Kind == Vortex:
		g.whirl(&z)
	case z.Kind == Flames && g.clock%pulseTime == 0:
		g.ravage(&z, z.harm)
	case z.Kind == Bomb && z.Left == 0:
		g.detonate(&z)
	}
}

// warded reports whether p is within a rampart.
func (g *Game) warded(p sim.Point) bool {
	for i := range g.zones {
		if z := &g.zones[i]; z.Kind == Rampart && z.Covers(p) {
			return true
		}
	}
	return false
}

// ravage harms every creature in a zone.
func (g *Game) ravage(z *Zone, harm int32) {
	by := &g.chars[z.Owner]
	if z.Radius == 0 { // A trail of fire is many zones of one square.
		if m := g.MonsterAt(z.At); m != nil {
			g.harm(m, harm, by)
		}
	}
	for i := 0; z.Radius > 0 && i < len(g.monsters); i++ {
		if m := &g.monsters[i]; m.health > 0 && z.Covers(m.At) {
			g.harm(m, harm, by)
		}
	}
	if g.ogre.Health > 0 && Span(g.ogre.At, z.At) <= z.Radius {
		g.pelt(by, harm)
	}
}

// whirl drags the monsters in a vortex towards its eye.
func (g *Game) whirl(z *Zone) {
	if g.clock%pulseTime == 0 {
		g.ravage(z, z.harm)
	}
	for i := range g.monsters {
		m := &g.monsters[i]
		if m.health == 0 || !z.Covers(m.At) {
			continue
		}
		g.stun(m, &g.chars[z.Owner], stunTime/4)
		d := Towards(m.At, z.At)
		if to := m.At.Step(d); m.Lag <= 0 && m.At != z.At && prowls(g.board.At(m.At), g.board.At(to), d) && g.vacant(to) {
			g.moveMonster(m, d)
			m.Speed = vortexSpeed
		}
	}
}
