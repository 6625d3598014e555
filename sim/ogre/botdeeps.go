package ogre

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/internal/route"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

const (
	// musingTime is the calls for which the bot lets its offers be seen.
	musingTime = second
	// crowdWorth is the health, in rats, that is worth an ability.
	crowdWorth = 3
)

// muse takes an offer at random, so that figures about the bot favour none.
func (b *bot) muse() sim.Input {
	g := b.game
	if b.mourned++; b.mourned%musingTime != 0 {
		return sim.Idle
	}
	if offers := g.Offers(g.Chooser(b.seat)); len(offers) > 0 {
		return Choose(int(b.rand.Below(int32(len(offers)))))
	}
	return sim.Idle
}

// wantsAbility reports whether there is enough about to spend the ability on.
func (b *bot) wantsAbility(c *Character) bool {
	g, o := b.game, &b.game.ogre
	if c.Hero == NoHero || c.Cooldown > 0 || c.Seized > 0 {
		return false
	}
	reach := [...]int32{Warden: rampartRadius + 1, Thief: 1, Witch: throwReach - 2, Gunner: throwReach - 2}[c.Hero]
	worth, need := int32(0), int32(crowdWorth)
	for i := range g.monsters {
		if m := &g.monsters[i]; m.awake && m.Stunned == 0 && span(m.At, c.At) <= reach && g.scentAt(m.At) > 0 {
			worth += min(g.rules.breeds[m.Kind].health/g.rules.breeds[Rat].health, 2)
		}
	}
	if c.Hero == Thief {
		// A dash must not carry it off its post, or into worse.
		d, landing := c.Facing, c.At
		for range g.dashLanding(c, d) {
			landing = landing.Step(d)
		}
		return worth > 0 && g.board.At(c.At) == tile.Floor && !g.Threatened(landing) && !b.nearOgre(landing) && g.throng(landing, 2) <= worth
	}
	return worth >= need || b.hunted() && span(o.At, c.At) <= reach+1
}

// evade steps out of the way of a blow or a shot that is about to land. Only the
// perfect bot is that quick, and only the Deeps ask it to be.
func (b *bot) evade(c *Character) (sim.Input, bool) {
	g := b.game
	if !g.Delving() || b.habit != knowing || g.board.At(c.At) != tile.Floor || !b.aboutToBeHit(c.At) {
		return sim.Idle, false
	}
	for turn := range int(sim.Directions) {
		d := c.Facing.Turn(2 + turn)
		if to := c.At.Step(d); g.board.At(to) == tile.Floor && !g.occupied(c, to) && !g.Threatened(to) && !b.nearOgre(to) && !b.aboutToBeHit(to) {
			return Step(d), true
		}
	}
	return sim.Idle, false
}

func (b *bot) aboutToBeHit(p sim.Point) bool {
	const soon = second / 3
	g := b.game
	for d := range sim.Directions {
		if m := g.monsterAt(p.Step(d)); m != nil && m.poised && m.rest < soon && g.rules.breeds[m.Kind].harm > g.rules.breeds[Rat].harm {
			return true
		}
	}
	for _, s := range g.shots {
		for t := sim.Fixed(0); s.Kind != Arrow && t <= soon; t += 4 {
			if (Vector{X: s.Position.X + t*s.Velocity.X, Y: s.Position.Y + t*s.Velocity.Y}).Square() == p {
				return true
			}
		}
	}
	return false
}

// shootFrom goes to a safe square from which one of the targets can be shot.
func (b *bot) shootFrom(c *Character, target sim.Point, reach int32) (errand, bool) {
	g := b.game
	return b.errandTo(travelling, c, anyDistance, func(p sim.Point, _ int32) bool {
		return g.inSights(p, target, reach) && !g.Threatened(p) && g.board.At(p) != tile.Winch && g.board.At(p).Admits(sim.Up)
	})
}

// unbind goes to shoot the strangler that holds the partner.
func (b *bot) unbind(c *Character) (errand, bool) {
	g := b.game
	if g.partner(c).Seized == 0 {
		return errand{}, false
	}
	i := slices.IndexFunc(g.monsters, func(m Monster) bool { return m.Gripping })
	if i < 0 {
		return errand{}, false
	}
	return b.shootFrom(c, g.monsters[i].At, route.BellRange)
}

// mechanic plays c's part at a mechanism that it can get to. If not eager, that
// is only at one which has been set going, or at which the partner is waiting.
func (b *bot) mechanic(c *Character, eager bool) (errand, bool) {
	g := b.game
	for i := range g.works {
		w, m := &g.works[i], &g.level.Mechanisms[i]
		quiet, attended := w.stage == Working && w.stirred == 0, g.Alone() || g.atWork(m, g.partner(c).At) || g.close() && g.atWork(m, c.At)
		awaited := attended && !g.Alone() && g.clock-b.company.moved > second
		switch {
		case w.stage == Worked, quiet && !eager && !awaited:
			continue
		case quiet && !attended && g.atWork(m, c.At): // To begin alone would only open the burrows.
			return b.shelter(c, func(p sim.Point) bool { return g.board.At(p) == tile.Floor }), true
		}
		if e, found := b.partAt(c, w, m); found {
			e.until = g.clock + errandTime/2
			return e, true
		}
	}
	return errand{}, false
}

func (b *bot) partAt(c *Character, w *works, m *level.Mechanism) (errand, bool) {
	g, other := b.game, b.game.partner(c)
	goTo := func(goal sim.Point, within int32) (errand, bool) {
		return b.errandTo(travelling, c, anyDistance, func(p sim.Point, _ int32) bool {
			return span(p, goal) <= within && (within == 0 || !g.Threatened(p) && g.board.At(p) != tile.Spikes)
		})
	}
	var post sim.Point
	switch {
	case w.stage == Racing:
		return b.seek(c, tile.RaisedPortcullis)
	case w.stage == Ambushed:
		if foe := g.nearestMonster(c.At, 2, sim.Point{}); foe != nil {
			return b.shootFrom(c, foe.At, route.BellRange)
		}
		if i := slices.IndexFunc(g.monsters, func(foe Monster) bool { return foe.home == w.home }); i >= 0 {
			return b.shootFrom(c, g.monsters[i].At, route.BellRange)
		}
		return goTo(m.Switches[0], engageRange)
	case w.stirred == 0 && m.Kind != tile.Rail && !g.atWork(m, c.At): // From afar, the nearest switch keeps changing.
		post = m.Switches[0]
	case m.Kind == tile.Rail:
		return goTo(m.Switches[min(int(w.step)+1, len(m.Switches)-1)], 1)
	case m.Kind == tile.Rune:
		post = b.share(c, m.Pair(int(w.step)))
	case len(m.Switches) == 1:
		post = m.Switches[0]
		if mine, theirs := c.At.Distance(post), other.At.Distance(post); theirs < mine || theirs == mine && c.seat == 1 {
			if e, found := b.guard(c, post); found || m.Kind != tile.Bell {
				return e, found
			}
		}
	case len(m.Switches) == sim.Seats:
		post = b.share(c, m.Pair(0))
	default:
		post = b.dimmest(c, w, m)
	}
	if m.Kind == tile.Bell {
		return b.shootFrom(c, post, route.BellRange)
	}
	return goTo(post, 0)
}

// splitsUp reports whether c is at a mechanism at which the two stand apart.
func (b *bot) splitsUp(c *Character) bool {
	task, at := b.game.TaskAt(c.At)
	return at && task.Stage == Working && task.Switch != tile.Rail && !task.Lingers
}

// guard keeps monsters off a partner who works a switch. If the partner is a
// person who leaves it be, the bot works it.
func (b *bot) guard(c *Character, post sim.Point) (errand, bool) {
	g := b.game
	if other := g.partner(c); other.At != post && g.clock-b.company.moved > yieldTime {
		return b.errandTo(travelling, c, anyDistance, func(p sim.Point, _ int32) bool { return p == post })
	}
	if m := g.nearestMonster(post, closeRange, sim.Point{}); m != nil && g.scentAt(m.At) > 0 {
		return b.shootFrom(c, m.At, closeRange)
	}
	return b.errandTo(travelling, c, anyDistance, func(p sim.Point, _ int32) bool { return p != post && span(p, post) <= 2 })
}

// share returns c's one of two places: whichever makes less walking for the two.
func (b *bot) share(c *Character, places [sim.Seats]sim.Point) sim.Point {
	cost := func(p, q sim.Point) int32 { gap := p.Sub(q); return gap.X*gap.X + gap.Y*gap.Y }
	one, two := b.game.chars[0].At, b.game.chars[1].At
	if cost(one, places[0])+cost(two, places[1]) > cost(one, places[1])+cost(two, places[0]) {
		return places[c.seat.Other()]
	}
	return places[c.seat]
}

// dimmest picks the next of many switches: one that is off, near c, and not near the partner.
func (b *bot) dimmest(c *Character, w *works, m *level.Mechanism) (best sim.Point) {
	least := int32(anyDistance)
	for i, at := range m.Switches {
		cost := 2*c.At.Distance(at) + min(w.on[i], second)*second
		if mine, theirs := c.At.Distance(at), b.game.partner(c).At.Distance(at); !b.game.Alone() && theirs+int32(1-c.seat) <= mine {
			cost += 2 * second
		}
		if cost < least {
			best, least = at, cost
		}
	}
	return best
}

// atBell faces a bell that the bot has come to ring.
func (b *bot) atBell(c *Character) (sim.Input, bool) {
	d, ok := b.game.bellInLine(c)
	if !ok || b.errand.purpose != waiting {
		return sim.Idle, false
	}
	return turn(c, d), true
}

// muster waits near a guardian for a partner who is on the way, rather than wake it alone.
func (b *bot) muster(c *Character) (errand, bool) {
	g := b.game
	mine, theirs := span(c.At, g.ogre.At), span(g.partner(c).At, g.ogre.At)
	if b.hunted() || g.Alone() || mine > throwRange || theirs <= mine+engageRange || g.clock-b.company.moved > desertedTime/4 {
		return errand{}, false
	}
	return b.shelter(c, anywhere), true
}

// besiege is the fight with a guardian: find a line to it, and against the crab
// one that it is not facing.
func (b *bot) besiege(c *Character) errand {
	g := b.game
	o := &g.ogre
	if e, found := b.muster(c); found {
		return e
	}
	if m := g.nearestMonster(o.At, mendRadius, sim.Point{}); m != nil && m.Kind == Mender {
		if e, found := b.shootFrom(c, m.At, route.BellRange); found && !b.nearOgre(e.path[len(e.path)-1]) {
			return e
		}
	}
	e, found := b.errandTo(travelling, c, anyDistance, func(p sim.Point, _ int32) bool {
		gap, distance, way := o.At.Sub(p), span(p, o.At), towards(p, o.At)
		flanks := g.Guardian() != Crab || o.Quarry == c.seat || o.Action == Dazed || way != o.Facing.Turn(2)
		return distance > ogreBerth && distance <= min(engageRange, g.calling(c).reach-1) && min(abs(gap.X), abs(gap.Y)) <= 1 &&
			flanks && !g.Threatened(p) && g.board.Clear(p, way, distance-1)
	})
	if !found {
		return b.errandNear(c, o.At, ogreWatch)
	}
	return e
}
