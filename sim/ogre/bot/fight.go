package bot

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/internal/route"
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
func (b *bot) fight(c *ogre.Character) (in sim.Input, busy bool) {
	g := b.game
	if c.State != ogre.Alive || g.HandsFull(c) || b.threatened(c.At) || b.nearOgre(c.At) {
		return sim.Idle, false
	}
	reach := min(engageRange, g.Reach(c)-1)
	if b.pinned() && b.errand.purpose != waiting {
		b.pressOn = g.clock + pressTime
	}
	if g.clock < b.pressOn {
		reach = elbowRange
	}
	if b.habit == rushing && b.errand.purpose != waiting && !b.baits(c) {
		return sim.Idle, false
	}
	d, distance := g.NearestTarget(c.At, reach)
	if distance == 0 {
		return sim.Idle, false
	}
	target := c.At
	for range distance {
		target = target.Step(d)
	}
	if g.ogre.Covers(target) {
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
func (b *bot) worthShooting(c *ogre.Character) bool {
	g := b.game
	if path := b.errand.path; len(path) > 1 && path[1] == c.At.Step(c.Facing) && g.board.At(path[1]).IsBreakable() {
		return true
	}
	p := c.At
	for range g.Reach(c) - 1 {
		p = p.Step(c.Facing)
		switch t := g.board.At(p); {
		case t.IsSolid() || t.Bars(c.Facing):
			return t.IsGenerator() || t == tile.Candle || t == tile.Tomb || t == tile.Bell && b.errand.purpose == waiting
		case g.ogre.Covers(p):
			return b.baits(c)
		case g.MonsterAt(p) != nil:
			return true
		}
	}
	return false
}

// shootFrom goes to a safe square from which one of the targets can be shot.
func (b *bot) shootFrom(c *ogre.Character, target sim.Point, reach int32) (errand, bool) {
	g := b.game
	return b.errandTo(travelling, c, anyDistance, func(p sim.Point, _ int32) bool {
		return g.InSights(p, target, reach) && !g.Threatened(p) && g.board.At(p) != tile.Winch && g.board.At(p).Admits(sim.Up)
	})
}

// unbind goes to shoot the strangler that holds the partner.
func (b *bot) unbind(c *ogre.Character) (errand, bool) {
	g := b.game
	if !slices.ContainsFunc(g.cast(), func(other ogre.Character) bool { return other.Seized > 0 && other.Seat != c.Seat }) {
		return errand{}, false
	}
	i := slices.IndexFunc(g.Monsters(), func(m ogre.Monster) bool { return m.Gripping })
	if i < 0 {
		return errand{}, false
	}
	return b.shootFrom(c, g.Monsters()[i].At, route.BellRange)
}
