package ogre

import (
	"cmp"
	"fmt"
	"reflect"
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

func TestGoldenRulesets(t *testing.T) {
	for _, rules := range []sim.Rules{Rules(), DeepsRules()} {
		for version := range rules.Version {
			if rules.Name == "deeps" && version > 0 {
				continue
			}
			l := simtest.Listing{}
			var accepted []string
			for _, difficulty := range append([]string{""}, Difficulties()...) {
				if g, err := rules.New(sim.Setup{Version: version + 1, Difficulty: difficulty, Levels: []sim.Level{file("@")}}); err == nil {
					accepted = append(accepted, cmp.Or(difficulty, "default"))
					listRuleset(l, cmp.Or(difficulty, "default"), g.(*Game))
				}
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
	for kind, breed := range kinds {
		l.Fields(fmt.Sprintf("monster[%d].", kind), reflect.ValueOf(breed))
	}
	for _, hero := range append([]Hero{NoHero}, r.heroes...) {
		l.Fields(fmt.Sprintf("hero[%d].", hero), reflect.ValueOf(r.callings[hero]))
		l[fmt.Sprintf("hero[%d].shot", hero)] = fmt.Sprint(r.callings[hero].shot.low)
	}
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
