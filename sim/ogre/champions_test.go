package ogre

import (
	"fmt"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

// crowned is a hall with a troll that has a trait.
func crowned(t *testing.T, trait Trait) *band {
	t.Helper()
	b := stalked(t, "champion troll", clearing(".......w.")).put(0, xy(4, 5)).by(0, Face(right))
	b.monsters[0].Trait = trait
	return b
}

func TestAChampionIsAnnouncedOnceAndLeavesAPrize(t *testing.T) {
	b := stalked(t, "champion troll", "@.....w")
	who, ok := b.monsters[0].Champion()
	equal(t, "a champion", ok, true)
	equal(t, "who woke", ChampionOf(b.next(ChampionWoke).Value), who)
	equal(t, "the name's end", strings.HasSuffix(who.String(), " the "+who.Trait.String()), true)
	within(t, "its health", b.monsters[0].health, 3*b.vigour(Troll), 6*b.vigour(Troll))
	at := b.pass(second / 2).monsters[0].At
	equal(t, "who was slain", ChampionOf(b.smite(&b.monsters[0]).all(ChampionSlain)[0].Value), who)
	equal(t, "a prize", b.Tile(at).IsItem(), true)
	equal(t, "announcements", b.count(ChampionWoke), 1)
}

func TestEachTraitChangesTheFight(t *testing.T) {
	for trait, kind := range map[Trait]sim.EventKind{Fiery: Exploded, Cold: Numbed, Sly: Blinked, Many: Spawned, Thunderous: Swept} {
		crowned(t, trait).next(kind)
		equal(t, "the same from a plain one", crowned(t, NoTrait).pass(3*second).count(kind), 0)
	}
	arrival := func(trait Trait) int32 {
		b := crowned(t, trait)
		return b.until("its coming", func() bool { return b.monsters[0].poised })
	}
	within(t, "a swift one's time", arrival(Swift), 1, arrival(NoTrait)*2/3)
}

func TestAMonsterLeftBehindCatchesUpAndIsStronger(t *testing.T) {
	b := quarry(t, 1, "t..@"+floor(70)).pass(second/2).put(0, xy(60, 1))
	within(t, "how near it comes up", b.next(Pursued).At.Distance(xy(60, 1)), nearestArrival, furthestArrival)
	equal(t, "its trait", b.monsters[0].Trait, Vengeful)
	within(t, "its health", b.monsters[0].health, b.vigour(Troll)+1, 3*b.vigour(Troll))
}

func TestOnlyWhatWasWokenFollowsDownTheStairs(t *testing.T) {
	b := quarry(t, 1, "t..@"+floor(40)+"s").pass(second / 2).goDown()
	b.until("play", func() bool { return b.everyone(Choose(0)).phase == Exploring })
	b.put(0, xy(20, 1))
	equal(t, "what follows", MonsterKind(b.next(Pursued).Value), Troll)
	equal(t, "followers", b.pass(3*second).count(Pursued), 1)
}

func TestAPackWandersInOnlyOnThoseWhoWalkWithNothingNear(t *testing.T) {
	b := gather(t, 1, clearing(floor(60)))
	equal(t, "monsters, standing", len(b.pass(10*second).monsters), 0)
	within(t, "how near", b.by(0, Latch(right)).next(Spawned).At.Distance(b.chars[0].At), nearestArrival-2, furthestArrival+2)
}

func TestWhatABurrowLetsOutWithoutEndIsUnpaid(t *testing.T) {
	b := quarry(t, 2, "@i....o..i.I ...........#", "brood: r", "i -> I: plates, hold 60").put(0, xy(2, 1))
	paid := int32(0)
	for b.count(Spawned) < 20 {
		if b.next(Spawned); !b.monsters[0].unpaid {
			paid++
		}
		b.smite(&b.monsters[0])
	}
	equal(t, "those that pay", paid, b.rules.points.paidBrood)
}

// ranked is quarry for one, on a rung of the ladder.
func ranked(t *testing.T, r rung, drawing string, extras ...string) *band {
	t.Helper()
	b := quarry(t, 1, drawing, extras...)
	b.rules.rank = int32(r)
	b.populate()
	b.packs = b.rules.mostPacks
	return b
}

func TestEachRungOfTheLairsBeginsAtItsRank(t *testing.T) {
	for r, holds := range map[rung]func(rung) bool{
		moreChampions: func(r rung) bool { return ranked(t, r, "@..t").monsters[0].Trait != NoTrait },
		earlyRage: func(r rung) bool {
			b := ranked(t, r, arenaMap, "guardian: crab")
			b.ogre.Health = OgreHealth * 3 / 4
			return b.ogre.Enraged()
		},
		lastGasps: func(r rung) bool {
			b := ranked(t, r, "@.t")
			return b.smite(&b.monsters[0]).Threatened(xy(1, 1))
		},
		lastBroods: func(r rung) bool {
			b := ranked(t, r, "@..R.")
			b.chip(&b.chars[0], xy(4, 1), generatorHealth*2)
			return len(b.monsters) > 0
		},
		retinues: func(r rung) bool {
			b := ranked(t, r, arenaMap, "guardian: engine", "region: works").immortal()
			b.until("five attacks", func() bool { return b.ogre.attacks > 4 })
			return b.count(Spawned) > 0
		},
		pursuers: func(r rung) bool {
			b := ranked(t, r, clearing(floor(20)))
			b.clock = b.rules.lingerTime
			return b.pass(3*b.rules.hauntTime).count(Spawned) > 0
		},
	} {
		equal(t, fmt.Sprint("the rule below rank ", r), holds(r-1), false)
		equal(t, fmt.Sprint("the rule at rank ", r), holds(r), true)
	}
}

func TestAGeneratorLeftStandingSendsItsBroodAfterYouForAWhile(t *testing.T) {
	b := quarry(t, 1, "T..@"+floor(70)).immortal()
	b.next(Spawned)
	b.smite(&b.monsters[0]).put(0, xy(60, 1))
	sent := b.rules.breeds[Troll].brood*b.rules.broodsSent - 1
	for range sent {
		b.next(Pursued)
		b.smite(&b.monsters[0])
	}
	equal(t, "those sent in all", b.pass(20*second).count(Pursued), sent)
}

func TestAnEelInItsWaterCanBeAChampion(t *testing.T) {
	b := gather(t, 1, "@..,w,", "cast: w champion eel")
	equal(t, "its having a trait", b.monsters[0].Trait != NoTrait, true)
}
