package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// The inputs of the Deeps.
const (
	// Ability uses the hero's ability.
	Ability sim.Input = 112 + iota
	chooseInputs

	// mostOffers is how many codes are kept for Choose. A ruleset may know fewer.
	mostOffers = 4
)

// Choose takes one of the Offers, counted from 0.
func Choose(offer int) sim.Input { return chooseInputs + sim.Input(offer%mostOffers) }

// The events of the Deeps and of level format 2.
const (
	// Chose has the index of the offer as its Value.
	Chose sim.EventKind = 128 + iota
	// AbilityUsed lands on At, from a hero who stood on From. Value is the Hero.
	AbilityUsed
	// Combined is double harm to a monster that the partner has stunned.
	Combined
	// Healed has the energy gained as its Value.
	Healed
	// Stung is a familiar striking from From.
	Stung
	// Deflected is a shot stopped by a shield, or turned back.
	Deflected
	// Exploded has the ZoneKind as its Value, and the radius as From.X.
	Exploded
	// Lobbed is a blast on its way from From.
	Lobbed
	// Caught and Freed have the strangler at From.
	Caught
	Freed
	// Mended has the mender at From.
	Mended
	// Switched is a switch, whose tile is the Value, being worked or lighting up.
	Switched
	// WaveCame has the wave's number as its Value.
	WaveCame
	// PortcullisMoved has its new tile as its Value.
	PortcullisMoved
)

// Delving reports whether this is a run of the Deeps.
func (g *Game) Delving() bool { return g.rules.delving }

// Region names the part of the Deeps that the level is in, as its file does.
func (g *Game) Region() string { return g.level.Region.String() }

func (g *Game) grain() int32 {
	if g.Delving() {
		return grain
	}
	return 1
}

// vigour is the health with which a monster begins.
func (g *Game) vigour(kind MonsterKind) int32 {
	return g.toughened(g.rules.breeds[kind].health * g.grain())
}

// HasDepths reports whether the level can hold more than the classic objects.
func (g *Game) HasDepths() bool { return g.level.Format > 1 || g.Delving() }

// runDepths is the part of a tick that a classic level in the campaign has no use for.
func (g *Game) runDepths() {
	for i := range g.chars {
		c := &g.chars[i]
		c.Cooldown, c.avenging = max(c.Cooldown-1, 0), max(c.avenging-1, 0)
		if g.inComradeship() && g.clock%2 == 0 { // Half as fast again.
			c.Cooldown = max(c.Cooldown-1, 0)
		}
		if c.State == Alive {
			g.runBoons(c)
			g.endanger(c)
		}
	}
	g.runZones()
	g.runMechanisms()
	g.guideShots()
}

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
		return who.Other()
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

// restOnStairs is the little that the stairs give back, and the more that a victory does.
func (g *Game) restOnStairs() {
	energy := int32(stairsEnergy)
	if g.level.HasOgre() {
		energy = guardianEnergy
	}
	for i := range g.entry.kits {
		kit := &g.entry.kits[i]
		kit.Energy = min(kit.Energy+energy, MaxEnergy)
	}
}

// markGrave puts a cross beside a fallen hero, so that the survivor must go back in.
func (g *Game) markGrave(dead *Character) {
	if g.board.At(g.mercy) == tile.Cross {
		return
	}
	s := g.search.start(&g.board, dead.At)
	for v, ok := s.next(len(g.board.Cells)); ok; v, ok = s.next(len(g.board.Cells)) {
		if v.steps > 0 && g.board.At(v.at) == tile.Floor && g.characterAt(v.at) == nil && !g.ogre.Covers(v.at) {
			g.mercy = v.at
			g.board.Set(v.at, tile.Cross)
			g.emit(CrossAppeared, dead.Seat.Other(), v.at, 0)
			return
		}
		for d := range sim.Directions {
			if g.board.Open(v.at, d) {
				s.add(v, d, v.at.Step(d))
			}
		}
	}
}
