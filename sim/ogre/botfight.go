package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// The distances at which the bot fights.
const (
	engageRange = 8
	// standRange is how near a monster must be for the bot to stop walking at it.
	standRange = 4
	// Within ogreWatch of the ogre it rethinks every step, and it waits no
	// nearer than ogreBerth.
	ogreWatch = 10
	ogreBerth = 4

	// Held up this long by a stream of monsters, it makes for their generator
	// for a while, and stops only for those at its elbow.
	pinnedTime = 2 * second
	pressTime  = second
)

// fight faces the nearest target, and reports whether that is worth standing for.
func (b *bot) fight(c *Character) (in sim.Input, busy bool) {
	g := b.game
	if c.State != Alive || g.handsFull(c) || g.Threatened(c.At) || b.nearOgre(c.At) {
		return sim.Idle, false
	}
	reach := min(engageRange, g.calling(c).reach-1)
	if b.pinned() && b.errand.purpose != waiting {
		b.pressOn = g.clock + pressTime
	}
	if g.clock < b.pressOn {
		reach = reflexRange
	}
	if b.habit == rushing && b.errand.purpose != waiting && !b.baits(c) {
		return sim.Idle, false
	}
	d, distance := g.nearestTarget(c.At, reach)
	if distance == 0 {
		return sim.Idle, false
	}
	target := c.At
	for range distance {
		target = target.Step(d)
	}
	if g.ogre.covers(target) {
		if !b.baits(c) {
			return sim.Idle, false
		}
		return turn(c, d), true
	}
	path := b.errand.path
	if distance > standRange && len(path) > 1 && path[1] == c.At.Step(d) {
		return sim.Idle, false
	}
	return turn(c, d), true
}

func (b *bot) pinned() bool { return b.game.clock-b.moved > pinnedTime }

// worthShooting reports whether a shot fired now would hit something useful.
func (b *bot) worthShooting(c *Character) bool {
	g := b.game
	if path := b.errand.path; len(path) > 1 && path[1] == c.At.Step(c.Facing) && g.board.At(path[1]).IsBreakable() {
		return true
	}
	p := c.At
	for range g.calling(c).reach - 1 {
		p = p.Step(c.Facing)
		switch t := g.board.At(p); {
		case t.IsSolid() || t.Bars(c.Facing):
			return t.IsGenerator() || t == tile.Bell && b.errand.purpose == waiting
		case g.ogre.covers(p):
			return b.baits(c)
		case g.monsterAt(p) != nil:
			return true
		}
	}
	return false
}

// hunted reports whether the ogre is up and about.
func (b *bot) hunted() bool { return b.game.ogre.Health > 0 && b.game.ogre.Action != Sleeping }

// nearOgre reports whether p is too close to an ogre who can do harm.
func (b *bot) nearOgre(p sim.Point) bool {
	o := &b.game.ogre
	return b.hunted() && o.Action != Dazed && span(o.At, p) < ogreBerth
}

// baits reports whether c should shoot the ogre: to draw him off the one with the
// sword, or because shots hurt him.
func (b *bot) baits(c *Character) bool {
	g := b.game
	return g.partner(c).HasSword && g.ogre.Quarry != c.seat || g.shootable() && !c.HasSword && b.advice.Finish
}

// duel is the last fight. The one with the sword darts in when the ogre is dazed
// or looking away, and the other shoots to make him look.
func (b *bot) duel(c *Character) errand {
	g := b.game
	o := &g.ogre
	dazed := o.Action == Dazed && o.timer > c.swing+second/6
	opening := dazed || o.Quarry != c.seat && o.Action != Charging && c.swing < second/3 || o.Action == Sleeping
	wanted := func(p sim.Point) bool { return span(o.At, p) >= ogreBerth && span(o.At, p) < ogreWatch-2 }
	switch {
	case c.HasSword && opening:
		wanted = func(p sim.Point) bool { return o.touches(p) && !o.covers(p) }
	case b.baits(c):
		near := wanted
		wanted = func(p sim.Point) bool {
			gap := o.At.Sub(p)
			return near(p) && min(abs(gap.X), abs(gap.Y)) <= 1 && g.board.Clear(p, towards(p, o.At), span(p, o.At)-1)
		}
	}
	e, found := b.errandTo(travelling, c, anyDistance, func(p sim.Point, _ int32) bool { return wanted(p) && !g.Threatened(p) })
	if !found {
		return b.shelter(c, anywhere)
	}
	return e
}
