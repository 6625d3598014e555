package ogre

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
)

func TestShotsHaveFixedPointPositionAndVelocity(t *testing.T) {
	s := draw(t, "@"+floor(20)).press(Face(right), Fire).wait(2)
	equal(t, "the velocity", s.Shots()[0].Velocity, Vector{X: shotSpeed})
	equal(t, "the position", s.Shots()[0].Position, Vector{X: sim.One + 3*shotSpeed, Y: sim.One})
	equal(t, "shots a second later", len(s.wait(second).Shots()), 0)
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

func TestTheCharactersAreNeverHurtByEachOthersShots(t *testing.T) {
	s := draw(t, "@.&.=").press(Face(right), HoldFire).wait(2 * second).shows("@.&..")
	equal(t, "energy", s.two.Energy, full)
}

func TestHoldingFireTurnsYouToAMonsterAtYourElbow(t *testing.T) {
	equal(t, "rats slain", drawNormal(t, "r...@").press(Face(right), HoldFire).wait(2*second).count(Slain), 1)
}
