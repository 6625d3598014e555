package ogre

import (
	"cmp"
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// stalk takes the ogre a step towards the nearest that he can get to his quarry.
func (g *Game) stalk() {
	o := &g.ogre
	if o.From == o.At && g.clock%scentTime != 0 {
		return
	}
	quarry := g.chars[o.Quarry].At
	best := g.approach(quarry)
	if g.Shootable() && Span(best.at, quarry) > 2 { // Or he would cork the way into his arena.
		best = g.approach(g.level.Ogre)
	}
	if best.steps == 0 || g.rules.forParty && g.raiseFoot(o.At.Step(best.first)) {
		return
	}
	speed := cmp.Or(g.rules.bulks[g.Guardian()].speed, ogreSpeed)
	if o.Enraged() {
		speed += ogreRageGain
	}
	if g.Guardian() != Crab {
		g.lumber(best.first, speed)
		return
	}
	g.lumber(best.first, speed-ogreSpeed+crabSpeed)
	o.Facing = Towards(o.At, quarry) // It goes sideways.
}

// approach finds the nearest that he can get to a square.
func (g *Game) approach(quarry sim.Point) visit {
	o := &g.ogre
	best := visit{at: o.At}
	s := g.search.start(&g.board, o.At)
	for v, ok := s.next(ogreSearch); ok && Span(best.at, quarry) > 1; v, ok = s.next(ogreSearch) {
		if v.at.Distance(quarry) < best.at.Distance(quarry) {
			best = v
		}
		for d := range sim.Directions {
			if to := v.at.Step(d); !s.reached(to) && g.ogreFits(v.at, d) {
				s.add(v, d, to)
			}
		}
	}
	return best
}

// front returns the three squares that a step from p would bring him onto.
func front(p sim.Point, d sim.Direction) [3]sim.Point {
	middle := p.Step(d).Step(d)
	return [...]sim.Point{middle.Step(d.Turn(-1)), middle, middle.Step(d.Turn(1))}
}

// ogreFits reports whether he can step from p. Blocks don't stop him.
func (g *Game) ogreFits(p sim.Point, d sim.Direction) bool {
	for _, q := range front(p, d) {
		if t := g.board.At(q); t != tile.Block && !t.Admits(d) {
			return false
		}
	}
	return true
}

// runUp counts the squares that a charge in direction d would take him.
func (g *Game) runUp(d sim.Direction) int32 {
	n := int32(0)
	for p := g.ogre.At; n < chargeRange && g.ogreFits(p, d); p = p.Step(d) {
		n++
	}
	return n
}

func (g *Game) lumber(d sim.Direction, speed sim.Fixed) {
	o := &g.ogre
	for _, p := range front(o.At, d) {
		g.crush(p, nil)
		if g.board.At(p) == tile.Block {
			g.demolish(p, o.Quarry)
		}
	}
	o.Facing = d
	o.stride(d, speed)
}

func (g *Game) trample(harm int32, cause Cause) {
	for i := range g.chars {
		if c := &g.chars[i]; c.State == Alive && c.Grace == 0 && g.ogre.Covers(c.At) {
			g.hurt(c, g.fierce(harm), g.ogre.At, cause)
			c.Grace = trampleGrace
		}
	}
}

// raiseFoot marks the ground that a guardian would cover at p, if a hero is on it, and reports
// whether its foot is up. So a party is warned before it is trodden on.
func (g *Game) raiseFoot(p sim.Point) bool {
	const fuse = 45
	if slices.ContainsFunc(g.zones, func(z Zone) bool { return z.cause == byTrampling }) {
		return true
	}
	tread := Zone{Kind: Blast, At: p, Radius: 1, Left: fuse, cause: byTrampling}
	for who := range g.Living().Each {
		if tread.Covers(g.chars[who].At) {
			tread.harm = g.fierce(trampleHarm * (100 - g.rules.softPercent) / 100)
			g.addZone(tread)
			return true
		}
	}
	return false
}
