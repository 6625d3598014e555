package ogre

import (
	"fmt"
	"slices"

	"github.com/schloorp/schloorp/sim"
)

const deepsVersion = 1

// DeepsRules describes the Deeps: these same rules with heroes and boons, and no
// retries. It has no levels of its own; package floors makes them from a seed.
func DeepsRules() sim.Rules {
	r := Rules()
	r.Name, r.Title, r.Version, r.Levels = "deeps", "The Deeps", deepsVersion, nil
	r.New = func(setup sim.Setup) (sim.Game, error) { return newGameBy(deepsRulesetFor, setup) }
	return r
}

// DeepsWith is the Deeps for measuring boons: each hero has those of the given names
// from the start, and is offered no other. Game.Deck lists the names.
func DeepsWith(names ...string) sim.Rules {
	r := DeepsRules()
	choose := func(setup sim.Setup) (*ruleset, error) {
		rules, err := deepsRulesetFor(setup)
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			i := slices.IndexFunc(rules.deck, func(b boon) bool { return b.offer().Name == name })
			if i < 0 {
				return nil, fmt.Errorf("there is no boon %q", name)
			}
			rules.given = rules.given.and(rules.deck[i].set())
		}
		rules.deck = nil
		return rules, nil
	}
	r.New = func(setup sim.Setup) (sim.Game, error) { return newGameBy(choose, setup) }
	return r
}

// deepsPerils has the Deeps' peril at each of the Difficulties.
var deepsPerils = map[string]peril{
	"easy":   {harmPercent: 75, broodPercent: 100, spawnPercent: 100, food: 60},
	"normal": {harmPercent: 140, broodPercent: 130, spawnPercent: 70, food: 40},
	"hard":   {menace: 1, harmPercent: 165, broodPercent: 150, spawnPercent: 60, food: 30},
}

// deepsRulesetFor builds on version 2 of the campaign.
func deepsRulesetFor(setup sim.Setup) (*ruleset, error) {
	if setup.Version > deepsVersion {
		return nil, fmt.Errorf("version %d of the rules needs a newer program", setup.Version)
	}
	setup.Version = 2
	r, err := rulesetFor(setup)
	if err != nil {
		return nil, err
	}
	r.delving, r.resumesDuel, r.interlude = true, false, stairsTime
	r.lastDeepsInput, r.heroes = Choose(3), []Hero{Warden, Thief, Witch, Gunner}
	for b := range mending + 1 {
		r.deck = append(r.deck, b)
	}
	r.peril = deepsPerils[r.difficulty]
	r.mercies, r.sharesEnergy = unlimited, true
	r.points = points{
		gem: 100, key: 100, generator: 100, level: 500, wound: 20, ogre: 1000, killPercent: 50, paidBrood: 6,
		time: 500, life: 500, yardstick: usualYardstick,
	}
	return r, nil
}
