package ogre

import (
	"fmt"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
)

// OfferKind says what an Offer is of.
type OfferKind uint8

// The kinds of offer.
const (
	BoonOffer OfferKind = iota
	HeroOffer
	FormOffer
	WayOffer
)

// Offer is something to choose, in words.
type Offer struct {
	Kind OfferKind
	// Does is a sentence, and Numbers a few words that say how much.
	Name, Does, Numbers string
	// Family is a boon's, or the one that a hero is born to. It is empty under version 1, as are a boon's Numbers.
	Family string

	// Hero is set for a hero and for a form. Ability, and Lends for what their friends gain, are for a hero.
	Hero           Hero
	Ability, Lends string

	// ForTwo is true of a boon that acts on or through a friend.
	ForTwo bool
	// Needs names the two parts of a combined boon. If it is a Duet, a friend may hold one of them.
	Needs []string
	Duet  bool
	// Completes names the combined boons that taking this one would open.
	Completes []string
	// Bond is what taking it would give as the second or the fourth of its Family, if it is. Kindred is
	// how many of that family the hero would then have.
	Bond    string
	Kindred int

	// These are for a way. Region is as a level file names it.
	Region, Guardian, Risk, Reward string
}

// Offers lists what a character has to choose from, if anything.
func (g *Game) Offers(who sim.Seat) (offers []Offer) {
	switch c := &g.chars[who]; {
	case g.phase == Forking:
		return g.wayOffers()
	case !c.choosing:
	case c.Hero == NoHero:
		for _, hero := range g.rules.heroes {
			offers = append(offers, g.heroOffer(hero))
		}
	case g.wantsForm(c):
		forms, n := g.openForms(c.Hero)
		for _, f := range forms[:n] {
			row := &formRows[f]
			offers = append(offers, Offer{
				Kind: FormOffer, Hero: c.Hero, Name: row.name, Does: sentence(row.does), Numbers: row.numbers + "; ready in " + lasting(row.cooldown),
			})
		}
	default:
		h := g.handOf(c)
		for _, b := range h.cards[:h.count] {
			offers = append(offers, g.offerTo(c, b))
		}
	}
	return offers
}

func sentence(s string) string { return strings.ToUpper(s[:1]) + s[1:] + "." }

func (g *Game) heroOffer(hero Hero) Offer {
	k, form := &g.rules.callings[hero], firstForms[hero]
	o := Offer{
		Kind: HeroOffer, Hero: hero, Name: k.name, Does: k.shoots, Ability: form.String() + ": " + form.Does() + ".",
		Numbers: fmt.Sprintf("deals %d a second, range %d; takes %d%%", k.harm*second/k.reload, k.reach, g.frailty(hero, int32(g.seated().Count()))),
	}
	for _, f := range g.Families() {
		if f.Hero == hero {
			o.Family, o.Lends = f.Name, fmt.Sprintf(knacks[hero].words, abs(knacks[hero].percent-100))
		}
	}
	return o
}

// offer words a boon.
func (g *Game) offer(b boon) Offer {
	row := &boonRows[b]
	o := Offer{Name: row.name, Does: row.does, ForTwo: row.forTwo, Duet: row.duet}
	if g.rules.builds {
		o.Family, o.Numbers = familyRows[row.family].Name, row.numbers
	}
	if row.parts != nil {
		o.Numbers += "; " + more(100+masteryPercent) + " to all your harm"
	}
	for _, part := range row.parts {
		o.Needs = append(o.Needs, boonRows[part].name)
	}
	return o
}

// offerTo adds what a boon would mean to a hero's build.
func (g *Game) offerTo(c *Character, b boon) Offer {
	o, f := g.offer(b), boonRows[b].family
	if !g.rules.builds {
		return o
	}
	switch o.Kindred = int(c.kindred(f)) + 1; o.Kindred {
	case bondSize:
		o.Bond = familyRows[f].Bond
	case deepestBond * bondSize:
		o.Bond = familyRows[f].Deep
	}
	for _, whole := range g.rules.combined {
		if !g.canCombine(c, whole, boons{}) && g.canCombine(c, whole, b.set()) {
			o.Completes = append(o.Completes, boonRows[whole].name)
		}
	}
	return o
}

// Deck lists every boon that can be offered, the combined ones last.
func (g *Game) Deck() (deck []Offer) {
	for _, b := range slices.Concat(g.rules.deck, g.rules.combined) {
		deck = append(deck, g.offer(b))
	}
	return deck
}

// Boons lists what a character has taken.
func (g *Game) Boons(who sim.Seat) (taken []Offer) {
	for b := range boon(len(boonRows)) {
		if g.Character(who).boons.has(b) {
			taken = append(taken, g.offer(b))
		}
	}
	return taken
}

// AllBoons is the Deck of the newest rules.
func AllBoons() []Offer {
	rules, _ := deepsRulesetFor(sim.Setup{Version: deepsVersion}) // There is nothing in it to refuse.
	return (&Game{rules: rules}).Deck()
}
