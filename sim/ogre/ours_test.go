package ogre

import (
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

func floor(n int) string { return strings.Repeat(".", n) }

func TestACharacterWalksAboutEightTilesASecond(t *testing.T) {
	s := draw(t, "@"+floor(50)).press(Hold(right)).wait(5 * second)
	within(t, "tiles in five seconds", s.one.At.X-1, 39, 41)
	x, _ := s.wait(3).one.Position()
	equal(t, "its being between tiles", x > sim.Whole(s.one.From.X) && x < sim.Whole(s.one.At.X), true)
}

func TestASingleTileCanBeSteppedExactly(t *testing.T) {
	draw(t, "@...").press(Step(right)).wait(second).shows(".@..")
	draw(t, "@...").press(Hold(right)).wait(tapTime - 1).press(Stop).wait(second).shows(".@..")
	draw(t, "@...").press(Latch(right), Stop).wait(second).shows(".@..")
}

func TestShotsHaveFixedPointPositionAndVelocity(t *testing.T) {
	s := draw(t, "@"+floor(20)).press(Face(right), Fire).wait(2)
	equal(t, "the velocity", s.Shots()[0].Velocity, Vector{X: shotSpeed})
	equal(t, "the position", s.Shots()[0].Position, Vector{X: sim.One + 3*shotSpeed, Y: sim.One})
	equal(t, "shots a second later", len(s.wait(second).Shots()), 0)
}

func TestWalkingAtACornerOneTileOffSlidesRoundIt(t *testing.T) {
	draw(t, `
		@.##
		....`).press(Hold(right)).wait(second).shows(`
		..##
		...@`)
	draw(t, `
		@.##
		..##
		....`).press(Hold(right)).wait(second).shows(".@##")
	draw(t, `
		@.##
		#!..`).press(Hold(right)).wait(second).shows(".@##") // Never onto a potion.
}

func TestATurnPressedSlightlyEarlyIsTakenAtTheOpening(t *testing.T) {
	s := draw(t, `
		@.....
		####.#
		####.#`).press(Hold(right))
	s.await("the third tile", func() bool { return s.one.At.X == 3 }).press(Hold(down)).wait(second)
	equal(t, "the place", s.one.At, xy(5, 3))
}

func TestMonstersFindTheirWayRoundWalls(t *testing.T) {
	s := draw(t, `
		@#t
		.#.
		.#.
		...`)
	equal(t, "where the bite came from", s.awaitEvent(Hurt).From, xy(1, 2))
}

func TestFourKindsOfMonsterPlayDifferently(t *testing.T) {
	firstHit := func(drawing string) (ticks int32, s *scene) {
		s = draw(t, drawing)
		s.awaitEvent(Hurt)
		return s.clock - calmTime, s
	}
	rat, _ := firstHit("@.......r")
	troll, _ := firstHit("@.......t")
	equal(t, "a rat's being quicker than a troll", rat < troll, true)

	_, s := firstHit("@.......s")
	s.shows("@.......s")
	_, s = firstHit("@..###..w")
	s.shows("@..###...")

	for mark, want := range map[string]int32{"r": 1, "t": 6} {
		s = draw(t, "@"+mark).press(Face(right), HoldFire)
		s.awaitEvent(Slain)
		equal(t, "shots to kill "+mark, s.count(Fired), want)
	}
}

func TestMenaceMakesMonstersTougherAndFiercer(t *testing.T) {
	s := draw(t, "@t", "menace: 9")
	equal(t, "health", s.Monsters()[0].Health, 37)
	equal(t, "harm", s.awaitEvent(Hurt).Value, 29)
}

func TestShotsGoTheWayYouFaceAndYouCanTurnAndFireWithoutWalking(t *testing.T) {
	for d := range sim.Directions {
		s := draw(t, `
			..=..
			.....
			=.@.=
			.....
			..=..`).press(Face(d), Fire)
		equal(t, "the block struck", s.awaitEvent(Struck).At, xy(3, 3).Step(d).Step(d))
		equal(t, "the place", s.one.At, xy(3, 3))
	}
}

func TestFiringCanBeLeftOn(t *testing.T) {
	s := draw(t, "@..").press(AutoFire).wait(10*reloadTime - 1)
	equal(t, "shots", s.count(Fired), 10)
	equal(t, "shots once it is off", s.press(AutoFire).wait(second).count(Fired), 10)
}

func TestFireLeftOnTurnsToAMonsterAtTheElbow(t *testing.T) {
	draw(t, "r...@...").press(Face(right), AutoFire).wait(3 * second).shows("....@...")
}

func TestTappingFireIsNoFasterThanHoldingIt(t *testing.T) {
	s := draw(t, "@..")
	for range 10 * reloadTime {
		s.press(Fire)
	}
	equal(t, "shots", s.count(Fired), 10)
}

func TestLatchedWalkingStopsAfterOnePushOfABoulder(t *testing.T) {
	draw(t, "@.O....").press(Latch(right)).wait(3 * second).shows("..@O...")
	draw(t, "@.O....").press(Hold(right)).wait(3 * second).shows(".....@O")
}

func TestLatchedWalkingStopsBeforeAPotionATransporterOrATrapDoor(t *testing.T) {
	for mark, event := range map[string]sim.EventKind{"!": Drank, "1": Transported, "X": Descended} {
		s := draw(t, "@.."+mark+"#2#1", "1 -> 2")
		for range second { // The key repeats.
			s.press(Latch(right), sim.Idle)
		}
		equal(t, "the place before "+mark, s.one.At, xy(3, 1))
		equal(t, "events after a fresh press", s.wait(second/2).press(Latch(right)).wait(second).count(event), 1)
	}
}

func TestAPauseLetsGoOfHeldKeys(t *testing.T) {
	s := draw(t, "@.....").press(Hold(right), HoldFire, sim.Resume).wait(second).shows(".@....")
	equal(t, "shots", s.count(Fired), 1)
}

func TestTheCharactersPassThroughEachOther(t *testing.T) {
	draw(t, "@&.").walk(">>").shows(".&@")
}

func TestTheCharactersShareTheirKeys(t *testing.T) {
	draw(t, "a@#&A.").walks("<", ".>>").shows("@.#..&")
}

func TestTheCharactersAreNeverHurtByEachOthersShots(t *testing.T) {
	s := draw(t, "@.&.=").press(Face(right), HoldFire).wait(2 * second).shows("@.&..")
	equal(t, "energy", s.two.Energy, full)
}

func TestAGateLetsCharactersThroughAlongOneAxisAndAChangerTurnsItAQuarter(t *testing.T) {
	const crossing = `
		#&#
		@-.
		(.#`
	draw(t, crossing).walks(">>", "vv").shows("#&# .-@ (.#")
	draw(t, crossing).walk("v^").walks(">>", "vv").shows("#.# @|. (&#")
}

func TestACharacterWithNoEnergyIsDead(t *testing.T) {
	s := draw(t, "t@.#&+", "energy: 10")
	s.awaitEvent(Died)
	s.walk(">").press(Fire).wait(10 * second)
	equal(t, "the state", s.one.State, Dead)
	equal(t, "the place", s.one.At, xy(2, 1))
	equal(t, "shots", s.count(Fired), 0)
	equal(t, "the outcome", s.Status().Outcome, sim.Playing)

	s.walks("", ">").shows(".@.#.&") // The return clears a space.
}

func TestACrossTakenWithBothAliveIsKeptForLater(t *testing.T) {
	s := stage(t, file("@+X&"), file("@.&")).walks(">>", "..<").wait(interludeTime)
	equal(t, "crosses on the next level", s.Crosses(), 1)
	equal(t, "the state", s.kill(s.two).wait(mournTime).two.State, Alive)
	equal(t, "crosses left", s.Crosses(), 0)
}

func TestADeathPutsACrossWithinTheSurvivorsReachIfThereIsNone(t *testing.T) {
	s := draw(t, "@...|+&")
	s.kill(s.two).wait(mournTime).shows("@..+|+.").wait(5 * second).walk(">>>").shows("...@|+&")

	s = draw(t, "@...-+&")
	s.kill(s.two).wait(5 * second).shows("@...-+.")

	s = draw(t, "&@"+floor(crossRange)+"+")
	equal(t, "where, with one too far off", s.kill(s.two).awaitEvent(CrossAppeared).At, xy(2+crossDistance, 1))

	s = draw(t, "@#&")
	s.kill(s.two).wait(mournTime).shows("@#&") // With no floor to put one on.
}

func TestOneWhoHasGoneDownTheTrapDoorCanClimbBackUntilTheOtherFollows(t *testing.T) {
	s := stage(t, file("@X.&"), file("@&")).walk(">").wait(climbTime).shows(".X.&").walk("<").shows("@X.&")
	s.walks(">", "<<").wait(climbTime).walk("<")
	equal(t, "climbs", s.count(Climbed), 1)
}

func TestWithBothDeadOrStuckTheLevelCanBeRetried(t *testing.T) {
	s := draw(t, "@$O.&").walk(">>").shows("..@O&").tick(Retry, Retry).shows("@$O.&")
	equal(t, "the score", s.Status().Score, 0)
	equal(t, "retries when both ask at once", s.Retries(), 1)

	s.kill(s.one).kill(s.two).wait(10 * second)
	equal(t, "the outcome", s.Status().Outcome, sim.Lost)
	equal(t, "its being finished", s.Status().Finished, false)
	equal(t, "the outcome after a retry", s.press(Retry).shows("@$O.&").Status().Outcome, sim.Playing)
}

func TestARetryOrALaterStartGivesAtLeastTheStandardEnergyAndUpgrades(t *testing.T) {
	kit := func(c *Character) [4]int32 { return [...]int32{c.Energy, c.Armour, c.FirePower, c.FireSpeed} }
	levels := []sim.Level{file("@ppX&", "energy: 20", "fire power: 1"), file("@&", "energy: 90", "armour: 3", "fire power: 1")}
	s := stage(t, levels...).walks(">>>", "<").wait(interludeTime)
	equal(t, "what was brought down", kit(s.one), [...]int32{20, 0, 2, 0})
	equal(t, "after a retry", kit(s.press(Retry).one), [...]int32{90, 3, 2, 0})
	equal(t, "at a later start", kit(&start(t, sim.Setup{Levels: levels, Start: 2}).chars[0]), [...]int32{90, 3, 1, 0})
}

func TestTheIdleCharacterCanBeHurtAndThePlayerIsTold(t *testing.T) {
	equal(t, "who was hurt", draw(t, "@#&r").solo().awaitEvent(Hurt).Seat, 1)
}

func TestTheIdleCharacterDefendsItselfWithFireLeftOn(t *testing.T) {
	draw(t, "@#&.....r").solo().press(AutoFire).wait(3 * second).shows("@#&......")
}

func TestAFollowKeyHasTheIdleCharacterTrailTheActiveOne(t *testing.T) {
	s := draw(t, `
		&@...
		####.
		.....`).solo().press(Follow).walk(">>>vv<<").wait(second).shows(".....  ####. ..@.&")
	s.press(Follow).walk("<<").shows("..... ####. @...&")
}

func TestAFollowerRidesSlidesAndTransportersAndOpensDoors(t *testing.T) {
	draw(t, "&@>>.1#2....", "1 -> 2").solo().press(Follow).walk(">>>>>>").wait(3 * second).shows("..>>.J#j.&.@")
	draw(t, "&A..a@").solo().press(Follow).walk("<").wait(second).shows("..&.@.")
}

func TestAFollowerLeavesChangersAndPotionsAlone(t *testing.T) {
	draw(t, "&(...@").solo().press(Follow).wait(second).shows("&(...@")
	draw(t, "&!...@").solo().press(Follow).wait(second).shows("&!...@")
}

func TestAFollowerGoesDownTheTrapDoorToo(t *testing.T) {
	equal(t, "the outcome", draw(t, "&...@X").solo().press(Follow).walk(">").wait(2*second).Status().Outcome, sim.Won)
}

func TestALonePlayerTakesOverTheOtherWhenTheirsLeavesPlay(t *testing.T) {
	draw(t, "@X..&").solo().walk("><").shows(".X.&.")
	s := draw(t, "@+..&").solo().wait(1)
	s.kill(s.one).wait(1).walk("<").shows(".+.&.")
}

func TestAPlayerWhoLeavesLetsGoOfTheirKeys(t *testing.T) {
	draw(t, "@#&....").tick(sim.Idle, Hold(right)).solo().wait(second).shows("@#.&...")
}

func TestTheMapShowsWhatHasBeenSeen(t *testing.T) {
	s, far := draw(t, "@"+floor(60)), xy(40, 1)
	equal(t, "seen at first", s.Seen(far), false)
	equal(t, "seen later", s.press(Hold(right)).wait(3*second).press(Hold(left)).wait(3*second).Seen(far), true)
}

func TestHitsPickUpsAndDeathsEachHaveAnEvent(t *testing.T) {
	s := draw(t, "@$t", "energy: 20").walk(">").press(Fire)
	s.awaitEvent(Died)
	equal(t, "the pick-up", s.all(PickedUp)[0], sim.Event{Kind: PickedUp, At: xy(2, 1), From: xy(2, 1), Value: int32(tile.Gem)})
	equal(t, "the shot", s.all(Struck)[0].At, xy(3, 1))
	equal(t, "the blow", s.all(Hurt)[0], sim.Event{Kind: Hurt, At: xy(2, 1), From: xy(3, 1), Value: breeds[Troll].harm})
}

func TestNothingThreatensTheStartForThreeSeconds(t *testing.T) {
	s := stage(t, file(`
		Ut*
		M@w
		RYs`, "armour: 1")).wait(3 * second)
	equal(t, "hits and thefts", s.count(Hurt)+s.count(Snatched), 0)
	s.awaitEvent(Hurt)
}
