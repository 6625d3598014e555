package bot

import (
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// crowdWorth is the health, in rats, that is worth an ability.
const crowdWorth = 3

// wantsAbility reports whether there is enough about to spend the ability on.
func (b *bot) wantsAbility(c *ogre.Character) bool {
	g, o := b.game, &b.game.ogre
	if g.CanBuy(c.Seat) { // The key does that instead.
		return b.affords(c, c.At)
	}
	if c.Hero == ogre.NoHero || c.Cooldown > 0 || c.Seized > 0 {
		return false
	}
	reach, worth := c.Form().Reach(), int32(0)
	rat, _ := g.Strength(ogre.Rat)
	for i := range g.Monsters() {
		if m := &g.Monsters()[i]; m.Awake && m.Stunned == 0 && ogre.Span(m.At, c.At) <= reach && g.Scented(m.At) {
			health, _ := g.Strength(m.Kind)
			worth += min(health/rat, 2)
		}
	}
	if c.Form().Moves() {
		// A dash must not carry it off its post, or into worse.
		d, landing := c.Facing, c.At
		for range g.DashLanding(c, d) {
			landing = landing.Step(d)
		}
		return worth > 0 && g.board.At(c.At) == tile.Floor && !g.Threatened(landing) && !b.nearOgre(landing) && g.Throng(landing, 2) <= worth
	}
	return worth >= crowdWorth || b.hunted() && ogre.Span(o.At, c.At) <= reach+1
}
