package ogre

import (
	"github.com/schloorp/schloorp/sim"
)

func (g *Game) fireCharacters() {
	for i := range g.chars {
		c := &g.chars[i]
		if c.Reload = max(c.Reload-1, 0); c.Reload > 0 || c.State != Alive || g.HandsFull(c) || !g.wantsToFire(c) {
			continue
		}
		c.ShotOwed, c.Reload = false, reloadTime-c.FireSpeed*reloadPerGain
		if c.Hero == NoHero {
			g.launch(Arrow, c.At, unit(c.Facing), shotDamage+c.FirePower).Owner = c.Seat
		} else {
			g.volley(c)
		}
		g.emit(Fired, c.Seat, c.At, 0)
	}
}

// wantsToFire also aims for a character whose fire was left on, if it is idle
// or is standing still with a monster at its elbow.
func (g *Game) wantsToFire(c *Character) bool {
	switch {
	case !g.steered(c) && (c.AutoFire || g.rules.idleFights):
		return g.aim(c, g.rules.guardRange) || g.aimAtBell(c)
	case !c.AutoFire && (!c.trigger || !g.rules.triggerAims):
		return c.ShotOwed || c.trigger
	case c.From == c.At && g.MonsterAt(c.At.Step(c.Facing)) == nil:
		g.aim(c, reflexRange)
	}
	return true
}

func (g *Game) aim(c *Character, reach int32) bool {
	way, distance := g.NearestTarget(c.At, reach)
	if distance > 0 {
		c.Facing = way
	}
	return distance > 0
}

// NearestTarget finds the closest monster, generator or ogre that a shot from p
// would hit. The distance is 0 if there is none within reach.
func (g *Game) NearestTarget(p sim.Point, reach int32) (way sim.Direction, distance int32) {
	for d := range sim.Directions {
		q := p
		for n := int32(1); n <= reach; n++ {
			q = q.Step(d)
			t := g.board.At(q)
			if t.IsGenerator() || !t.IsSolid() && !t.Bars(d) && (g.MonsterAt(q) != nil || g.ogre.Covers(q)) {
				way, distance, reach = d, n, n-1
			}
			if t.IsSolid() || t.Bars(d) {
				break
			}
		}
	}
	return way, distance
}

// volley fires a hero's shot, and those that boons add to it.
func (g *Game) volley(c *Character) {
	const quarter = compassPoints / 4
	ahead, side := int32(c.Facing)*quarter, g.rules.potency.side
	if c.boons.has(hailstorm) {
		side = hailPercent
	}
	c.Reload = g.heroReload(c)
	if s, strength := g.loose(c, ahead, 100), c.bonds[fire]; strength > 0 {
		if c.volleys = (c.volleys + 1) % (blazeVolleys / strength); c.volleys == 0 {
			s.boons = s.boons.and(blazing.set())
		}
	}
	if c.boons.has(fork) {
		g.loose(c, ahead+1, side)
		g.loose(c, ahead+compassPoints-1, side)
	}
	if c.boons.has(rearGuard) {
		g.loose(c, ahead+quarter, side)
		g.loose(c, ahead+2*quarter, max(side, g.rules.potency.rear))
		g.loose(c, ahead+3*quarter, side)
	}
}

// loose fires one shot towards a point of the compass, with a share of full harm.
func (g *Game) loose(c *Character, point, percent int32) *Shot {
	way, kind := compass(point%compassPoints), g.calling(c)
	s := g.launch(Arrow, c.At, way, c.strength(kind.harm*percent/100))
	s.Owner, s.boons, s.Life = c.Seat, c.boons.and(kind.shot), kind.flightTime()
	s.Velocity = Vector{X: way.X.Mul(kind.shotSpeed), Y: way.Y.Mul(kind.shotSpeed)}
	if c.Flurry > 0 || c.boons.has(hailstorm) {
		s.boons = s.boons.and(seeker.set())
	}
	return s
}
