package bot

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

const (
	// choosingTime is the calls for which the bot lets its offers be seen.
	choosingTime = second
	// crowdWorth is the health, in rats, that is worth an ability.
	crowdWorth = 3
)

// pickOffer takes an offer at random, so that figures about the bot favour none.
func (b *bot) pickOffer() sim.Input {
	g := b.game
	if b.mourned++; b.mourned%choosingTime != 0 {
		return sim.Idle
	}
	if offers := g.Offers(g.Chooser(b.seat)); len(offers) > 0 {
		return ogre.Choose(int(b.rand.Below(int32(len(offers)))))
	}
	return sim.Idle
}

// wantsAbility reports whether there is enough about to spend the ability on.
func (b *bot) wantsAbility(c *ogre.Character) bool {
	g, o := b.game, &b.game.ogre
	if c.Hero == ogre.NoHero || c.Cooldown > 0 || c.Seized > 0 {
		return false
	}
	// How near a monster must be for each ability to be sure of it.
	reach := [...]int32{ogre.Warden: 3, ogre.Thief: 1, ogre.Witch: 7, ogre.Gunner: 7}[c.Hero]
	worth := int32(0)
	rat, _ := g.Strength(ogre.Rat)
	for i := range g.Monsters() {
		if m := &g.Monsters()[i]; m.Awake && m.Stunned == 0 && ogre.Span(m.At, c.At) <= reach && g.Scented(m.At) {
			health, _ := g.Strength(m.Kind)
			worth += min(health/rat, 2)
		}
	}
	if c.Hero == ogre.Thief {
		// A dash must not carry it off its post, or into worse.
		d, landing := c.Facing, c.At
		for range g.DashLanding(c, d) {
			landing = landing.Step(d)
		}
		return worth > 0 && g.board.At(c.At) == tile.Floor && !g.Threatened(landing) && !b.nearOgre(landing) && g.Throng(landing, 2) <= worth
	}
	return worth >= crowdWorth || b.hunted() && ogre.Span(o.At, c.At) <= reach+1
}

// evade steps out of the way of a blow or a shot that is about to land. Only the
// perfect bot is that quick, and only the Deeps ask it to be.
func (b *bot) evade(c *ogre.Character) (sim.Input, bool) {
	g := b.game
	if !g.Delving() || b.habit != knowing || g.board.At(c.At) != tile.Floor || !b.aboutToBeHit(c.At) {
		return sim.Idle, false
	}
	for turn := range int(sim.Directions) {
		d := c.Facing.Turn(2 + turn)
		if to := c.At.Step(d); g.isBare(c, to) && !g.Threatened(to) && !b.nearOgre(to) && !b.aboutToBeHit(to) {
			return ogre.Step(d), true
		}
	}
	return sim.Idle, false
}

func (b *bot) aboutToBeHit(p sim.Point) bool {
	const soon = second / 3
	g := b.game
	_, nip := g.Strength(ogre.Rat)
	for d := range sim.Directions {
		if m := g.MonsterAt(p.Step(d)); m != nil && m.StrikesWithin(soon-1) {
			if _, harm := g.Strength(m.Kind); harm > nip {
				return true
			}
		}
	}
	for _, s := range g.Shots() {
		for t := sim.Fixed(0); s.Kind != ogre.Arrow && t <= soon; t += 4 {
			if (ogre.Vector{X: s.Position.X + t*s.Velocity.X, Y: s.Position.Y + t*s.Velocity.Y}).Square() == p {
				return true
			}
		}
	}
	return false
}
