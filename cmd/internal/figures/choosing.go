package main

import (
	"slices"
	"strings"
	"sync"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

// choose puts the player's own choice of hero or boon in place of a bot's. Forms and ways are left to chance.
func (p player) choose(g *ogre.Game, seat sim.Seat, seed uint64, in sim.Input) sim.Input {
	if g.Choices(seat) == 0 || in == sim.Idle {
		return in
	}
	switch offers := g.Offers(seat); {
	case offers[0].Kind == ogre.HeroOffer:
		return ogre.Choose(p.cast(seat, seed, len(offers)))
	case offers[0].Kind == ogre.BoonOffer && p.taste != nil:
		best := slices.MaxFunc(offers, func(a, b ogre.Offer) int { return p.taste.worth(g, seat, a) - p.taste.worth(g, seat, b) })
		return ogre.Choose(slices.IndexFunc(offers, func(o ogre.Offer) bool { return o.Name == best.Name }))
	}
	return in
}

// shop has players with a taste buy only what it rates well, since each purchase makes the next
// dearer. On the first floors and the last, anything is better than nothing.
func (p player) shop(g *ogre.Game, bots party) {
	const eagerFloors = 2
	for seat := 0; p.taste != nil && seat < len(bots); seat++ {
		bots[seat].(interface{ BuyOnly(func(ogre.Offer) bool) }).BuyOnly(func(o ogre.Offer) bool {
			return g.Level().Number <= eagerFloors || g.Level().Number > g.Level().Count-eagerFloors || p.taste.worth(g, sim.Seat(seat), o) >= p.taste.bar
		})
	}
}

// casting gives each seat one of so many heroes, by the seed.
type casting func(who sim.Seat, seed uint64, heroes int) int

var castings = map[string]casting{
	// This goes through every party as the seeds go by.
	"any": func(who sim.Seat, seed uint64, heroes int) int {
		hero, rest := seed, seed
		for range who {
			rest /= uint64(heroes)
			hero += rest
		}
		return int(hero % uint64(heroes))
	},
	"alike": func(_ sim.Seat, seed uint64, heroes int) int { return int(seed % uint64(heroes)) },
	"different": func(who sim.Seat, seed uint64, heroes int) int {
		n := uint64(heroes)
		if who == 0 {
			return int(seed % n)
		}
		return int((seed + 1 + (seed/n+uint64(who-1))%(n-1)) % n)
	},
}

// taste is a way of choosing boons.
type taste struct {
	worth func(g *ogre.Game, who sim.Seat, o ogre.Offer) int
	// bar is the least that is worth buying.
	bar int
}

// tastes are the ways of choosing boons. With none, the bots pick at random.
var tastes = map[string]*taste{"random": nil, "list": {byList, 12}, "build": {forBuild, 22}}

// byList takes what comes first in one fixed list, whoever the hero is and whatever they have.
// The combined boons lead it.
func byList(_ *ogre.Game, _ sim.Seat, o ogre.Offer) int {
	if o.Needs != nil {
		return combinedWorth + worths[o.Name]
	}
	return worths[o.Name]
}

// forBuild adds what a boon would open, at once or later, and how well it suits the hero and what they have.
func forBuild(g *ogre.Game, who sim.Seat, o ogre.Offer) int {
	worth, left := byList(g, who, o), g.Level().Count-g.Level().Number
	switch {
	case o.Bond != "":
		worth += bondWorths[o.Family]
	case o.Kindred%2 == 1 && o.Kindred < 4:
		worth += bondWorths[o.Family] * min(left, 6) / 12
	}
	for _, whole := range combinedBoons() {
		switch completes := slices.Contains(o.Completes, whole.Name); {
		case completes && left > 0 && whole.Duet: // A friend who holds the other part is offered it too.
			worth += worths[whole.Name] * 3 / 2
		case completes && left > 0:
			worth += worths[whole.Name]
		}
	}
	c := g.Character(who)
	has := []string{c.Hero.String(), c.Form().String()}
	for _, b := range g.Boons(who) {
		has = append(has, b.Name)
	}
	for _, mate := range strings.Split(mates[o.Name], ", ") {
		if slices.Contains(has, mate) {
			worth += mateWorth
		}
	}
	return worth
}

var combinedBoons = sync.OnceValue(func() []ogre.Offer {
	return slices.DeleteFunc(ogre.AllBoons(), func(o ogre.Offer) bool { return o.Needs == nil })
})
