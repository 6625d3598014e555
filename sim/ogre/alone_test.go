package ogre

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
)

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

func TestASwapEndsFollowingAndTheIdleOneDefendsItself(t *testing.T) {
	s := drawNormal(t, "@#&...r").solo().press(Follow, Swap)
	equal(t, "following", s.Following(), false)
	equal(t, "rats slain", s.press(Swap).wait(2*second).count(Slain), 1)
}

func TestTheIdleOneAnswersASpitterFromAsFarAsItSpits(t *testing.T) {
	s := drawNormal(t, "@#&"+floor(spitRange-1)+"s").solo().pinned()
	equal(t, "spitters slain", s.wait(3*second).count(Slain), 1)
}

func TestALonePlayersIdleHeroStepsOffMarkedGround(t *testing.T) {
	s := deep(t, Warden, Warden, "@.....&...").solo().wait(1)
	s.lob(xy(1, 1), s.two, byLobber)
	equal(t, "blows", s.wait(2*lobFuse).count(Hurt), 0)
}
