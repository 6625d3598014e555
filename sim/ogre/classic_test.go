package ogre

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

func TestAWallBlocksTheWay(t *testing.T) {
	s := draw(t, "@.#.r").walk(">>>").press(Fire).wait(second).shows(".@#.r")
	equal(t, "bites", s.count(Hurt), 0)
}

func TestTheTrapDoorIsTheExitAndBothMustGoThrough(t *testing.T) {
	s := stage(t, file("@X.&"), file("@&")).walk(">").wait(5 * second)
	equal(t, "the first", s.one.State, Below)
	equal(t, "the phase with one down", s.Phase(), Exploring)
	equal(t, "the phase with both down", s.walks("", "<<").Phase(), Descending)
	equal(t, "the level", s.wait(interludeTime).Level().Number, 2)
	equal(t, "the score", s.Status().Score, 2*levelScore)
}

func TestADoorIsShutUntilItsOwnKeyIsBrought(t *testing.T) {
	s := draw(t, `
		a@A.
		##A#`).walk(">")
	equal(t, "bumps", s.count(Barred), 1)
	s.shows("k@D.").walk("<>>").shows(`
		..@.
		##.#`)
	equal(t, "keys left", s.Keys(), 0)
}

func TestAKeyOpensOneParticularDoorThoughAllLookAlike(t *testing.T) {
	s := draw(t, "Aa@Bb").shows("Dk@Dk").walk("<>>").shows("D.@Dk")
	equal(t, "keys kept", s.Keys(), 1)
	s.walk("<<").shows("@..Dk")

	draw(t, "Aa@Bb", "a -> B", "b -> A").walk("<<").shows("D@.Dk").walk(">>").shows("D..@k")
}

func TestAMonstersTouchCostsEnergy(t *testing.T) {
	for kind, mark := range []string{Rat: "r", Troll: "t", Spitter: "s", Wraith: "w"} {
		s := draw(t, "@"+mark)
		s.awaitEvent(Hurt)
		equal(t, "energy after the touch of "+mark, s.one.Energy, full-breeds[kind].harm)
	}
}

func TestAGeneratorMakesNewMonsters(t *testing.T) {
	for kind, mark := range []string{Rat: "R", Troll: "T", Spitter: "S", Wraith: "W"} {
		s := draw(t, "@......"+mark)
		equal(t, "the first from "+mark, MonsterKind(s.awaitEvent(Spawned).Value), MonsterKind(kind))
		s.one.Grace = 60 * second
		within(t, "the brood of "+mark, int32(len(s.wait(30*second).Monsters())), 1, breeds[kind].brood)
	}
}

func TestAGeneratorShotApartMakesNoMore(t *testing.T) {
	s := draw(t, "@....R").press(Face(right), HoldFire)
	s.awaitEvent(Destroyed)
	made := s.count(Spawned)
	equal(t, "monsters made", s.wait(10*second).count(Spawned), made)
	equal(t, "the score", s.one.Score, generatorScore+made*breeds[Rat].score)
}

func TestOneKindOfTurretFiresAtRandomInAllDirections(t *testing.T) {
	s := draw(t, `
		.....#@
		.....##
		..*..##
		.....##
		.....##`)
	ways := map[Vector]bool{}
	s.await("a bolt each way", func() bool {
		for _, shot := range s.Shots() {
			ways[shot.Velocity] = true
		}
		return len(ways) == compassPoints
	})
	equal(t, "hits through the wall", s.count(Hurt), 0)
}

func TestTheOtherKindOfTurretAimsButOnlyInFourDirections(t *testing.T) {
	const room = `
		.....
		.@...
		..U..
		.....
		.....`
	equal(t, "energy on a diagonal", draw(t, room).wait(5*second).one.Energy, full)
	for _, way := range []string{">", "v", "vv>", ">>v"} {
		s := draw(t, room)
		s.one.Grace = int32(len(way)) * strideTime
		equal(t, "the harm after "+way, s.walk(way).awaitEvent(Hurt).Value, turretHarm)
	}
	equal(t, "energy behind a block", draw(t, "@=.U").wait(5*second).one.Energy, full)
}

func TestABlockIsSolidUntilShotApart(t *testing.T) {
	s := draw(t, "@=.").walk(">").press(Fire).wait(second).shows("@=.")
	equal(t, "the wear", s.Wear(xy(2, 1)), sim.One/3)
	s.press(HoldFire).wait(second).walk(">>").shows("..@")
}

func TestFoodAddsEnergy(t *testing.T) {
	s := draw(t, "@%%%")
	equal(t, "energy", s.walk(">").one.Energy, full+foodEnergy)
	equal(t, "energy at most", s.walk(">").one.Energy, MaxEnergy)
	s.walk("><").shows("..@%") // Left for the partner.
}

func TestAGemAddsToTheScore(t *testing.T) {
	s := draw(t, "@$.&").walk(">>").shows("..@&")
	equal(t, "the scores", [2]int32{s.one.Score, s.two.Score}, [2]int32{gemScore, 0})
}

func TestACrossBringsTheOtherCharacterBackToLife(t *testing.T) {
	s := draw(t, "+@..&")
	s.kill(s.two).wait(10 * second).shows("+@...").walk("<").shows("@...&")
	equal(t, "energy", s.two.Energy, revivalEnergy)
}

func TestAGateOfEitherColourBlocksTheWayWhenTurnedTheWrongWay(t *testing.T) {
	draw(t, "@-|.").walk(">>>").shows(".@|.")
	draw(t, "@~:.").walk(">>>").shows(".@:.")
}

func TestAChangerTurnsEveryGateOfItsColourWhenPressed(t *testing.T) {
	s := draw(t, "(@{#|-:~")
	s.walk("<").wait(second).shows("@.{#-|:~")
	s.walk(">>").shows("(.@#-|~:")
	s.walk("<<").shows("@.{#|-~:")
}

func TestAShieldAddsArmour(t *testing.T) {
	s := draw(t, "@]....t", "armour: 1").walk(">")
	equal(t, "armour", s.one.Armour, 2)
	equal(t, "a troll's blow", s.awaitEvent(Hurt).Value, breeds[Troll].harm*8/10)
}

func TestFirePowerMakesShotsStronger(t *testing.T) {
	shots := func(drawing string) int32 {
		s := draw(t, drawing).walk(">").press(HoldFire)
		s.awaitEvent(Destroyed)
		return s.count(Fired)
	}
	equal(t, "shots to break a block", shots("@.="), 3)
	equal(t, "with fire power", shots("@p="), 2)
}

func TestFireSpeedMakesFiringFaster(t *testing.T) {
	shots := func(drawing string) int32 {
		return draw(t, drawing).walk(">>>>>").press(HoldFire).wait(6*second - 1).count(Fired)
	}
	equal(t, "shots in six seconds", shots("@..."), 20)
	equal(t, "with three fire speeds of the five", shots("@qqqqq"), 30)
}

func TestAnUpgradeGoesToWhoeverHasFewer(t *testing.T) {
	s := draw(t, "@ppp").walk(">>>")
	equal(t, "fire power", [2]int32{s.one.FirePower, s.two.FirePower}, [2]int32{2, 1})
	equal(t, "who is told of the second", s.all(PickedUp)[1].Seat, 1)
}

func TestAnUpgradeThatWouldDoNoGoodIsLeft(t *testing.T) {
	draw(t, "@]pq.", "armour: 5", "fire power: 5", "fire speed: 5").walk(">>>>").shows(".]pq@")
}

func TestHandsLurkInWallsAndSnatchAShieldAFirePowerOrAFireSpeed(t *testing.T) {
	for field, item := range map[string]tile.Tile{"armour": tile.Shield, "fire power": tile.FirePower, "fire speed": tile.FireSpeed} {
		s := draw(t, "@.Y", field+": 2").wait(2 * handsCycle)
		equal(t, "thefts at a distance", s.count(Snatched), 0)
		s.await("the hands to go in", func() bool { return s.Tile(xy(3, 1)) == tile.ReachingHands })
		s.await("the hands to go in", func() bool { return s.Tile(xy(3, 1)) == tile.Hands }).walk(">>")
		equal(t, "thefts while they are in", s.count(Snatched), 0)
		equal(t, "what was taken", tile.Tile(s.awaitEvent(Snatched).Value), item)
		equal(t, field, *s.one.upgrade(item), 1)
	}
	equal(t, "thefts from one with nothing", draw(t, "@Y").wait(2*handsCycle).count(Snatched), 0)
}

func TestAMovingWallCostsEnergyWhenItHitsACharacter(t *testing.T) {
	s := draw(t, "M..@.")
	equal(t, "the harm", s.awaitEvent(Hurt).Value, wallHarm)
	s.shows("..M@.").wait(2 * wallStepTime).shows("M..@.")

	draw(t, "N#@ .## .##").wait(wallStepTime + 1).shows(".#@ .## M##")
}

func TestASlideCarriesACharacterToItsEnd(t *testing.T) {
	s := draw(t, `
		@>>v#
		###v#
		..<<#`).press(Step(right), Hold(up)).wait(10).press(Stop).wait(second)
	equal(t, "the end of the ride", s.one.At, xy(2, 3))
	equal(t, "after walking against it", s.walk(">").one.At, xy(2, 3))
}

func TestABoulderIsAWallThatCharactersCanPushAround(t *testing.T) {
	draw(t, "@O..#").walk(">>>").shows("..@O#")
	draw(t, "@OO..").walk(">").shows("@OO..")
	draw(t, "@O$..").walk(">").shows("@O$..")
	equal(t, "bites from behind it", draw(t, "@Or").wait(3*second).count(Hurt), 0)
}

func TestATransporterJumpsACharacterToItsLinkedTile(t *testing.T) {
	draw(t, "@1#2.", "1 -> 2").walk(">").shows(".J#@.").walk("><").shows(".J#@.")
	draw(t, "@1#2.", "1 <-> 2").walk(">").wait(second).shows(".J#@.").walk("><").shows(".@#J.")
}

func TestAPotionChangesEnergyForBetterOrWorse(t *testing.T) {
	var better, worse int32
	for seed := range uint64(40) {
		s := draw(t, "@!", "energy: 10")
		s.rand = sim.NewRand(seed)
		change := s.walk(">").one.Energy - 10
		within(t, "the change, which never kills", change, -9, potionMost)
		equal(t, "the change reported", s.all(Drank)[0].Value, change)
		better, worse = better+min(max(change, 0), 1), worse+min(max(-change, 0), 1)
	}
	within(t, "good potions in 40", better, 15, 32)
	equal(t, "bad ones", worse, 40-better)
}

func TestTheSwordKillsTheOgre(t *testing.T) {
	s := draw(t, `
		&.....
		@/..Z.
		......`)
	s.ogre.Health = swordWound
	s.ogre.begin(Dazed, 10*second)
	s.walk(">>")
	equal(t, "the status", s.Status().Outcome, sim.Won)
	equal(t, "its being finished", s.Status().Finished, true)
	equal(t, "the partner's score", s.two.Score, ogreScore+levelScore)
}

func TestAloneReturnChangesWhichCharacterIsSteered(t *testing.T) {
	draw(t, "@...&").solo().walk(">").press(Swap).walk("<").shows(".@.&.").press(Swap).walk("<").shows("@..&.")
	draw(t, "@...&").press(Swap).walk(">").shows(".@..&") // Not with two players.
}
