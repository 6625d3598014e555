package ogre

import (
	"errors"
	"fmt"
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
)

// deepsPerils has version 1's peril at each of the Difficulties.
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
	r, err := rulesetFor(sim.Setup{Version: 2, Difficulty: setup.Difficulty})
	if err != nil {
		return nil, err
	}
	r.delving, r.resumesDuel, r.interlude = true, false, stairsTime
	r.lastDeepsInput, r.heroes = Choose(3), []Hero{Warden, Thief, Witch, Gunner}
	for b := range mending + 1 {
		r.deck = append(r.deck, b)
	}
	r.peril = deepsPerils[r.difficulty]
	r.mercies, r.sharesEnergy, r.potency = unlimited, true, firstPotency
	r.points = points{
		gem: 100, key: 100, generator: 100, level: 500, wound: 20, ogre: 1000, killPercent: 50, paidBrood: 6,
		time: 500, life: 500, yardstick: usualYardstick,
	}
	switch {
	case setup.Version > 1:
		return r, r.secondDeeps(setup)
	case setup.Rank > 0 || setup.Short:
		return nil, errors.New("version 1 of the rules has no ranks and no short run")
	}
	return r, nil
}

// secondDeeps turns version 1 of the Deeps into version 2.
func (r *ruleset) secondDeeps(setup sim.Setup) error {
	r.fellowship, r.lastDeepsInput, r.levelFormat = partyFellowship, Rejoin, 3
	r.potency = secondPotency
	r.growth = growth{builds: true, healsAreEarned: true, stairsBoons: 1, slope: slices.Clone(runSlope), climates: slices.Clone(climates)}
	r.callings[Warden].harm, r.callings[Witch].harm, r.callings[Gunner].harm = 45, 32, 51
	r.callings[Warden].harmPercent = 66
	if setup.Short {
		r.short, r.firstBoons, r.stairsBoons, r.slope = true, 1, 2, slices.Clone(shortSlope)
	}
	for b := stoke; b <= ward; b++ {
		r.deck = append(r.deck, b)
	}
	for b := steam; b <= hearth; b++ {
		r.combined = append(r.combined, b)
	}
	for f := rampartForm; f <= cannonForm; f++ {
		r.forms = append(r.forms, f)
	}
	r.peril = peril{harmPercent: 140, broodPercent: 130, spawnPercent: 70, food: 26, spoils: true, mercies: unlimited, sharesEnergy: true}
	r.points = points{
		gem: 50, key: 50, generator: 50, level: 100, wound: 5, ogre: 500, killPercent: 10, paidBrood: 6,
		time: 1500, life: 1500, yardstick: yardstick{pacePercent: 55, lifeHarm: 150},
	}
	if r.difficulty == "easy" {
		r.harmPercent, r.broodPercent, r.spawnPercent, r.food = 80, 100, 100, 30
		r.points.yardstick = yardstick{pacePercent: 45, lifeHarm: 40}
		r.points.scale(60)
		for i := range r.slope {
			r.slope[i].health, r.slope[i].guardian = r.slope[i].health/2, r.slope[i].guardian/2
		}
	}
	r.deepen()
	return r.climb(setup)
}

var partyFellowship = fellowship{
	forParty: true,
	odds: [...]odds{
		{crowd: 80, health: 46, guardian: 45, harm: 104, meal: 80, linger: 250, force: 100, wait: 100, price: 100},
		{crowd: 100, health: 130, guardian: 150, harm: 112, meal: 100, linger: 110, force: 100, wait: 100, price: 100},
		{crowd: 140, health: 200, guardian: 265, harm: 155, meal: 100, leftovers: 25, linger: 90, force: 100, wait: 100, price: 100},
		{crowd: 175, health: 311, guardian: 460, harm: 199, meal: 100, leftovers: 33, linger: 75, force: 100, wait: 100, price: 100},
	},
	tilt:        [...]int32{0, 0, 5, 12},
	loneFrailty: [...]int32{Warden: 15, Thief: -16, Witch: -22, Gunner: -10},

	stairsPatience: 20 * second, choicePatience: 40 * second, companyRange: 10, rejoinTime: 2 * second,
	guardianMemory: 15 * second,
	ghostSpeed:     10 * pace, wailRange: 3, wailTime: 6 * second, longerMourning: 6 * second, ghostPatience: 60 * second,
	musterTime: 4 * second, leastHold: second / 3, leastCreep: 8 * second, guardPost: 6, finishRange: 1,
}

// runSlope and shortSlope have a row for each menace, which in a whole run is the floor's number less one.
var runSlope = []odds{
	{harm: -45},
	{health: 10, harm: -44},
	{health: 20, harm: -47, guardian: 5, force: -42},
	{health: 150, harm: 28, crowd: 10},
	{health: 190, harm: 40, crowd: 15},
	{health: 220, harm: 25, crowd: 20, guardian: 110, force: 30},
	{health: 600, harm: 110, crowd: 25},
	{health: 800, harm: 130, crowd: 30},
	{health: 880, harm: 90, crowd: 35, guardian: 400, force: 35},
	{health: 1000, harm: 85, crowd: 40, guardian: 370, force: 5},
}

var shortSlope = []odds{
	{},
	{health: 20, harm: -38},
	{},
	{health: 100, harm: -10, crowd: 10},
	{},
	{health: 170, harm: -10, crowd: 20, guardian: 60},
	{},
	{},
	{},
	{},
}

var climates = []odds{
	level.Cisterns: {health: 0, harm: 5},
	level.Caves:    {health: 18, harm: 6},
	level.Furnace:  {health: -5, harm: -5},
	level.Crypt:    {health: -12, harm: -18},
	level.Glacier:  {health: -5, harm: -5},
	level.Works:    {health: 5, harm: 14},
}
