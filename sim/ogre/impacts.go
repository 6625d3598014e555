package ogre

import (
	"cmp"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// pierce lets an arrow hit any creature on p, and reports whether that spent it.
func (g *Game) pierce(s *Shot, p sim.Point) bool {
	if g.ogre.Covers(p) {
		s.harm = g.carried(s, p)
		g.shootOgre(s, p)
		g.afflictGuardian(s, p)
		return true
	}
	m := g.quarryOf(s, p)
	return m != nil && g.hit(s, m)
}

// quarryOf returns the monster that a shot on square p hits, or nil.
func (g *Game) quarryOf(s *Shot, p sim.Point) *Monster {
	if p == s.last {
		return nil
	}
	m := g.MonsterAt(p)
	for turn := -1; m == nil && s.boons.has(broad) && turn <= 1; turn += 2 {
		if beside := p.Step(s.heading().Turn(turn)); beside != s.last && g.board.Contains(beside) {
			m = g.MonsterAt(beside)
		}
	}
	return m
}

// carried returns what a shot does to a creature on p, by how far that is from its hero.
func (g *Game) carried(s *Shot, p sim.Point) int32 {
	harm, distance := s.harm, Span(g.chars[s.Owner].At, p)
	if s.boons.has(longShot) {
		harm = harm * (100 + min(distance, shotRange)*longPercent) / 100
	}
	if s.boons.has(pointBlank) && distance <= g.blankReach(p) {
		harm = harm * blankPercent / 100
	}
	return harm
}

// blankReach is how near Point Blank wants what is on p. Frost, which keeps monsters off, would otherwise waste it.
func (g *Game) blankReach(p sim.Point) int32 {
	if m := g.MonsterAt(p); m != nil && m.Chilled > 0 {
		return chilledBlankRange
	}
	return blankRange
}

// hit lands a shot on a monster, and reports whether the shot is spent.
func (g *Game) hit(s *Shot, m *Monster) (spent bool) {
	archer := &g.chars[s.Owner]
	if g.turnsAside(m, s) {
		return true
	}
	harm := g.carried(s, m.At)
	if s.boons.has(wrecker) && m.heavy() {
		harm = harm * wreckPercent / 100
	}
	ailing := m.Burning > 0 || m.Chilled > 0
	if g.harm(m, harm, archer); s.boons == (boons{}) {
		return true
	}
	g.afflict(m, s.boons, archer)
	if g.explode(s, m.At, ailing); s.boons.has(splash) {
		for i := range g.monsters {
			if near := &g.monsters[i]; near != m && near.exposed() && Span(near.At, m.At) <= 1 {
				g.harm(near, s.harm/2, archer)
			}
		}
	}
	s.last = m.At
	return !g.fliesOn(s)
}

// explode sets off the blasts that a shot may carry, where it has hit something that was or was not ailing.
func (g *Game) explode(s *Shot, at sim.Point, ailing bool) {
	if s.boons.has(blazing) {
		s.boons = s.boons.without(blazing)
		g.addZone(Zone{Kind: Bomb, At: at, Radius: blazeRadius, Left: 1, Owner: s.Owner, harm: s.harm * blazePercent / 100})
	}
	if s.boons.has(steam) && ailing {
		s.boons = s.boons.without(steam)
		g.addZone(Zone{Kind: Bomb, At: at, Radius: steamRadius, Left: 1, Owner: s.Owner, harm: s.harm * steamPercent / 100})
	}
}

// fliesOn reports whether a shot that has hit a monster goes on, and turns it if it leaps.
func (g *Game) fliesOn(s *Shot) bool {
	pierces := s.boons.has(piercing) && s.pierced < pierceCount || s.boons.has(harpoon) && s.pierced < harpoonCount
	if pierces {
		if s.boons.has(harpoon) {
			s.harm = s.harm * harpoonPercent / 100
		}
		if s.pierced++; !g.rules.builds || !s.boons.has(ricochet) {
			return true
		}
	}
	bounces := !pierces && s.boons.has(pinball) && s.bounces < pinballBounces
	if !bounces && !s.boons.has(ricochet) {
		return false
	}
	next := g.leapFor(s)
	switch {
	case bounces:
		s.bounces, s.harm = s.bounces+1, s.harm*pinballPercent/100
		s.Velocity = Vector{X: -s.Velocity.X, Y: -s.Velocity.Y}
	case next == nil:
		return pierces
	case g.blewUp(s):
		s.harm += g.rules.potency.burst
	case !pierces:
		s.boons, s.harm = s.boons.without(ricochet), s.harm*g.rules.potency.leap/100
	}
	if s.Life = g.calling(&g.chars[s.Owner]).flightTime(); next != nil {
		g.turnTo(s, next.At)
	}
	return true
}

// strikeTile lands an arrow on a solid tile, and reports whether it is spent.
func (g *Game) strikeTile(s *Shot, from, at sim.Point) (spent bool) {
	archer := &g.chars[s.Owner]
	switch t := g.board.At(at); {
	case g.pierce(s, at):
	case t == tile.Bell:
		g.ring(archer, at)
	case t.IsGenerator() && s.boons.has(wrecker):
		g.batter(archer, at, 3*s.harm)
	case t.IsBreakable():
		g.batter(archer, at, s.harm)
	case s.boons.has(rebound):
		if from.X != at.X {
			s.Velocity.X = -s.Velocity.X
		} else {
			s.Velocity.Y = -s.Velocity.Y
		}
		s.Position = Vector{X: sim.Whole(from.X), Y: sim.Whole(from.Y)}
		s.boons, s.Life, s.last = s.boons.without(rebound), g.calling(archer).flightTime(), sim.Point{}
		if m := g.NearestMonster(from, ricochetRange+seekRange, sim.Point{}); m != nil && m.Awake {
			g.turnTo(s, m.At)
		}
		return false
	}
	return true
}

// batter chips a tile by harm as monsters count it.
func (g *Game) batter(by *Character, at sim.Point, harm int32) {
	const most = 64 // Wear is a byte.
	g.chip(by, at, min((g.blunted(harm)+g.grain()-1)/g.grain(), most))
}

// blewUp reports whether a shot has just set off Chain Reaction, whose blast gives it one more leap, and a harder.
func (g *Game) blewUp(s *Shot) bool {
	return g.rules.builds && s.boons.has(bursting) && g.MonsterAt(s.last) == nil
}

// leapFor returns the monster that a shot leaps to, or nil. It passes over those that the
// blast of its own kill is about to catch, or Chain Reaction would waste it.
func (g *Game) leapFor(s *Shot) (next *Monster) {
	if g.blewUp(s) {
		reach := ricochetRange + g.rules.potency.burstRadius
		for i := range g.monsters {
			if m, far := &g.monsters[i], Span(g.monsters[i].At, s.last); far > g.rules.potency.burstRadius && far <= reach && m.exposed() {
				next, reach = m, far-1
			}
		}
	}
	return cmp.Or(next, g.NearestMonster(s.last, ricochetRange, s.last))
}
