package ogre

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
)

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

func TestAPlayerWhoLeavesLetsGoOfTheirKeys(t *testing.T) {
	draw(t, "@#&....").tick(sim.Idle, Hold(right)).solo().wait(second).shows("@#.&...")
}

func TestYouCanKeepYourFacingAndSoRetreatFiring(t *testing.T) {
	s := drawNormal(t, "....@t").press(Face(right), KeepFacing, HoldFire, Hold(left)).wait(3 * second).shows("@.....")
	equal(t, "bites", s.count(Hurt), 0)
	equal(t, "the facing once freed", s.press(FreeFacing, Step(up)).one.Facing, up)
}

func TestTwoHeldDirectionsGoDiagonallyAndSlideAlongAWall(t *testing.T) {
	s := drawNormal(t, `
		#####.#
		#####.#
		.......
		.......
		@......`).press(HoldBoth(right, up))
	equal(t, "the first step", s.one.At, xy(2, 4))
	equal(t, "the end, in at the opening", s.wait(2*second).one.At, xy(6, 1))
}

func TestADiagonalNeverSlipsBetweenTwoWallsOrPastAGate(t *testing.T) {
	drawNormal(t, "#.$ @##").press(HoldBoth(up, right)).wait(second).shows("#.$ @##")
	drawNormal(t, "#.. @|.").press(HoldBoth(up, right)).wait(second).shows("#.. @|.")
}

func TestALatchedWalkStopsInAGateAndOnAChanger(t *testing.T) {
	s := drawNormal(t, "@.-.{..").press(Latch(right)).wait(second).shows("..@.{..")
	s.press(Latch(right)).wait(second).shows("..-.@..")
	drawNormal(t, "@.-.{..").press(Hold(right)).wait(second).shows("..-.{.@")
}
