package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// pierce lets an arrow hit any creature on p, and reports whether that spent it.
func (g *Game) pierce(s *Shot, p sim.Point) bool {
	if g.ogre.Covers(p) {
		g.shootOgre(s, p)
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

// hit lands a shot on a monster, and reports whether the shot is spent.
func (g *Game) hit(s *Shot, m *Monster) (spent bool) {
	archer := &g.chars[s.Owner]
	if g.turnsAside(m, s) {
		return true
	}
	harm := s.harm
	if s.boons.has(wrecker) && m.Heavy() {
		harm = harm * wreckPercent / 100
	}
	if g.harm(m, harm, archer); s.boons == (boons{}) {
		return true
	}
	g.afflict(m, s.boons, archer)
	if s.boons.has(splash) {
		for i := range g.monsters {
			if near := &g.monsters[i]; near != m && near.health > 0 && Span(near.At, m.At) <= 1 {
				g.harm(near, s.harm/2, archer)
			}
		}
	}
	s.last = m.At
	if s.boons.has(piercing) && s.pierced < pierceCount {
		s.pierced++
		return false
	}
	if s.boons.has(ricochet) {
		if next := g.NearestMonster(m.At, ricochetRange, m.At); next != nil {
			s.boons, s.Life = s.boons.without(ricochet), g.calling(archer).flightTime()
			g.turnTo(s, next.At)
			return false
		}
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
