package ogre

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
)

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

func TestOnHardTheCrossesRunOut(t *testing.T) {
	for difficulty, want := range map[string]Phase{"normal": Exploring, "hard": Defeated} {
		s := drawAt(t, difficulty, "@.#&.X")
		s.kill(s.two).awaitEvent(CrossAppeared)
		equal(t, "the first revival", s.walk("><").two.State, Alive)
		equal(t, "the phase on "+difficulty, s.kill(s.two).wait(mournTime+second).Phase(), want)
	}
}

func TestOnHardACrossThatIsOutOfReachIsBroughtNearAndUsedUp(t *testing.T) {
	s := drawAt(t, "hard", "@.#&#+")
	s.mercies = s.rules.mercies
	s.kill(s.two).awaitEvent(CrossAppeared)
	equal(t, "the revival", s.walk("><").two.State, Alive)
	equal(t, "the phase after another death", s.kill(s.two).wait(mournTime+second).Phase(), Defeated)
}

const arenaFloor = "@.......... ........... ........... .....Z..... ........... .....&..... ..........."

func TestOneWhoIsDeadWhenAGuardianFallsSharesTheSurvivorsEnergy(t *testing.T) {
	s := deep(t, Warden, Witch, arenaFloor, "guardian: crab")
	s.one.Energy = 20
	s.kill(s.two).wound(s.one, OgreHealth)
	s.await("the next floor", func() bool { return s.phase == Choosing })
	equal(t, "their energies", [...]int32{s.one.Energy, s.two.Energy}, [...]int32{10 + guardianEnergy, 10 + guardianEnergy})
}

func TestOnHardALevelIsNotLostWhileItHasACrossOrAFightToWin(t *testing.T) {
	for _, l := range []sim.Level{file("&@..=.+"), file("&@a.A.+"), file("&@.(|.+"), floorFile(arenaFloor, "guardian: crab")} {
		g := start(t, sim.Setup{Version: 2, Difficulty: "hard", Levels: []sim.Level{l}})
		s := &scene{Game: g, t: t}
		g.mercies, g.chars[0].Grace = 1, 10*second
		equal(t, "the phase on\n"+l.Text, s.kill(&g.chars[1]).wait(mournTime+second).Phase(), Exploring)
	}
}

func TestAGraveIsNeverUnderAGuardian(t *testing.T) {
	s := deep(t, Warden, Witch, arenaFloor, "guardian: mother")
	s.one.Grace = 10 * second
	equal(t, "the cross is under her", s.ogre.Covers(s.kill(s.two).awaitEvent(CrossAppeared).At), false)
}

func TestAFallenHeroIsRaisedFromBesideThemAtThePriceOfHalf(t *testing.T) {
	s := deep(t, Warden, Witch, "@....&")
	s.kill(s.two).awaitEvent(CrossAppeared)
	s.shows("@...+.").walk(">>>>")
	equal(t, "the energies", [...]int32{s.one.Energy, s.two.Energy}, [...]int32{full / 2, full / 2})
}
