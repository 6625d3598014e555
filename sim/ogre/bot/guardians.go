package bot

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/internal/route"
)

// openingPatience is how long a lone hero waits to use the sword, before shooting instead.
const openingPatience = 15 * second

// inwardTime is how long it keeps away from the edge of an arena, where the guardian couldn't get at it.
const inwardTime = 5 * second

// hunted reports whether the ogre is up and about.
func (b *bot) hunted() bool { return b.game.ogre.Health > 0 && b.game.ogre.Action != ogre.Sleeping }

// nearOgre reports whether p is too close to an ogre who can do harm.
func (b *bot) nearOgre(p sim.Point) bool {
	o := &b.game.ogre
	return b.hunted() && o.Action != ogre.Dazed && ogre.Span(o.At, p) < ogreBerth
}

// baits reports whether c should shoot the ogre: to draw him off the one with the
// sword, or because shots hurt him.
func (b *bot) baits(c *ogre.Character) bool {
	g := b.game
	if b.byCandlelight() || g.Sheltered(c.Seat) && b.hunted() {
		return false
	}
	// Alone, it may be standing where he can't come, and then no opening ever will.
	if c.HasSword && g.InPlay().Count() == 1 && b.opened > 0 {
		return g.clock-b.opened > openingPatience
	}
	return !c.HasSword && g.swordBearer() != nil && g.ogre.Quarry != c.Seat || g.Shootable() && !c.HasSword && b.advice.Finish
}

// duel is the last fight. The one with the sword darts in when the ogre is dazed
// or looking away, and the other shoots to make him look.
func (b *bot) duel(c *ogre.Character) errand {
	g := b.game
	o := &g.ogre
	dazed := o.Action == ogre.Dazed && o.Timer > c.Swing+second/6
	opening := dazed || o.Quarry != c.Seat && o.Action != ogre.Charging && c.Swing < second/3 || o.Action == ogre.Sleeping
	if opening || b.opened == 0 {
		b.opened = g.clock
	}
	wanted := func(p sim.Point) bool { return ogre.Span(o.At, p) >= ogreBerth && ogre.Span(o.At, p) < ogreWatch-2 }
	switch {
	case c.HasSword && opening:
		wanted = func(p sim.Point) bool { return o.Touches(p) && !o.Covers(p) }
	case b.baits(c):
		near := wanted
		wanted = func(p sim.Point) bool {
			gap := o.At.Sub(p)
			return near(p) && nearlyInLine(gap) && g.board.Clear(p, ogre.Towards(p, o.At), ogre.Span(p, o.At)-1)
		}
	}
	e, found := b.errandTo(travelling, c, anyDistance, func(p sim.Point, _ int32) bool { return wanted(p) && !g.Threatened(p) })
	if !found {
		return b.shelter(c, anywhere)
	}
	return e
}

// muster waits near a guardian for a partner who is on the way, rather than wake it alone.
func (b *bot) muster(c *ogre.Character) (errand, bool) {
	g := b.game
	mine, theirs := ogre.Span(c.At, g.ogre.At), ogre.Span(g.partner(c).At, g.ogre.At)
	if b.hunted() || g.Alone() || mine > guardianRange || theirs <= mine+engageRange || g.clock-b.company.moved > desertedTime/4 {
		return errand{}, false
	}
	return b.shelter(c, anywhere), true
}

// besiege is the fight with a guardian: find a line to it, and one
// that plays on its weakness.
func (b *bot) besiege(c *ogre.Character) errand {
	g := b.game
	o := &g.ogre
	if e, found := b.muster(c); found {
		return e
	}
	if g.Sheltered(c.Seat) && b.hunted() {
		b.inward = g.clock + inwardTime
	}
	if b.byCandlelight() {
		if e, found := b.snuff(c); found {
			return e
		}
	}
	if m := g.NearestMonster(o.At, mendRange, sim.Point{}); m != nil && m.Kind == ogre.Mender {
		if e, found := b.shootFrom(c, m.At, route.BellRange); found && !b.nearOgre(e.path[len(e.path)-1]) {
			return e
		}
	}
	e, found := b.errandTo(travelling, c, anyDistance, func(p sim.Point, _ int32) bool {
		gap, distance, way := o.At.Sub(p), ogre.Span(p, o.At), ogre.Towards(p, o.At)
		return distance > ogreBerth && distance <= min(engageRange, g.Reach(c)-1) && nearlyInLine(gap) &&
			(g.clock >= b.inward || ogre.Span(p, g.level.Ogre) <= engageRange) &&
			b.hasVantage(c, way) && !g.Threatened(p) && g.board.Clear(p, way, distance-1)
	})
	switch {
	case found:
		return e
	case g.clock < b.inward:
		return b.errandNear(c, g.level.Ogre, ogreWatch)
	default:
		return b.errandNear(c, o.At, ogreWatch)
	}
}
