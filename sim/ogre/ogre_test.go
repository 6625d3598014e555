package ogre

import (
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

// arena is a hall of 30 by 11 with the ogre awake at 15,6 and after the first
// character, who has the sword.
func arena(t *testing.T, x1, y1, x2, y2 int32) *scene {
	t.Helper()
	rows := strings.Repeat(floor(30)+"\n", 4)
	s := draw(t, "@&/"+floor(27)+"\n"+rows+floor(14)+"Z"+floor(15)+"\n"+rows+floor(30))
	s.one.Body, s.two.Body, s.one.HasSword = standAt(xy(x1, y1)), standAt(xy(x2, y2)), true
	s.ogre.begin(Stalking, stalkTime)
	return s
}

func TestWithNoSwordTheOgreHuntsFromAfarAndNothingHurtsHim(t *testing.T) {
	hall := floor(30) + " @" + floor(27) + "Z. " + floor(30)
	s := draw(t, hall).press(Face(right), HoldFire)
	s.two.State = Below
	s.awaitEvent(Hurt)
	within(t, "arrows that bounced", s.count(OgreUnhurt), 1, 100)
	equal(t, "his health", s.ogre.Health, OgreHealth)
}

func TestWithASwordToFetchHeSleepsUntilSomeoneComesNear(t *testing.T) {
	s := draw(t, "&/"+floor(28)+" @"+floor(27)+"Z. "+floor(30)).wait(5 * second)
	equal(t, "his action", s.ogre.Action, Sleeping)
	equal(t, "and later", s.press(Hold(right)).wait(2*second+10).ogre.Action, Stalking)
}

func TestTheOgreIsTooBigForAHoleAndCannotCorkIt(t *testing.T) {
	s := draw(t, `
		#.....#
		@...Z.#
		#.....#`)
	s.two.State = Below
	s.await("his daze", func() bool { return s.ogre.Action == Dazed && s.ogre.At == xy(3, 2) })
	equal(t, "the place", s.press(Hold(right)).wait(windedTime-1).one.At, xy(6, 2))
}

func TestTheOgreBreaksThroughBlocks(t *testing.T) {
	s := draw(t, `
		....=.....
		@...=...Z.
		....=.....`)
	s.two.State = Below
	s.awaitEvent(Destroyed)
	equal(t, "blocks broken", s.count(Destroyed), 3)
}

func TestTheOgrePawsThenChargesAndIsDazedByTheWall(t *testing.T) {
	s := arena(t, 5, 6, 30, 1)
	equal(t, "the warning", Action(s.awaitEvent(OgreRoared).Value), Pawing)
	equal(t, "the threat", [2]bool{s.Threatened(xy(5, 7)), s.Threatened(xy(5, 8))}, [2]bool{true, false})
	s.walk("vvv")
	equal(t, "where he stopped", s.awaitEvent(OgreCrashed).At, xy(2, 6))
	equal(t, "his action", s.ogre.Action, Dazed)
	equal(t, "energy after a dodge", s.one.Energy, full)

	equal(t, "the harm without one", arena(t, 5, 6, 30, 1).awaitEvent(Hurt).Value, chargeHarm)
}

func TestTheOgreRearsThenStompsAllRoundHim(t *testing.T) {
	s := arena(t, 18, 6, 15, 10)
	equal(t, "the warning", Action(s.awaitEvent(OgreRoared).Value), Rearing)
	s.walk(">>").awaitEvent(OgreCrashed)
	equal(t, "energy, of one who ran and one who stayed", [2]int32{s.one.Energy, s.two.Energy}, [2]int32{full, full - stompHarm})
}

func TestTheOgreThrowsRocksAtOneWhomHeCannotCatch(t *testing.T) {
	s := arena(t, 5, 1, 30, 1)
	s.ogre.Timer = throwAfter
	equal(t, "the warning", Action(s.awaitEvent(OgreRoared).Value), Hefting)
	equal(t, "rocks", len(s.wait(warningTime).Shots()), 3)
	equal(t, "his next quarry", s.ogre.Quarry, 1)
}

func TestTheSwordStrikesOnContactButHeParriesUnlessDazed(t *testing.T) {
	s := arena(t, 17, 6, 30, 1).wait(1)
	equal(t, "parries", s.count(OgreParried), 1)
	equal(t, "his health", s.ogre.Health, OgreHealth)
	s.awaitEvent(OgreCrashed)
	equal(t, "his health in a daze", s.wait(swordRest/3).ogre.Health, OgreHealth-swordWound)
}

func TestOneDrawsTheOgreOffWithArrowsAndTheOtherStrikesHisBack(t *testing.T) {
	s := arena(t, 17, 6, 10, 6)
	s.tick(0, Face(right)).tick(0, HoldFire)
	s.ogre.begin(Hefting, 10*second)
	equal(t, "whom he turned on", s.awaitEvent(OgreTaunted).Seat, 1)
	equal(t, "the wound", s.awaitEvent(OgreWounded).Value, backstabWounds)
	equal(t, "his quarry while he bears a grudge", s.wait(grudgeTime-1).ogre.Quarry, 0)
	equal(t, "taunts", s.count(OgreTaunted), 1)
	equal(t, "the next wound", s.awaitEvent(OgreWounded).Value, backstabWounds)
}

func TestTheSwordBearersShotsDrawTheOgreOnlyInVersion1(t *testing.T) {
	for taunts, rules := range [...]ruleset{secondRules()[1], firstRules()} {
		s := arena(t, 10, 6, 30, 1)
		s.rules, s.ogre.Quarry = &rules, 1
		s.ogre.begin(Hefting, 10*second)
		equal(t, "taunts", s.press(Face(right), HoldFire).wait(2*second).count(OgreTaunted), int32(taunts))
	}
}

func TestAnEnragedOgreShakesRatsLoose(t *testing.T) {
	s := arena(t, 18, 6, 30, 1)
	s.ogre.Health = OgreHealth / 2
	s.awaitEvent(OgreCrashed)
	within(t, "rats", int32(len(s.Monsters())), 1, rageRats)
}

func TestTheSwordPassesToTheSurvivor(t *testing.T) {
	s := arena(t, 1, 1, 30, 1)
	equal(t, "the partner's having it", s.kill(s.one).two.HasSword, true)
}

func TestTheCrabIsHurtFromBehindAndNotFromTheFront(t *testing.T) {
	s := deep(t, Gunner, Gunner, "............. @.....Z.....& .............", "guardian: crab")
	s.ogre.Facing = left
	s.ogre.begin(Hefting, 10*second)
	s.tick(Face(right), Face(left)).press(HoldFire).wait(2 * second)
	equal(t, "its health", s.ogre.Health, OgreHealth)
	s.tick(sim.Idle, HoldFire).wait(2 * second)
	equal(t, "it is wounded", s.ogre.Health < OgreHealth, true)
}
