package bot

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

const (
	// choosingTime is the calls for which the bot lets its offers be seen.
	choosingTime = second
	// It walks shrineErrand to a shrine, and buys if that leaves it keptEnergy.
	shrineErrand = 60
	keptEnergy   = 90
	// shrinePeace is how far off monsters must be.
	shrinePeace = 5
)

// taste is how a bot chooses.
type taste struct {
	// people are the seats whose votes it follows.
	people sim.SeatSet
	// wants, if set, says which of the shrines' wares are worth buying. Otherwise all are.
	wants func(ogre.Offer) bool
}

// BuyOnly has the bot pass by the shrines whose wares it doesn't want.
func (b *bot) BuyOnly(wants func(ogre.Offer) bool) { b.wants = wants }

// Beside implements sim.Companion.
func (b *bot) Beside(people sim.SeatSet) { b.people = people }

// pickOffer takes an offer at random, so that figures about the bot favour none.
// Beside people, it goes where they want to at a fork, and is a hero that they lack.
func (b *bot) pickOffer() sim.Input {
	g, who := b.game, b.game.Chooser(b.seat)
	if b.mourned++; b.mourned%choosingTime != 0 || g.Choices(who) == 0 {
		return sim.Idle
	}
	if g.Phase() == ogre.Forking && b.people != 0 {
		for person := range b.people.Each {
			if way, voted := g.Vote(person); voted {
				return ogre.Choose(way)
			}
		}
		return sim.Idle
	}
	if b.people != 0 && g.ForParty() && g.Character(who).Hero == ogre.NoHero {
		return b.pickHero()
	}
	return ogre.Choose(int(b.rand.Below(int32(len(g.Offers(who))))))
}

// pickHero lets the people and the seats before its own go first, and takes one that is left.
func (b *bot) pickHero() sim.Input {
	var left []int
	for i := range b.game.Offers(b.seat) {
		left = append(left, i)
	}
	for other := range sim.AllSeats.Each {
		hero := b.game.Character(other).Hero
		if first := b.people.Has(other) || other < b.seat; first && other != b.seat && hero == ogre.NoHero && b.game.Choices(other) > 0 {
			return sim.Idle
		}
		left = slices.DeleteFunc(left, func(i int) bool { return b.game.Offers(b.seat)[i].Hero == hero })
	}
	return ogre.Choose(left[b.rand.Below(int32(len(left)))])
}

// affords reports whether the shrine on p has something that the bot would pay for.
func (b *bot) affords(c *ogre.Character, p sim.Point) bool {
	price, open := b.game.ShrinePrice(c.Seat, p)
	if !open || c.Energy-price < keptEnergy || !b.game.Revealed(p) || b.game.Throng(p, shrinePeace) > 0 {
		return false
	}
	if b.wants == nil {
		return true
	}
	offer, _, _ := b.game.ShrineOffer(c.Seat, p)
	return b.wants(offer)
}

// shop goes to a shrine that has something for the bot.
func (b *bot) shop(c *ogre.Character) (errand, bool) {
	shrines := b.game.Shrines()
	near := func(p sim.Point) bool { return c.At.Distance(p) <= shrineErrand && b.affords(c, p) }
	if b.hunted() || b.resolved() || !slices.ContainsFunc(shrines, near) || slices.Contains(shrines, c.At) && !b.game.CanBuy(c.Seat) {
		return errand{}, false
	}
	return b.errandTo(fetching, c, shrineErrand, func(p sim.Point, _ int32) bool { return slices.Contains(shrines, p) && b.affords(c, p) })
}
