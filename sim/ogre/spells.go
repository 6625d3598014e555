package ogre

import (
	"github.com/schloorp/schloorp/sim"
)

// IsSpell reports whether a zone is a hero's, and so harmless to heroes.
func (k ZoneKind) IsSpell() bool { return k >= Bomb && k <= Rampart || k >= firstLaterSpell }

// firstLaterSpell leaves the numbers below it to the lair's zones.
const firstLaterSpell ZoneKind = 64

// The spells of version 2.
const (
	// Shock stuns and harms all round it, on the next tick.
	Shock = firstLaterSpell + iota
	// Whirlwind goes with its owner.
	Whirlwind
	// Snare waits for something to come within its radius.
	Snare
	Blizzard
	// Turret fires its owner's shots.
	Turret
)

// runSpell runs a tick of a hero's zone.
func (g *Game) runSpell(i int) {
	switch z := g.zones[i]; {
	case z.Kind == Vortex:
		g.whirl(&z)
	case z.Kind == Flames && g.clock%pulseTime == 0:
		g.ravage(&z, z.harm)
	case z.Kind == Bomb && z.Left == 0:
		g.detonate(&z)
	case z.Kind == Shock:
		g.shock(&g.chars[z.Owner], z.At, z.Radius, z.harm)
	case z.Kind == Whirlwind:
		g.spin(&g.zones[i])
	case z.Kind == Snare && (g.Throng(z.At, z.Radius) > 0 || g.guardianWithin(z.At, z.Radius)):
		g.zones[i].Left = 0
		g.shock(&g.chars[z.Owner], z.At, snareRadius, z.harm)
	case z.Kind == Blizzard && g.clock%pulseTime == 0:
		g.chill(z.At, z.Radius, chillTime)
		g.ravage(&z, z.harm)
	case z.Kind == Turret && z.Left%turretReloading == 0:
		g.fireTurret(&g.chars[z.Owner], z.At)
	}
}

// spin keeps a whirlwind on its hero.
func (g *Game) spin(z *Zone) {
	c := &g.chars[z.Owner]
	if z.At = c.At; c.State != Alive {
		z.Left = 0
	}
	for i := range g.shots {
		if s := &g.shots[i]; s.Kind != Arrow && z.Covers(s.Position.Square()) {
			s.Life = 0
		}
	}
	if ring := *z; g.clock%pulseTime == 0 {
		g.ravage(&ring, ring.harm)
	}
}

// fireTurret shoots at the nearest thing that a turret can see.
func (g *Game) fireTurret(c *Character, from sim.Point) {
	reach := g.calling(c).reach
	mark, found := g.ogre.At, g.guardianWithin(from, reach) && !g.screened(from, g.ogre.At)
	for i := range g.monsters {
		if m := &g.monsters[i]; Span(m.At, from) <= reach && m.Awake && m.exposed() && !g.screened(from, m.At) {
			mark, found, reach = m.At, true, Span(m.At, from)-1
		}
	}
	if found {
		s := g.loose(c, 0, turretPercent)
		s.Position = Vector{X: sim.Whole(from.X), Y: sim.Whole(from.Y)}
		g.turnTo(s, mark)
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
		if m := &g.monsters[i]; m.exposed() && z.Covers(m.At) {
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
		if !m.exposed() || !z.Covers(m.At) {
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
