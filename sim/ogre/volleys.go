package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// flight is what a hero's shot has besides what any arrow has.
type flight struct {
	// boons are those that it has yet to spend.
	boons   boons
	pierced int32
	// last is where it last hit, so that it doesn't hit the same monster at once again.
	last sim.Point
}

// volley fires a hero's shot, and those that boons add to it.
func (g *Game) volley(c *Character) {
	const quarter = compassPoints / 4
	ahead := int32(c.Facing) * quarter
	c.Reload = g.heroReload(c)
	g.loose(c, ahead, 100)
	if c.boons.has(fork) {
		g.loose(c, ahead+1, 35)
		g.loose(c, ahead+compassPoints-1, 35)
	}
	if c.boons.has(rearGuard) {
		g.loose(c, ahead+quarter, 35)
		g.loose(c, ahead+2*quarter, 100)
		g.loose(c, ahead+3*quarter, 35)
	}
}

// loose fires one shot towards a point of the compass, with a share of full harm.
func (g *Game) loose(c *Character, point, percent int32) {
	way, kind := compass(point%compassPoints), g.calling(c)
	s := g.launch(Arrow, c.At, way, c.might(kind.harm*percent/100))
	s.Owner, s.boons, s.Life = c.Seat, c.boons.and(kind.shot), kind.flightTime()
	s.Velocity = Vector{X: way.X.Mul(kind.shotSpeed), Y: way.Y.Mul(kind.shotSpeed)}
}

func (k *calling) flightTime() int32 { return int32(sim.Whole(k.reach) / k.shotSpeed) }

// heading returns the direction that a shot is mostly going.
func (s *Shot) heading() sim.Direction {
	return Towards(sim.Point{}, sim.Point{X: int32(s.Velocity.X), Y: int32(s.Velocity.Y)})
}

// turnTo sends a hero's shot at a square.
func (g *Game) turnTo(s *Shot, at sim.Point) {
	x, y := int32(sim.Whole(at.X)-s.Position.X), int32(sim.Whole(at.Y)-s.Position.Y)
	// This is within a tenth of the true length, with no square root.
	length := int64(max(abs(x), abs(y)) + min(abs(x), abs(y))/2 + 1)
	speed := int64(g.calling(&g.chars[s.Owner]).shotSpeed)
	s.Velocity = Vector{X: sim.Fixed(int64(x) * speed / length), Y: sim.Fixed(int64(y) * speed / length)}
}

// NearestMonster returns the closest within reach of p, but not one on square but.
func (g *Game) NearestMonster(p sim.Point, reach int32, but sim.Point) (nearest *Monster) {
	for i := range g.monsters {
		if m := &g.monsters[i]; Span(m.At, p) <= reach && m.Health > 0 && m.At != but {
			nearest, reach = m, Span(m.At, p)-1
		}
	}
	return nearest
}

// along returns the square that is n steps down the straight line from a to b.
func along(a, b sim.Point, n int32) sim.Point {
	gap, steps := b.Sub(a), sim.Fixed(max(Span(a, b), 1))
	return a.Add(Vector{X: sim.Whole(gap.X*n) / steps, Y: sim.Whole(gap.Y*n) / steps}.Square())
}

// screened reports whether something solid lies between two squares.
func (g *Game) screened(a, b sim.Point) bool {
	for n := int32(1); n < Span(a, b); n++ {
		if g.board.At(along(a, b, n)).IsSolid() {
			return true
		}
	}
	return false
}

// guideShots does what heroes' shots do in the air.
func (g *Game) guideShots() {
	const glance = 4 // Ticks between two looks for a mark.
	for i := range g.shots {
		s := &g.shots[i]
		if s.boons.has(seeker) && s.Life%glance == 0 {
			at := s.Position.Square()
			if m := g.NearestMonster(at.Step(s.heading()), seekRange, s.last); m != nil && m.At != at && !g.screened(at, m.At) {
				g.turnTo(s, m.At)
			}
		}
		for j := 0; s.boons.has(parry) && j < len(g.shots); j++ {
			if other := &g.shots[j]; other.Kind != Arrow && Span(other.Position.Square(), s.Position.Square()) <= parryRange {
				other.Kind, other.Owner, other.harm, other.Life = Arrow, s.Owner, s.harm, second
				other.Velocity = Vector{X: -2 * other.Velocity.X, Y: -2 * other.Velocity.Y}
				g.emit(Deflected, s.Owner, other.Position.Square(), 0)
			}
		}
	}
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
	if m.Guarding() && m.Facing == s.heading().Turn(2) && !s.boons.has(wrecker) {
		m.Awake = true
		g.emit(Deflected, s.Owner, m.At, 0)
		return true
	}
	harm := s.harm
	if s.boons.has(wrecker) && (m.Kind == Troll || m.Kind == Shieldbearer) {
		harm = harm * wreckPercent / 100
	}
	if g.harm(m, harm, archer); s.boons == (boons{}) {
		return true
	}
	g.afflict(m, s.boons, archer)
	if s.boons.has(splash) {
		for i := range g.monsters {
			if near := &g.monsters[i]; near != m && near.Health > 0 && Span(near.At, m.At) <= 1 {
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
	g.chip(by, at, min((harm+g.grain()-1)/g.grain(), most))
}
