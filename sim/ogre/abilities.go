package ogre

import (
	"cmp"
	"slices"

	"github.com/schloorp/schloorp/sim"
)

// useAbility aims for the player, so it needs one press and no more.
func (g *Game) useAbility(c *Character) {
	if g.IsGhost(c) && c.Cooldown == 0 && g.phase == Exploring {
		g.wail(c)
	}
	if g.CanBuy(c.Seat) {
		g.buy(c)
		return
	}
	if c.Hero == NoHero || c.Cooldown > 0 || c.State != Alive || c.Seized > 0 || g.phase != Exploring {
		return
	}
	if c.Cooldown = g.cooldown(c); c.Form().sudden() {
		c.windingUp = windUpTime
	} else {
		g.unleash(c)
	}
}

// windUpTime is too short to feel, and long enough for the news to cross a bad link. Without
// it friends would draw, ahead of time, a crowd that has already fallen.
const windUpTime = 5

// sudden is true of the forms that can clear a room at a stroke.
func (f Form) sudden() bool { return f == quakeForm || f == boltForm || f == cannonForm }

func (g *Game) runWindUp(c *Character) {
	if c.windingUp == 0 {
		return
	}
	if c.windingUp--; c.windingUp == 0 && c.State == Alive {
		g.unleash(c)
	}
}

func (g *Game) unleash(c *Character) {
	from := c.At
	at := g.perform(c)
	g.emitFrom(AbilityUsed, c.Seat, at, from, int32(c.Hero))
	g.afterAbility(c, at)
}

// stagger harms and stuns all that is near a square, and not yet stunned by c.
func (g *Game) stagger(c *Character, at sim.Point, reach, harm int32) {
	for i := range g.monsters {
		if m := &g.monsters[i]; m.exposed() && Span(m.At, at) <= reach && (m.Stunned < stunTime || m.stunner != c.Seat) {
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

// shock is a stagger that shows, and that a guardian feels.
func (g *Game) shock(c *Character, at sim.Point, reach, harm int32) {
	g.emitFrom(Exploded, c.Seat, at, sim.Point{X: reach}, int32(Shock))
	if g.stagger(c, at, reach, harm); g.guardianWithin(at, reach) {
		g.pelt(c, c.might(harm))
	}
}

// guardianWithin reports whether any part of a guardian who is awake is so near a square.
func (g *Game) guardianWithin(at sim.Point, reach int32) bool {
	return g.guardianIsAwake() && Span(g.ogre.At, at) <= reach+1
}

// lightning strikes the nearest monster, leaps on from there to others, and stuns each in some way.
// What is left of it goes to a guardian. It returns where it struck first.
func (g *Game) lightning(c *Character, reach, leaps, harm int32, stun func(*Game, *Monster, *Character, int32), time int32) (first sim.Point) {
	var path [boltLeaps]sim.Point
	from, struck := c.At, path[:0]
	for int32(len(struck)) < leaps {
		var next *Monster
		for i := range g.monsters {
			if m := &g.monsters[i]; Span(m.At, from) <= reach && m.Awake && m.exposed() && !slices.Contains(struck, m.At) {
				next, reach = m, Span(m.At, from)-1
			}
		}
		if next == nil {
			break
		}
		g.emitFrom(Stung, c.Seat, next.At, from, 1)
		g.harm(next, c.might(harm), c)
		stun(g, next, c, time)
		from, reach, struck = next.At, ricochetRange, append(struck, next.At)
	}
	if left := leaps - int32(len(struck)); left > 0 && g.guardianWithin(from, reach) {
		g.emitFrom(Stung, c.Seat, g.ogre.At, from, 1)
		g.pelt(c, c.might(harm*min(left, mostOnGuardian)))
	}
	return cmp.Or(path[0], c.At)
}

// cannon fires down whichever of the four lanes holds most, and returns the square on which the shot ends.
func (g *Game) cannon(c *Character) (end sim.Point) {
	const guardianWorth = 3
	way, most := c.Facing, int32(-1)
	for turn := range int(sim.Directions) {
		d, worth := c.Facing.Turn(turn), int32(0)
		last := g.laneEnd(c.At, d)
		for p := c.At; p != last; {
			if p = p.Step(d); g.guardianWithin(p, 1) {
				worth += guardianWorth
			}
			worth += g.Throng(p, 1)
		}
		if worth > most {
			way, most, end = d, worth, last
		}
	}
	spent := false
	for p := c.At; p != end; {
		p = p.Step(way)
		if g.stagger(c, p, 1, cannonHarm); !spent && g.guardianWithin(p, 1) {
			g.pelt(c, c.might(cannonHarm))
			spent = true
		}
	}
	g.emitFrom(Cannonade, c.Seat, end, c.At, 0)
	return end
}

func (g *Game) laneEnd(p sim.Point, d sim.Direction) sim.Point {
	for n := 0; n < cannonReach && !g.stopsShot(p, p.Step(d)); n++ {
		p = p.Step(d)
	}
	return p
}
