package ogre

import "github.com/schloorp/schloorp/sim"

// useAbility aims for the player, so it needs one press and no more.
func (g *Game) useAbility(c *Character) {
	if g.IsGhost(c) && c.Cooldown == 0 && g.phase == Exploring {
		g.wail(c)
	}
	if c.Hero == NoHero || c.Cooldown > 0 || c.State != Alive || c.Seized > 0 || g.phase != Exploring {
		return
	}
	c.Cooldown = g.calling(c).cooldown
	from, at := c.At, c.At
	switch c.Hero {
	case Warden:
		g.addZone(Zone{Kind: Rampart, At: at, Radius: rampartRadius, Left: rampartTime, Owner: c.Seat})
		g.stagger(c, at, rampartRadius+1, rampartHarm)
	case Thief:
		g.dash(c)
		at = c.At
	case Witch:
		at = g.thickest(c, vortexRadius/2)
		g.addZone(Zone{Kind: Vortex, At: at, Radius: vortexRadius, Left: vortexTime, Owner: c.Seat, harm: c.might(vortexHarm)})
	case Gunner:
		at = g.thickest(c, bombRadius)
		g.addZone(Zone{Kind: Bomb, At: at, Radius: bombRadius, Left: bombFuse, Owner: c.Seat, harm: c.might(bombHarm)})
	}
	g.emitFrom(AbilityUsed, c.Seat, at, from, int32(c.Hero))
	g.afterAbility(c, at)
}

// stagger harms and stuns all that is near a square, and not yet stunned by c.
func (g *Game) stagger(c *Character, at sim.Point, reach, harm int32) {
	for i := range g.monsters {
		if m := &g.monsters[i]; m.health > 0 && Span(m.At, at) <= reach && (m.Stunned < stunTime || m.stunner != c.Seat) {
			g.harm(m, c.might(harm), c)
			g.stun(m, c, stunTime)
		}
	}
}

// DashLanding counts the squares of a dash. It goes through monsters, but ends on
// a free square, and short of anything that a step would set off.
func (g *Game) DashLanding(c *Character, d sim.Direction) (squares int32) {
	p := c.At
	for n := int32(1); n <= dashReach && g.board.Open(p, d); n++ {
		if p = p.Step(d); g.board.At(p).IsTrigger() || g.ogre.Covers(p) {
			break
		}
		if g.MonsterAt(p) == nil {
			squares = n
		}
	}
	return squares
}

func (g *Game) dash(c *Character) {
	d := c.Facing
	if c.gait != standing {
		d = c.Way
	}
	g.stagger(c, c.At, 1, dashHarm)
	for range g.DashLanding(c, d) {
		g.enter(c, d, slideSpeed)
		g.stagger(c, c.At, 1, dashHarm)
	}
	if g.ogre.Health > 0 && g.ogre.Touches(c.At) {
		g.pelt(c, c.might(dashHarm))
	}
	c.Grace = max(c.Grace, second/2)
}

// thickest returns where a throw would catch most. With nothing about, that is
// a few squares ahead.
func (g *Game) thickest(c *Character, radius int32) sim.Point {
	if o := &g.ogre; o.Health > 0 && o.Action != Sleeping && Span(o.At, c.At) <= throwReach {
		return o.At
	}
	best, most := c.At, int32(0)
	for n := 0; n < throwReach/2 && g.board.Clear(best, c.Facing, 1); n++ {
		best = best.Step(c.Facing)
	}
	for i := range g.monsters {
		m := &g.monsters[i]
		if !m.Awake || Span(m.At, c.At) > throwReach {
			continue
		}
		// Of equal crowds, the nearer.
		if worth := g.Throng(m.At, radius)*2*throwReach - Span(m.At, c.At); worth > most {
			best, most = m.At, worth
		}
	}
	return best
}
