package ogre

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/internal/simtest"
)

// The constants that the rules read, by the version that first did. When one moves into
// the ruleset, list the field under the constant's name, in listRuleset.
var campaignNumbers = map[string]int64{
	"MaxEnergy": MaxEnergy, "MaxUpgrade": MaxUpgrade, "OgreHealth": OgreHealth, "walkSpeed": int64(walkSpeed),
	"pushSpeed": int64(pushSpeed), "slideSpeed": int64(slideSpeed), "tapTime": tapTime, "repeatTime": repeatTime,
	"earlyTurn": earlyTurn, "climbTime": climbTime, "followGap": followGap, "followRange": followRange,
	"reflexRange": reflexRange, "armourPercent": armourPercent, "potionLeast": potionLeast, "potionMost": potionMost,
	"mournTime": mournTime, "crossDistance": crossDistance, "crossRange": crossRange, "revivalEnergy": revivalEnergy,
	"revivalGrace": revivalGrace, "revivalBlast": revivalBlast, "sightAcross": sightAcross, "sightUpDown": sightUpDown,
	"shotSpeed": int64(shotSpeed), "shotRange": shotRange, "shotDamage": shotDamage, "reloadTime": reloadTime,
	"reloadPerGain": reloadPerGain, "hostileSpeed": int64(hostileSpeed), "hostileRange": hostileRange,
	"maxShots": maxShots, "calmTime": calmTime, "scentRange": scentRange, "scentTime": scentTime, "wakeRange": wakeRange,
	"blockHealth": blockHealth, "generatorHealth": generatorHealth, "generatorRange": generatorRange,
	"maxMonsters": maxMonsters, "turretRange": turretRange, "turretHarm": turretHarm, "randomReload": randomReload,
	"aimedReload": aimedReload, "handsCycle": handsCycle, "handsOutTime": handsOutTime, "handsRipple": handsRipple,
	"handsSated": handsSated, "wallStepTime": wallStepTime, "wallHarm": wallHarm, "pinnedHarm": pinnedHarm,
	"menaceHealthPercent": menaceHealthPercent, "menaceHarmPercent": menaceHarmPercent,
	"mildBroodPercent": mildBroodPercent, "mildTimePercent": mildTimePercent, "spitRange": spitRange, "spitHarm": spitHarm,
	"hauntRange": hauntRange, "ogreSpeed": int64(ogreSpeed), "ogreRageGain": int64(ogreRageGain),
	"chargeSpeed": int64(chargeSpeed), "chargeRange": chargeRange, "ogreSearch": ogreSearch, "stalkTime": stalkTime,
	"throwAfter": throwAfter, "warningTime": warningTime, "dazedTime": dazedTime, "grudgeTime": grudgeTime,
	"windedTime": windedTime, "huntRange": huntRange, "stompRadius": stompRadius, "throwRange": throwRange,
	"tauntHits": tauntHits, "rageRats": rageRats, "trampleHarm": trampleHarm, "chargeHarm": chargeHarm,
	"stompHarm": stompHarm, "rockHarm": rockHarm, "trampleGrace": trampleGrace, "swordRest": swordRest,
	"swordWound": swordWound, "backstabWounds": backstabWounds, "compassPoints": compassPoints, "patchSide": patchSide, "fullMenace": fullMenace,
}

var format2Numbers = map[string]int64{
	"aslantShare": aslantShare, "voteTime": voteTime, "markTime": markTime, "pingRange": pingRange,
	"mostRelents": mostRelents, "mostTimePercent": mostTimePercent, "leastPar": leastPar,
	"floorsPerSecond": floorsPerSecond, "loneParPercent": loneParPercent, "mostHarm": mostHarm, "grain": grain,
	"lashReach": lashReach, "gripTime": gripTime, "gripPulse": gripPulse, "gripHarm": gripHarm, "standOff": standOff,
	"mendRadius": mendRadius, "mendPercent": mendPercent, "monsterMends": monsterMends, "guardianMends": guardianMends,
	"lobRange": lobRange, "lobFuse": lobFuse, "lobHarm": lobHarm, "spikeCycle": spikeCycle, "spikeWarning": spikeWarning,
	"spikeTime": spikeTime, "spikeRipple": spikeRipple, "spikeHarm": spikeHarm, "puffRadius": puffRadius,
	"puffFuse": puffFuse, "puffHarm": puffHarm, "blastHarm": blastHarm, "eruptionTime": eruptionTime,
	"eruptionRange": eruptionRange, "maxZones": maxZones, "lanternRadius": lanternRadius, "railTime": railTime,
	"stirTime": stirTime, "burrowTime": burrowTime, "burrowBrood": burrowBrood, "waveSize": waveSize,
	"waveGrowth": waveGrowth, "waveGap": waveGap, "patienceTime": patienceTime, "missedTime": missedTime,
	"mechanismScore": mechanismScore, "crabSpeed": int64(crabSpeed), "geyserFuse": geyserFuse, "geyserHarm": geyserHarm,
	"laneFuse": laneFuse, "laneHarm": laneHarm, "motherStamina": motherStamina, "sporeHarm": sporeHarm,
}

var deepsNumbers = map[string]int64{
	"powerPercent": powerPercent, "hastePercent": hastePercent, "comboPercent": comboPercent, "idlePercent": idlePercent,
	"throwReach": throwReach, "stunTime": stunTime, "rampartRadius": rampartRadius, "rampartTime": rampartTime,
	"rampartHarm": rampartHarm, "dashReach": dashReach, "dashHarm": dashHarm, "vortexRadius": vortexRadius,
	"vortexTime": vortexTime, "vortexSpeed": int64(vortexSpeed), "vortexHarm": vortexHarm, "bombRadius": bombRadius,
	"bombFuse": bombFuse, "bombHarm": bombHarm, "pulseTime": pulseTime, "boonsOffered": boonsOffered,
	"pierceCount": pierceCount, "ricochetRange": ricochetRange, "parryRange": parryRange, "wreckPercent": wreckPercent,
	"seekRange": seekRange, "chillTime": chillTime, "burnTime": burnTime, "burnHarm": burnHarm, "spotPercent": spotPercent,
	"burstHarm": burstHarm, "thornsHarm": thornsHarm, "leechKills": leechKills, "leechEnergy": leechEnergy,
	"momentumTime": momentumTime, "furyEnergy": furyEnergy, "furyPercent": furyPercent, "windEnergy": windEnergy,
	"avengeTime": avengeTime, "closeRange": closeRange, "guardPercent": guardPercent, "steadyPercent": steadyPercent,
	"comradePercent": comradePercent, "familiarTime": familiarTime, "familiarRange": familiarRange,
	"familiarHarm": familiarHarm, "flameTime": flameTime, "flameHarm": flameHarm, "scorchRadius": scorchRadius,
	"tetherRange": tetherRange, "tetherHarm": tetherHarm, "magpieEnergy": magpieEnergy, "mendEnergy": mendEnergy,
	"cisternsMenace": cisternsMenace, "depthPercent": depthPercent, "stairsEnergy": stairsEnergy,
	"guardianEnergy": guardianEnergy,
}

var secondDeepsNumbers = map[string]int64{
	"thornsRadius": thornsRadius, "stokePercent": stokePercent, "shatterPercent": shatterPercent, "snapRange": snapRange,
	"snapTime": snapTime, "standPercent": standPercent, "longPercent": longPercent, "blankRange": blankRange,
	"blankPercent": blankPercent, "wardTime": wardTime, "wardGrace": wardGrace, "earnedEnergy": earnedEnergy,
	"mostEarned": mostEarned, "masteryPercent": masteryPercent, "steamPercent": steamPercent, "steamRadius": steamRadius,
	"wildfireRadius": wildfireRadius, "phoenixEnergy": phoenixEnergy, "phoenixHarm": phoenixHarm,
	"phoenixRadius": phoenixRadius, "cometPercent": cometPercent, "cometRadius": cometRadius, "cometHarm": cometHarm,
	"freezeTime": freezeTime, "avalancheHarm": avalancheHarm, "avalancheRadius": avalancheRadius, "chainLeaps": chainLeaps,
	"joltTime": joltTime, "hardenTime": hardenTime, "hailPercent": hailPercent, "tempestPercent": tempestPercent,
	"pinballBounces": pinballBounces, "pinballPercent": pinballPercent, "harpoonPercent": harpoonPercent,
	"harpoonCount": harpoonCount, "harpoonRange": harpoonRange, "doomPercent": doomPercent,
	"doomGuardianPercent": doomGuardianPercent, "lustEnergy": lustEnergy, "maidenRadius": maidenRadius,
	"phalanxPercent": phalanxPercent, "chorusHarm": chorusHarm, "chorusRadius": chorusRadius,
	"banquetEnergy": banquetEnergy, "hearthEnergy": hearthEnergy, "blazeVolleys": blazeVolleys, "blazeRadius": blazeRadius,
	"blazePercent": blazePercent, "iceRange": iceRange, "brittlePercent": brittlePercent, "stormTime": stormTime,
	"stormRange": stormRange, "stormLeaps": stormLeaps, "stormHarm": stormHarm, "ambushPercent": ambushPercent,
	"slayerPercent": slayerPercent, "hardinessPercent": hardinessPercent, "kinRange": kinRange,
	"guardianShare": guardianShare, "chilledGuardianPercent": chilledGuardianPercent, "mostOnGuardian": mostOnGuardian,
	"quakeRadius": quakeRadius, "quakeHarm": quakeHarm, "whirlRadius": whirlRadius, "whirlTime": whirlTime,
	"whirlHarm": whirlHarm, "snareTime": snareTime, "snareRadius": snareRadius, "snareHarm": snareHarm,
	"flurryTime": flurryTime, "flurryTimes": flurryTimes, "blizzardRadius": blizzardRadius, "blizzardTime": blizzardTime,
	"blizzardHarm": blizzardHarm, "boltLeaps": boltLeaps, "boltHarm": boltHarm, "turretTime": turretTime,
	"turretReloading": turretReloading, "turretPercent": turretPercent, "cannonReach": cannonReach,
	"cannonHarm": cannonHarm, "shrinePrice": shrinePrice, "shrineRise": shrineRise, "shrinePeace": shrinePeace,
	"mostShrines": mostShrines, "rotTime": rotTime, "rankScorePercent": rankScorePercent, "bondSize": bondSize,
	"deepestBond": deepestBond, "deepStrength": deepStrength, "lightRadius": lightRadius, "lightSteps": lightSteps,
	"windUpTime": windUpTime, "fullPace": fullPace, "nearestArrival": nearestArrival, "furthestArrival": furthestArrival,
	"mostOffers": mostOffers, "HardRank": int64(HardRank), "chilledBlankRange": chilledBlankRange,
	"middleMenace": middleMenace,
}

func TestGoldenRulesets(t *testing.T) {
	for _, rules := range []sim.Rules{Rules(), DeepsRules()} {
		for version := range rules.Version {
			l := simtest.Listing{}
			var accepted []string
			for _, difficulty := range append([]string{""}, Difficulties()...) {
				if g, err := rules.New(sim.Setup{Version: version + 1, Difficulty: difficulty, Levels: []sim.Level{file("@")}}); err == nil {
					accepted = append(accepted, cmp.Or(difficulty, "default"))
					listRuleset(l, cmp.Or(difficulty, "default"), g.(*Game))
				}
			}
			if rules.Name == "deeps" && version > 0 {
				listLadder(l, rules, version+1)
				l.Locals(t, "Threatens", "AtWork", "rulesetFor")
			}
			l["difficulties"] = strings.Join(accepted, " ")
			l.Frozen(t, fmt.Sprintf("testdata/%s-%d.ruleset", rules.Name, version+1))
		}
	}
}

func listRuleset(l simtest.Listing, difficulty string, g *Game) {
	r := g.rules
	l.Fields(difficulty+".", reflect.ValueOf(*r))
	l.Inputs("inputs", g.Knows)
	l.Numbers(campaignNumbers)
	kinds := r.breeds[:Wraith+1]
	if r.levelFormat > 1 {
		kinds = r.breeds
		l.Numbers(format2Numbers)
		for who, bulk := range r.bulks {
			l.Fields(fmt.Sprintf("guardian[%d].", who), reflect.ValueOf(bulk))
		}
	}
	if r.delving {
		l.Numbers(deepsNumbers)
		l["heroes"], l["deck"] = fmt.Sprintf("%d", r.heroes), fmt.Sprintf("%d", r.deck)
		for _, b := range r.deck {
			l[fmt.Sprintf("boon[%02d]", b)] = boonRows[b].name
		}
	}
	if r.builds {
		listBuilds(l, r)
		listWilds(l, difficulty, r)
	}
	for kind, breed := range kinds {
		l.Fields(fmt.Sprintf("monster[%d].", kind), reflect.ValueOf(breed))
	}
	for _, hero := range append([]Hero{NoHero}, r.heroes...) {
		l.Fields(fmt.Sprintf("hero[%d].", hero), reflect.ValueOf(r.callings[hero]))
		l[fmt.Sprintf("hero[%d].shot", hero)] = fmt.Sprint(r.callings[hero].shot.low)
	}
}

func listBuilds(l simtest.Listing, r *ruleset) {
	l.Numbers(secondDeepsNumbers)
	l["combined"], l["forms"] = fmt.Sprintf("%d", r.combined), fmt.Sprintf("%d", r.forms)
	for _, b := range slices.Concat(r.deck, r.combined) {
		name := fmt.Sprintf("boon[%02d]", b)
		l[name], l[name+".parts"] = boonRows[b].name, fmt.Sprintf("%d", boonRows[b].parts)
		l.Fields(name+".", reflect.ValueOf(boonRows[b]))
	}
	l["firstForms"] = fmt.Sprintf("%d", firstForms[:Gunner+1])
	l.Rows("form", reflect.ValueOf(formRows))
	l.Rows("family", reflect.ValueOf(familyRows))
	l.Rows("knack", reflect.ValueOf(knacks))
	l.Rows("term", reflect.ValueOf(termRows))
}

func listWilds(l simtest.Listing, difficulty string, r *ruleset) {
	l.Rows(difficulty+".odds", reflect.ValueOf(r.odds))
	l["tilt"], l["loneFrailty"] = fmt.Sprint(r.tilt), fmt.Sprint(r.loneFrailty)
	l.Rows(difficulty+".slope", reflect.ValueOf(r.slope))
	l.Rows(difficulty+".climate", reflect.ValueOf(r.climates))
	l.Rows("trait", reflect.ValueOf(r.traits))
	l.Rows("drill", reflect.ValueOf(r.drills))
	l["traits"], l["prizes"] = fmt.Sprint(len(r.traits)), fmt.Sprintf("%c", r.prizes)
	for who, moves := range repertoires {
		l[fmt.Sprintf("guardian[%d].moves", who)] = fmt.Sprintf("%d", moves)
	}
	for _, region := range Regions() { // Packs and retinues are of its first two monsters.
		l["region."+region.Key] = fmt.Sprintf("%d", region.Monsters[:2])
	}
}

// listLadder lists what differs in a short run, and at each rank that the rules accept.
func listLadder(l simtest.Listing, rules sim.Rules, version uint16) {
	list := func(name string, setup sim.Setup) *ruleset {
		setup.Version, setup.Levels = version, []sim.Level{file("@")}
		g, err := rules.New(setup)
		if err != nil {
			return nil
		}
		r := g.(*Game).rules
		l.Fields(name+".", reflect.ValueOf(r.peril))
		l.Fields(name+".", reflect.ValueOf(r.growth))
		l.Fields(name+".points.", reflect.ValueOf(r.points))
		return r
	}
	l.Rows("short.slope", reflect.ValueOf(list("short", sim.Setup{Short: true}).slope))
	for rank := uint8(1); list(fmt.Sprintf("rank[%02d]", rank), sim.Setup{Rank: rank}) != nil; rank++ {
		l["topRank"] = fmt.Sprint(rank)
	}
	l["rungs"] = fmt.Sprint([]rung{
		moreChampions, bareStairs, earlyRage, greedyShrines, lastGasps, fewerOffers,
		lastBroods, rottingFood, retinues, secondRisks, pursuers, noCrosses,
	})
}

func TestVersion1IgnoresTheNewInputs(t *testing.T) {
	plain, pressed := draw(t, "... .@. ..."), draw(t, "... .@. ...")
	for in := GiveUp + 1; in <= lastDiagonal; in++ {
		plain.wait(1)
		pressed.press(in)
	}
	equal(t, "the checksum", sim.NewMachine(pressed.Game).Checksum(), sim.NewMachine(plain.Game).Checksum())
}

func TestEachDifficultyHurtsMoreThanTheLast(t *testing.T) {
	last := int32(0)
	for _, difficulty := range Difficulties() {
		harm := drawAt(t, difficulty, "@t").awaitEvent(Hurt).Value
		within(t, "a troll's blow on "+difficulty, harm, last+1, MaxEnergy)
		last = harm
	}
}
