package ogre

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// drawAt is draw for version 2, with the same level to follow.
func drawAt(t *testing.T, difficulty, drawing string, extras ...string) *scene {
	t.Helper()
	l := file(drawing, extras...)
	g := start(t, sim.Setup{Version: 2, Difficulty: difficulty, Seed: 1, Levels: []sim.Level{l, l}})
	g.clock = calmTime
	return &scene{Game: g, t: t, one: &g.chars[0], two: &g.chars[1]}
}

func drawNormal(t *testing.T, drawing string, extras ...string) *scene {
	t.Helper()
	return drawAt(t, "", drawing, extras...)
}

func TestVersion1IgnoresTheNewInputs(t *testing.T) {
	plain, pressed := draw(t, "... .@. ..."), draw(t, "... .@. ...")
	for in := GiveUp + 1; in <= lastDiagonal; in++ {
		plain.wait(1)
		pressed.press(in)
	}
	equal(t, "the checksum", sim.NewMachine(pressed.Game).Checksum(), sim.NewMachine(plain.Game).Checksum())
}

func TestYouCanKeepYourFacingAndSoRetreatFiring(t *testing.T) {
	s := drawNormal(t, "....@t").press(Face(right), KeepFacing, HoldFire, Hold(left)).wait(3 * second).shows("@.....")
	equal(t, "bites", s.count(Hurt), 0)
	equal(t, "the facing once freed", s.press(FreeFacing, Step(up)).one.Facing, up)
}

func TestAMonsterBitesOneWhoTurnsTheirBackOnIt(t *testing.T) {
	s := drawNormal(t, "....@t")
	s.monsters[0].Awake = true
	equal(t, "bites", s.walk("<").count(Hurt), 1)
}

func TestHoldingFireTurnsYouToAMonsterAtYourElbow(t *testing.T) {
	equal(t, "rats slain", drawNormal(t, "r...@").press(Face(right), HoldFire).wait(2*second).count(Slain), 1)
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

func TestASwapEndsFollowingAndTheIdleOneDefendsItself(t *testing.T) {
	s := drawNormal(t, "@#&...r").solo().press(Follow, Swap)
	equal(t, "following", s.Following(), false)
	equal(t, "rats slain", s.press(Swap).wait(2*second).count(Slain), 1)
}

func TestTheIdleOneAnswersASpitterFromAsFarAsItSpits(t *testing.T) {
	s := drawNormal(t, "@#&"+floor(spitRange-1)+"s").solo().pinned()
	equal(t, "spitters slain", s.wait(3*second).count(Slain), 1)
}

func TestARetryNeedsBothUnlessBothAreDeadOrThePartnerIsAway(t *testing.T) {
	s := drawNormal(t, "@&.X").press(Retry, Retry)
	equal(t, "retries when one asks", s.Retries(), 0)
	equal(t, "and when the other is too late", s.wait(voteTime).tick(0, Retry).Retries(), 0)
	equal(t, "when both ask", s.press(Retry).Retries(), 1)
	equal(t, "with both dead", s.kill(s.one).kill(s.two).wait(1).press(Retry).Retries(), 2)
	equal(t, "alone", s.solo().wait(1).press(Retry).Retries(), 3)
}

func TestNeitherDyingNorRetryingIsAWayToHeal(t *testing.T) {
	s := drawNormal(t, "@+&.X")
	s.one.Energy, s.two.Energy = 61, 5
	s.kill(s.two).walk(">")
	equal(t, "the energy after a revival", [...]int32{s.one.Energy, s.two.Energy}, [...]int32{31, 30})

	s.walks(">>>", ">>").awaitEvent(LevelBegan)
	rested := s.one.Energy
	equal(t, "the energy that a retry gives", s.tick(Retry, Retry).one.Energy, rested)
	equal(t, "retries", s.wait(1).tick(Retry, Retry).Retries(), 1)
	equal(t, "and the energy", s.one.Energy, rested)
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

func TestEachDifficultyHurtsMoreThanTheLast(t *testing.T) {
	last := int32(0)
	for _, difficulty := range Difficulties() {
		harm := drawAt(t, difficulty, "@t").awaitEvent(Hurt).Value
		within(t, "a troll's blow on "+difficulty, harm, last+1, MaxEnergy)
		last = harm
	}
}

func TestTheLairRelentsAfterADefeatButNotAfterAnyRetry(t *testing.T) {
	s := drawNormal(t, "@t#&X")
	first := s.awaitEvent(Hurt).Value
	equal(t, "a blow after a retry", s.tick(Retry, Retry).awaitEvent(Hurt).Value, first)
	within(t, "after a defeat", s.kill(s.one).kill(s.two).wait(1).press(Retry).awaitEvent(Hurt).Value, 1, first-1)
}

func TestAGeneratorLeavesFoodAndItsBroodPaysOnlyUpToABound(t *testing.T) {
	s := drawNormal(t, "#R### @....").press(Face(right), FireOn).wait(60 * second)
	within(t, "rats slain", s.count(Slain), 20, 1000)
	equal(t, "the score", s.one.Score, 3*3)
	s.press(Step(right), Face(up)).awaitEvent(Destroyed)
	equal(t, "what is left", s.Tile(xy(2, 1)), tile.Food)
}

func TestAPingSaysWhatItsPlaceSuggests(t *testing.T) {
	for drawing, want := range map[string]Mark{
		"@....":       {Call: Here, At: xy(1, 1)},
		"@...%":       {Call: Look, At: xy(5, 1)},
		"@.#.%":       {Call: Here, At: xy(1, 1)},
		"@.... ...(.": {Call: Press, At: xy(4, 2)},
		"@|#(..&.(X":  {Call: Press, At: xy(9, 1)},
		"@t..%":       {Call: Help, At: xy(1, 1)},
	} {
		s := drawNormal(t, drawing).press(Face(right), Ping)
		got, _ := s.Mark(0)
		equal(t, drawing, Mark{Call: got.Call, At: got.At}, want)
		got, _ = s.press(Ping).Mark(0)
		equal(t, "a second ping", got.Call, Help)
		_, lasts := s.wait(markTime).Mark(0)
		equal(t, "its lasting", lasts, false)
	}
}

func TestTheBotPressesWhatIsPingedOnceAndAgreesToARetry(t *testing.T) {
	s := drawNormal(t, "@|#(.....&#X")
	p := partnered{s, NewBot(1, 1), 1, s.one, s.two}
	p.do(Face(right), 1).do(Ping, markTime)
	equal(t, "turns of the gate", s.count(GatesTurned), 1)
	equal(t, "retries", p.do(Retry, 3).Retries(), 1)
}

func TestTheCardGivesAMedalForEachFeatBeyondTheFirst(t *testing.T) {
	finish := func(s *scene) sim.Medal { return s.walks(">", "<").Cleared().Medal }
	equal(t, "with all three", finish(drawNormal(t, "@X&")), sim.Gold)
	equal(t, "with a generator left", finish(drawNormal(t, "@X&#R")), sim.Silver)
	equal(t, "and over par", finish(drawNormal(t, "@X&#R", "; par: 2")), sim.Bronze)
}

func TestTheScoreRewardsTimeAndStayingUnhurt(t *testing.T) {
	s := drawNormal(t, "@X&", "; par: 10").wait(12*second - int32(sim.One/walkSpeed) - 1)
	s.two.tally.Harm = s.rules.points.lifeHarm / 2
	card, _ := s.tick(Step(right), Step(left)).wait(strideTime).Card()
	equal(t, "the time bonus at one and a half times par", card.TimeBonus, s.rules.points.time/2)
	equal(t, "the life bonuses", card.LifeBonus, [...]int32{s.rules.points.life, s.rules.points.life / 2})
	equal(t, "the points", s.one.Score, s.rules.points.level+card.TimeBonus+card.LifeBonus[0])
}

func TestEasyJudgesTheBonusesMoreFinelyButNotTheMedal(t *testing.T) {
	g := start(t, sim.Setup{Version: version, Difficulty: "easy", Levels: []sim.Level{file("@X&", "; par: 100")}})
	g.clock, g.chars[0].tally.Harm, g.chars[1].tally.Harm = 70*second, 25, 1000
	card, _ := g.Card()
	equal(t, "the time bonus at seven tenths of par", card.TimeBonus, 1500)
	equal(t, "the life bonuses", card.LifeBonus, [...]int32{600, 100})
	g.clock = 100 * second
	card, _ = g.Card()
	equal(t, "the medal on par", card.Medal(), sim.Gold)
}

func TestTheCardStaysUntilBothAreReady(t *testing.T) {
	s := drawNormal(t, "@X&").walks(">", "<")
	equal(t, "the level with one ready", s.press(Ready).wait(5*second).number, 1)
	equal(t, "with both", s.tick(0, Ready).number, 2)
}

func TestARetryOfTheLastLevelBeginsAtTheFight(t *testing.T) {
	hall := floor(30)
	s := drawNormal(t, "@/"+floor(28)+" &"+floor(27)+"Z. "+hall).press(Hold(right))
	s.awaitEvent(DuelBegan)
	at := s.one.At
	s.wait(second).kill(s.one).kill(s.two).wait(1).press(Retry)
	equal(t, "the place, and the sword", s.one.At == at && s.one.HasSword && s.bothAlive(), true)
	equal(t, "deaths", s.Status().Deaths, 2)
	equal(t, "the place after a retry straight away", s.wait(1).tick(Retry, Retry).one.At, xy(1, 1))
}
