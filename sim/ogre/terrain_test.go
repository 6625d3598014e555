package ogre

import "testing"

func TestABoulderRidesASlideToItsEnd(t *testing.T) {
	draw(t, `
		@O>v
		###v
		###.`).walk(">").shows(`
		.@>v
		###v
		###O`)
	draw(t, "@O<..").walk(">").shows("@O<..")
}

func TestABoulderHeldUpOnASlideLeavesItWhole(t *testing.T) {
	s := draw(t, "@O>>&..").walk(">").shows(".@>O&..")
	s.walks("", ">>").walk(">").shows("..@O..&").walk(">").wait(second).shows("..>@O.&")
}

func TestABoulderOnARingOfSlidesComesToRest(t *testing.T) {
	s := draw(t, `
		@O>v
		##^<`).walk(">")
	equal(t, "pushes", s.count(Pushed), 1)
}

func TestABoulderPressesAChangerAndLeavesItWhole(t *testing.T) {
	s := draw(t, "@O(..#|").walk(">").shows(".@O..#-")
	s.walk(">").shows("..@O.#|").walk(">").shows("..(@O#|")
	draw(t, "@O>>{#:").walk(">").shows(".@>>O#~")
}

func TestABoulderFlattensAMonsterButNotThePartner(t *testing.T) {
	equal(t, "monsters left", len(draw(t, "@Ot.").walk(">").shows(".@O.").Monsters()), 0)
	draw(t, "@O&.").walk(">").shows("@O&.")
}

func TestAGateTurningOnSomeoneDoesNoHarmAndLetsThemOutTheNewWay(t *testing.T) {
	s := draw(t, `
		#.##&
		@-.#(`).walk(">").walks("", "v").walk("><").shows(`
		#.##.
		.@.#&`)
	equal(t, "energy", s.one.Energy, full)
	s.walk("^").shows(`
		#@##.
		.|.#&`)
}

func TestAGateTurnedTheWrongWayStopsMonstersAndShots(t *testing.T) {
	s := draw(t, "@|s").press(Face(right), HoldFire).wait(3 * second).shows("@|s")
	equal(t, "hits either way", s.count(Hurt)+s.count(Struck), 0)
}

func TestTwoOnChangersInOneTickTurnTheGatesTwice(t *testing.T) {
	draw(t, "@(&#|").walks(">", "<").shows(".@.#|")
}

func TestAMovingWallPinningSomeoneHurtsMoreAndBacksOff(t *testing.T) {
	s := draw(t, "M..@#")
	equal(t, "the harm", s.awaitEvent(Hurt).Value, pinnedHarm)
	s.wait(2 * wallStepTime).shows("M..@#")
}

func TestAMovingWallCrushesMonstersAndTurnsAtItems(t *testing.T) {
	s := draw(t, "Mt.$#@").wait(2*wallStepTime + 1).shows("..M$#@").wait(wallStepTime).shows(".M.$#@")
	equal(t, "the slain", s.count(Slain), 1)
}

func TestATransporterWhoseArrivalIsOccupied(t *testing.T) {
	t.Run("ByThePartnerSharesIt", func(t *testing.T) {
		s := draw(t, "@1#2&", "1 <-> 2")
		s.two.Body = standAt(xy(4, 1))
		equal(t, "the traveller", s.walk(">").one.At, xy(4, 1))
		equal(t, "the partner", s.two.At, xy(4, 1))
	})
	t.Run("ByAMonsterCrushesIt", func(t *testing.T) {
		s := draw(t, "@1#2.", "1 -> 2")
		s.addMonster(Troll, xy(4, 1), 0)
		equal(t, "the slain", s.walk(">").shows(".J#@.").count(Slain), 1)
	})
	t.Run("NeverByABoulder", func(t *testing.T) {
		draw(t, "@O2#1", "1 -> 2").walk(">").shows("@Oj#J")
	})
}

func TestBothReachingOneKeyInTheSameTickGetOneKey(t *testing.T) {
	s := draw(t, "@a&A").walks(">", "<")
	equal(t, "pick-ups", s.count(PickedUp), 1)
	equal(t, "keys", s.Keys(), 1)
	equal(t, "the score", s.Status().Score, keyScore)
}

func TestBothPushingOneBoulderInTheSameTickLeaveItWhereItIs(t *testing.T) {
	draw(t, ".@O&.").walks(">", "<").shows(".@O&.")
}

func TestASlideSweepsAMonsterFromItsEnd(t *testing.T) {
	draw(t, "@>>t#").walk(">").wait(second).shows(".>>@#")
}

func TestTheCharactersShareTheirKeys(t *testing.T) {
	draw(t, "a@#&A.").walks("<", ".>>").shows("@.#..&")
}

func TestAGateLetsCharactersThroughAlongOneAxisAndAChangerTurnsItAQuarter(t *testing.T) {
	const crossing = `
		#&#
		@-.
		(.#`
	draw(t, crossing).walks(">>", "vv").shows("#&# .-@ (.#")
	draw(t, crossing).walk("v^").walks(">>", "vv").shows("#.# @|. (&#")
}

func TestOneWhoHasGoneDownTheTrapDoorCanClimbBackUntilTheOtherFollows(t *testing.T) {
	s := stage(t, file("@X.&"), file("@&")).walk(">").wait(climbTime).shows(".X.&").walk("<").shows("@X.&")
	s.walks(">", "<<").wait(climbTime).walk("<")
	equal(t, "climbs", s.count(Climbed), 1)
}
