package ogre

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// Shrines returns where this floor's are. The caller must not change them.
func (g *Game) Shrines() []sim.Point { return g.shrines }

// ShrinePrice returns the energy that the shrine on a square asks of a hero, if it is open to them. Each may use it
// once, and each purchase raises all later prices.
func (g *Game) ShrinePrice(who sim.Seat, at sim.Point) (price int32, open bool) {
	c, i := &g.chars[who], slices.Index(g.shrines, at)
	if price = shrinePrice + c.purchases*shrineRise; g.under(greedyShrines) {
		price += shrineRise
	}
	unheld := func(b boon) bool { return g.suits(b, g.held(c)) }
	return price * g.odds().price / 100, i >= 0 && i < mostShrines && c.bought>>i&1 == 0 && c.Hero != NoHero && slices.ContainsFunc(g.rules.deck, unheld)
}

// ware returns the boon that an open shrine has for a hero.
func (g *Game) ware(c *Character, at sim.Point) boon {
	const shrineDeals = 1 << 10 // Past those of the stairs.
	return g.draw(c, shrineDeals+g.number*mostShrines+int32(slices.Index(g.shrines, at)), 1, hand{}, g.held(c)).cards[0]
}

// ShrineOffer is ShrinePrice with what the shrine sells.
func (g *Game) ShrineOffer(who sim.Seat, at sim.Point) (offer Offer, price int32, open bool) {
	if price, open = g.ShrinePrice(who, at); open {
		offer = g.offerTo(&g.chars[who], g.ware(&g.chars[who], at))
	}
	return offer, price, open
}

// mayShop reports whether a hero stands on a shrine that has something for them, with no monster near.
func (g *Game) mayShop(c *Character) bool {
	if g.phase != Exploring || c.State != Alive || g.board.At(c.At) != tile.Shrine || g.Throng(c.At, shrinePeace) > 0 {
		return false
	}
	_, open := g.ShrinePrice(c.Seat, c.At)
	return open
}

// CanBuy reports whether the Ability input would buy from a shrine just now. It never takes a hero's last energy.
func (g *Game) CanBuy(who sim.Seat) bool {
	c := &g.chars[who]
	if len(g.shrines) == 0 || !g.mayShop(c) {
		return false
	}
	price, _ := g.ShrinePrice(who, c.At)
	return c.Energy > price
}

func (g *Game) buy(c *Character) {
	b := g.ware(c, c.At)
	price, _ := g.ShrinePrice(c.Seat, c.At)
	c.Energy -= price
	c.bought |= 1 << slices.Index(g.shrines, c.At)
	c.purchases++
	g.bestow(c, b.set())
	g.emitFrom(Bought, c.Seat, c.At, sim.Point{X: price}, int32(b))
}

// BoughtIn returns the boon that a Bought event was for, and its price.
func (g *Game) BoughtIn(e sim.Event) (Offer, int32) { return g.offer(boon(e.Value)), e.From.X }
