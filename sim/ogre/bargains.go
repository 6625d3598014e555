package ogre

import (
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
)

// term is a risk or a reward that comes with a way, and holds to the end of its region.
type term uint8

const (
	noTerm term = iota

	swarms
	thickHides
	ferocity
	famine
	hush
	greatGuardian
	champions

	extraBoon
	feast
	armoury
	forge
	cheapShrines
	plenty
)

// termRow is what a term does. Its odds are percentages, added to the party's own.
type termRow struct {
	words     string
	odds      odds
	champions int32
	// These are given on taking the way.
	boons int32
	kit   level.Kit
}

var termRows = [...]termRow{
	swarms:        {words: "A third more monsters.", odds: odds{crowd: 33}},
	thickHides:    {words: "Monsters take a quarter more to kill.", odds: odds{health: 25}},
	ferocity:      {words: "Blows cost 15% more.", odds: odds{harm: 15}},
	famine:        {words: "Meals give 40% less.", odds: odds{meal: -40}},
	hush:          {words: "Abilities take half as long again to come back.", odds: odds{wait: 50}},
	greatGuardian: {words: "Its guardian takes 40% more to kill.", odds: odds{guardian: 40}},
	champions:     {words: "Two more champions on each floor.", champions: 2},

	extraBoon:    {words: "One more boon each, at once.", boons: 1},
	feast:        {words: "All your energy back, at once.", kit: level.Kit{Energy: MaxEnergy}},
	armoury:      {words: "More armour for all.", kit: level.Kit{Armour: 1}},
	forge:        {words: "More fire power and fire speed for all.", kit: level.Kit{FirePower: 1, FireSpeed: 1}},
	cheapShrines: {words: "Shrines ask half their price.", odds: odds{price: -50}},
	plenty:       {words: "Meals give half as much again.", odds: odds{meal: 50}},
}

// bargain is the terms in force. Any may be noTerm.
type bargain [3]term

const (
	theRisk = iota
	theReward
	theLaddersRisk
)

// noFork stands for a way, in a region that the party didn't choose.
const noFork = -1

// bargainFor deals the terms of a way down to a floor. No two ways of a fork have the same.
func (g *Game) bargainFor(floor, way int32) (b bargain) {
	if !g.rules.builds {
		return b
	}
	const risks, rewards = int32(champions - noTerm), int32(plenty - champions)
	r := sim.NewRand(g.seed + uint64(floor)<<32)
	risk, reward, stride := r.Below(risks), r.Below(rewards), 1+r.Below(risks-1)
	if way != noFork {
		b[theRisk], b[theReward] = swarms+term((risk+way*stride)%risks), extraBoon+term((reward+way)%rewards)
	}
	if g.under(secondRisks) {
		b[theLaddersRisk] = swarms + term((risk+mostOffers*stride)%risks)
	}
	if b[theRisk] == famine && b[theReward] == plenty { // They would cancel out.
		b[theReward] = feast
	}
	return b
}

func (b bargain) risks() string {
	return strings.TrimSpace(termRows[b[theRisk]].words + " " + termRows[b[theLaddersRisk]].words)
}

// Bargain words the risk and the reward of the way that the party has taken. Either may be empty.
func (g *Game) Bargain() (risk, reward string) {
	return g.terms.risks(), termRows[g.terms[theReward]].words
}

// accept puts terms in force, and hands over what they give at once.
func (g *Game) accept(b bargain) {
	g.terms = b
	gift := &termRows[b[theReward]]
	g.owed += gift.boons
	for i := range g.entry.kits {
		kit := &g.entry.kits[i]
		*kit = level.Kit{
			Energy: max(kit.Energy, gift.kit.Energy), Armour: min(kit.Armour+gift.kit.Armour, MaxUpgrade),
			FirePower: min(kit.FirePower+gift.kit.FirePower, MaxUpgrade), FireSpeed: min(kit.FireSpeed+gift.kit.FireSpeed, MaxUpgrade),
		}
	}
}

// plus returns the odds with a percentage added to each.
func (o odds) plus(by *odds) odds {
	o.crowd, o.health = o.crowd*(100+by.crowd)/100, o.health*(100+by.health)/100
	o.guardian, o.force, o.harm = o.guardian*(100+by.guardian)/100, o.force*(100+by.force)/100, o.harm*(100+by.harm)/100
	o.meal, o.wait, o.price = o.meal*(100+by.meal)/100, o.wait*(100+by.wait)/100, o.price*(100+by.price)/100
	return o
}
