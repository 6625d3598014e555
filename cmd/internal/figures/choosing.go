package main

import (
	"slices"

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
		best := slices.MaxFunc(offers, func(a, b ogre.Offer) int { return p.taste(g, seat, a) - p.taste(g, seat, b) })
		return ogre.Choose(slices.IndexFunc(offers, func(o ogre.Offer) bool { return o.Name == best.Name }))
	}
	return in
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

// taste says how much a seat wants a boon.
type taste func(g *ogre.Game, who sim.Seat, o ogre.Offer) int

// tastes are the ways of choosing boons. With none, the bots pick at random.
var tastes = map[string]taste{"random": nil, "list": byList, "build": forBuild}

// byList takes what comes first in one fixed list, whoever the hero is and whatever they have.
func byList(_ *ogre.Game, _ sim.Seat, o ogre.Offer) int { return worths[o.Name] }

// forBuild adds what a boon would open: a bond or a combined boon at once, or the way to one.
func forBuild(g *ogre.Game, who sim.Seat, o ogre.Offer) int {
	worth, left := worths[o.Name], g.Level().Count-g.Level().Number
	if o.Bond != "" {
		worth += bondWorths[o.Family]
	} else if o.Kindred%2 == 1 && o.Kindred < 4 && left > 2 {
		worth += bondWorths[o.Family] / 3
	}
	for _, whole := range o.Completes {
		if left > 0 {
			worth += worths[whole] / 2
		}
	}
	return worth
}
