package ogre

import (
	"github.com/schloorp/schloorp/sim"
)

// openChoices stops play at the start of a floor until each has chosen: a hero on
// the first floor, and a boon on the others.
func (g *Game) openChoices() {
	for i := range g.chars {
		c := &g.chars[i]
		if _, n := g.boonsFor(c); c.Hero == NoHero || n > 0 {
			g.phase, c.choosing = Choosing, true
		}
	}
}

// boonsFor deals what a character is offered on this floor. The deal depends on
// the seed alone, so that two teams on one run who choose alike are offered alike.
func (g *Game) boonsFor(c *Character) (offers [boonsOffered]boon, n int) {
	r := sim.NewRand(g.seed + uint64(g.number)<<40 + uint64(c.Seat)<<56)
	passed := c.boons.and(g.calling(c).shot)
	// One Comrades does for both. They are offered it on alternate floors, so that
	// the partner's choice never changes a deal that is on the screen.
	if g.partner(c).boons.has(comrades) || g.number%2 == int32(c.Seat) {
		passed = passed.and(comrades.set())
	}
	var deck [mostBoons]boon
	for i, b := range g.rules.deck {
		j := r.Below(int32(i) + 1)
		deck[i], deck[j] = deck[j], b
	}
	for _, b := range deck[:len(g.rules.deck)] {
		if n < len(offers) && !passed.has(b) {
			offers[n] = b
			n++
		}
	}
	return offers, n
}

// Offers lists what a character has yet to choose from, if anything.
func (g *Game) Offers(who sim.Seat) (offers []Offer) {
	switch c := &g.chars[who]; {
	case !c.choosing:
	case c.Hero == NoHero:
		for _, hero := range g.rules.heroes {
			k := &g.rules.callings[hero]
			offers = append(offers, Offer{Name: k.name, Does: k.shoots, Ability: k.ability + ": " + k.does + "."})
		}
	default:
		dealt, n := g.boonsFor(c)
		for _, b := range dealt[:n] {
			offers = append(offers, b.offer())
		}
	}
	return offers
}

// Deck lists the boons that can be offered.
func (g *Game) Deck() (deck []Offer) {
	for _, b := range g.rules.deck {
		deck = append(deck, b.offer())
	}
	return deck
}

// Chooser returns the character for whom a seat's choice is made. A lone player
// chooses for one and then for the other.
func (g *Game) Chooser(seat sim.Seat) sim.Seat {
	who := g.Steers(seat)
	if g.Alone() && !g.chars[who].choosing {
		return Other(who)
	}
	return who
}

func (g *Game) choose(seat sim.Seat, offer int) {
	c := &g.chars[g.Chooser(seat)]
	switch dealt, n := g.boonsFor(c); {
	case !c.choosing:
		return
	case c.Hero == NoHero:
		c.Hero, c.boons = g.rules.heroes[offer], g.rules.given
	case offer < n:
		c.boons = c.boons.and(dealt[offer].set())
	default:
		return
	}
	if c.choosing = false; !g.partner(c).choosing {
		g.phase = Exploring
	}
	g.emit(Chose, c.Seat, c.At, int32(offer))
}

// Offer is a hero or a boon, in words.
type Offer struct {
	Name, Does string
	// Ability is set for a hero.
	Ability string
	// ForTwo is true of a boon that acts on or through the partner.
	ForTwo bool
}
