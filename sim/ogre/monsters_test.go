package ogre

import (
	"fmt"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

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
	equal(t, "health", s.Monsters()[0].health, 37)
	equal(t, "harm", s.awaitEvent(Hurt).Value, 29)
}

func TestAMonsterBitesOneWhoTurnsTheirBackOnIt(t *testing.T) {
	s := drawNormal(t, "....@t")
	s.monsters[0].Awake = true
	equal(t, "bites", s.walk("<").count(Hurt), 1)
}

func TestAGeneratorLeavesFoodAndItsBroodPaysOnlyUpToABound(t *testing.T) {
	s := drawNormal(t, "#R### @....").press(Face(right), FireOn).wait(60 * second)
	within(t, "rats slain", s.count(Slain), 20, 1000)
	equal(t, "the score", s.one.Score, 3*3)
	s.press(Step(right), Face(up)).awaitEvent(Destroyed)
	equal(t, "what is left", s.Tile(xy(2, 1)), tile.Food)
}

func TestADiagonalStepDoesNotEscapeAPartingBite(t *testing.T) {
	for _, in := range []sim.Input{Hold(right), HoldBoth(right, up)} {
		s := drawNormal(t, "...... ...... t@.... ......")
		s.monsters[0].Awake, s.monsters[0].rest = true, breeds[Troll].warning
		equal(t, "bites", s.press(in).count(Hurt), 1)
	}
}

func TestAShieldStopsShotsFromTheFrontOnly(t *testing.T) {
	s := deep(t, Thief, Thief, "@...n.....&").pinned()
	s.faceFoe(&s.monsters[0])
	harm := s.sturdy()
	s.tick(Face(right), Face(left)).press(Fire).wait(second)
	equal(t, "harm from the front", harm(), 0)
	s.tick(sim.Idle, Fire).wait(second)
	equal(t, "harm from behind", harm(), callings[Thief].harm)
}

func TestAStranglerHoldsOneUntilTheOtherShootsIt(t *testing.T) {
	s := deep(t, Thief, Thief, "@...u,,,,,,,&")
	s.await("the warning", func() bool { return s.Threatened(s.one.At) })
	equal(t, "seized at the warning", s.one.Seized, 0)
	s.awaitEvent(Caught)
	s.press(Step(right), Fire, Ability).wait(2 * second)
	equal(t, "what the captive did", s.one.At.X+s.count(Fired)+s.count(AbilityUsed), 1)
	s.tick(sim.Idle, Face(left)).tick(sim.Idle, Fire).wait(second / 2)
	equal(t, "times freed", s.count(Freed), 1)
}

func TestAMenderHealsTheRest(t *testing.T) {
	s := deep(t, Thief, Thief, "@,,,,,,,t.m")
	s.monsters[0].health, s.monsters[1].Awake = 1, true
	s.wait(5 * second)
	equal(t, "the troll's health", s.monsters[0].health, s.vigour(Troll)*mendPercent/100)
}

func TestASlimeSplitsInTwo(t *testing.T) {
	s := deep(t, Gunner, Gunner, "..... @..y. .....").pinned().press(Face(right), HoldFire)
	s.awaitEvent(Slain)
	equal(t, "what is left", fmt.Sprint(s.monsters[0].Kind, s.monsters[1].Kind), fmt.Sprint(Droplet, Droplet))
}
