package ogre

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
)

func TestTheCardGivesAMedalForEachFeatBeyondTheFirst(t *testing.T) {
	finish := func(s *scene) sim.Medal { return s.walks(">", "<").Cleared().Medal }
	equal(t, "with all three", finish(drawNormal(t, "@X&")), sim.Gold)
	equal(t, "with a generator left", finish(drawNormal(t, "@X&#R")), sim.Silver)
	equal(t, "and over par", finish(drawNormal(t, "@X&#R", "; par: 2")), sim.Bronze)
}

func TestTheScoreRewardsTimeAndStayingUnhurt(t *testing.T) {
	s := drawNormal(t, "@X&", "; par: 10").wait(12*second - int32(sim.One/walkSpeed) - 1)
	s.two.tally.harm = s.rules.points.lifeHarm / 2
	card, _ := s.tick(Step(right), Step(left)).wait(strideTime).Card()
	equal(t, "the time bonus at one and a half times par", card.TimeBonus, s.rules.points.time/2)
	equal(t, "the life bonuses", card.LifeBonus, [sim.MaxSeats]int32{s.rules.points.life, s.rules.points.life / 2})
	equal(t, "the points", s.one.Score, s.rules.points.level+card.TimeBonus+card.LifeBonus[0])
}

func TestEasyJudgesTheBonusesMoreFinelyButNotTheMedal(t *testing.T) {
	g := start(t, sim.Setup{Version: version, Difficulty: "easy", Levels: []sim.Level{file("@X&", "; par: 100")}})
	g.clock, g.chars[0].tally.harm, g.chars[1].tally.harm = 70*second, 25, 1000
	card, _ := g.Card()
	equal(t, "the time bonus at seven tenths of par", card.TimeBonus, 1500)
	equal(t, "the life bonuses", card.LifeBonus, [sim.MaxSeats]int32{600, 100})
	g.clock = 100 * second
	card, _ = g.Card()
	equal(t, "the medal on par", card.Medal(), sim.Gold)
}

func TestTheCardStaysUntilBothAreReady(t *testing.T) {
	s := drawNormal(t, "@X&").walks(">", "<")
	equal(t, "the level with one ready", s.press(Ready).wait(5*second).number, 1)
	equal(t, "with both", s.tick(0, Ready).number, 2)
}

func TestParIsLongerOnlyForTheTimePlayedAlone(t *testing.T) {
	for alone, want := range map[int32]sim.Tick{0: 100, 1: 100, 50: 115, 100: 130} {
		s := drawNormal(t, "@X&", "; par: 100")
		s.clock = 0
		card, _ := s.wait((100 - alone) * second).solo().wait(alone * second).Card()
		equal(t, "par", card.Par, want*second)
	}
}
