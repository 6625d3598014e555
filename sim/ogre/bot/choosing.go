package bot

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

// choosingTime is the calls for which the bot lets its offers be seen.
const choosingTime = second

// taste is how a bot chooses.
type taste struct{}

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

// shop goes to a shrine that has something for the bot.
func (b *bot) shop(*ogre.Character) (errand, bool) { return errand{}, false }
