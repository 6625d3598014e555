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

// gatherOnStairs is openChoices for a party, whose heroes come in as they have chosen.
func (g *Game) gatherOnStairs() {
	g.phase = Choosing
	for i := range g.chars {
		g.chars[i].State, g.chars[i].Body = Away, standAt(g.level.Starts[0])
	}
	g.seatParty()
}

// awaitChoices begins a party's floor once all have chosen, or the first have waited
// long enough. The rest then go on choosing, as one who drops in does.
func (g *Game) awaitChoices() {
	if g.waited++; g.InPlay() == 0 {
		g.waited = 0
	}
	if g.InPlay() == g.seated() || g.waited >= g.rules.choicePatience {
		g.phase, g.waited = Exploring, 0
	}
}

// boonsFor deals what a character is offered on this floor. The deal depends on
// the seed alone, so that two teams on one run who choose alike are offered alike.
func (g *Game) boonsFor(c *Character) (offers [boonsOffered]boon, n int) {
	deal, passed := g.number, c.boons.and(g.calling(c).shot)
	switch {
	case g.rules.forParty: // One who is catching up is dealt what they would have been.
		deal = g.first + c.picks + 1
	case g.partner(c).boons.has(comrades) || g.number%2 == int32(c.Seat):
		// One Comrades does for a Pair. They are offered it on alternate floors, so that
		// the partner's choice never changes a deal that is on the screen.
		passed = passed.and(comrades.set())
	}
	r := sim.NewRand(g.seed + uint64(deal)<<40 + uint64(c.Seat)<<56)
	var deck [mostBoons]boon
	for i, b := range g.rules.deck {
		j := r.Below(int32(i) + 1)
		deck[i], deck[j] = deck[j], b
	}
	for _, b := range deck[:len(g.rules.deck)] {
		if n < len(offers) && !passed.has(b) && (!c.lonelyDeal || !boonWords[b].forTwo) {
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

// Choices counts what a character has yet to take before they are in play.
func (g *Game) Choices(who sim.Seat) int {
	switch c := g.Character(who); {
	case !c.choosing:
		return 0
	case !g.rules.forParty:
		return 1
	case c.Hero == NoHero:
		return int(g.number-g.first) + 1
	default:
		return int(g.number - g.first - c.picks)
	}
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
	if g.Alone() && who < Pair && !g.chars[who].choosing {
		return Other(who)
	}
	return who
}

func (g *Game) choose(seat sim.Seat, offer int) {
	c := &g.chars[g.Chooser(seat)]
	switch dealt, n := g.boonsFor(c); {
	case !c.choosing || g.Status().Finished:
		return
	case c.Hero == NoHero:
		c.Hero, c.boons = g.rules.heroes[offer], g.rules.given
		if g.rules.forParty {
			c.Energy = min(c.Energy, g.meanEnergy())
		}
	case offer < n:
		c.boons = c.boons.and(dealt[offer].set())
		if g.rules.forParty {
			c.picks++
		}
	default:
		return
	}
	if c.choosing = false; g.rules.forParty {
		g.admit(c)
	} else if !g.partner(c).choosing {
		g.phase = Exploring
	}
	g.emit(Chose, c.Seat, c.At, int32(offer))
}

// Offer is a hero or a boon, in words.
type Offer struct {
	Name, Does string
	// Ability is set for a hero.
	Ability string
	// ForTwo is true of a boon that acts on or through a friend.
	ForTwo bool
}
