package ogre

import (
	"github.com/schloorp/schloorp/sim"
)

// openChoices stops play at the start of a floor until each has chosen: a hero on
// the first floor, and a boon on the others.
func (g *Game) openChoices() {
	for i := range g.chars {
		c := &g.chars[i]
		if c.Hero == NoHero || g.handOf(c).count > 0 {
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

// hand is the boons that a hero has been dealt.
type hand struct {
	cards [boonsOffered]boon
	count int32
}

// draw fills a hand up to a size, from the deck as it is shuffled for a deal. That depends
// on the seed alone, so that two teams on one run who choose alike are offered alike.
func (g *Game) draw(c *Character, deal, size int32, h hand, passed boons) hand {
	r := sim.NewRand(g.seed + uint64(deal)<<40 + uint64(c.Seat)<<56)
	var deck [mostBoons]boon
	for i, b := range g.rules.deck {
		j := r.Below(int32(i) + 1)
		deck[i], deck[j] = deck[j], b
	}
	for _, b := range deck[:len(g.rules.deck)] {
		if h.count < size && g.suits(b, passed) {
			h.cards[h.count] = b
			h.count++
		}
	}
	return h
}

// suits reports whether a boon may be dealt. Those for friends are no use to somebody alone.
func (g *Game) suits(b boon, passed boons) bool {
	return !passed.has(b) && (!boonRows[b].forTwo || !g.rules.forParty || g.seated().Count() > 1)
}

// held returns a hero's boons, with those that their shots are born with.
func (g *Game) held(c *Character) boons { return c.boons.and(g.calling(c).shot) }

// handOf returns what a character is offered on this floor.
func (g *Game) handOf(c *Character) hand {
	if g.rules.forParty {
		return c.dealt
	}
	passed := g.held(c)
	// One Comrades does for a Pair. They are offered it on alternate floors, so that
	// the partner's choice never changes a deal that is on the screen.
	if g.partner(c).boons.has(comrades) || g.number%2 == int32(c.Seat) {
		passed = passed.and(comrades.set())
	}
	return g.draw(c, g.number, boonsOffered, hand{}, passed)
}

// deal makes the next hand of one of a party, which a combined boon leads if they have earned
// one. It is kept, so that a friend's choice never changes it. One who is catching up is dealt
// what they would have been.
func (g *Game) deal(c *Character) (h hand) {
	if c.picks >= g.owed {
		return h
	}
	// Each deal begins its search further on, so that one which is passed over doesn't hide the rest.
	for i := range g.rules.combined {
		if b := g.rules.combined[(i+7*int(c.picks))%len(g.rules.combined)]; g.canCombine(c, b, boons{}) {
			h.cards[0], h.count = b, 1
			break
		}
	}
	size := int32(boonsOffered)
	if g.under(fewerOffers) {
		size--
	}
	return g.draw(c, g.first+c.picks+1, size, h, g.held(c))
}

// wantsForm reports whether a hero has yet to pick the form of their ability.
func (g *Game) wantsForm(c *Character) bool {
	_, n := g.openForms(c.Hero)
	return c.form == noForm && n > 1
}

// Choices counts what a character has yet to take before they are in play, or at a fork.
func (g *Game) Choices(who sim.Seat) int {
	switch c := g.Character(who); {
	case g.phase == Forking && g.votes[who] == 0:
		return 1
	case g.phase == Forking, !c.choosing:
		return 0
	case !g.rules.forParty:
		return 1
	case c.Hero == NoHero, g.wantsForm(&c):
		return int(g.owed) + 1
	default:
		return int(g.owed - c.picks)
	}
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
	switch h := g.handOf(c); {
	case g.phase == Forking:
		g.vote(seat, offer)
		return
	case !c.choosing || g.Status().Finished:
		return
	case c.Hero == NoHero:
		c.Hero = g.rules.heroes[offer]
		if g.bestow(c, g.rules.given); g.rules.forParty {
			c.Energy = min(c.Energy, g.meanEnergy())
		}
	case g.wantsForm(c):
		forms, n := g.openForms(c.Hero)
		if offer >= n {
			return
		}
		c.form = forms[offer]
	case int32(offer) < h.count:
		if g.bestow(c, h.cards[offer].set()); g.rules.forParty {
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
