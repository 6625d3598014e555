package ogre

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
)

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

func TestARetryNeedsBothUnlessBothAreDeadOrThePartnerIsAway(t *testing.T) {
	s := drawNormal(t, "@&.X").press(Retry, Retry)
	equal(t, "retries when one asks", s.Retries(), 0)
	equal(t, "and when the other is too late", s.wait(voteTime).tick(0, Retry).Retries(), 0)
	equal(t, "when both ask", s.press(Retry).Retries(), 1)
	equal(t, "with both dead", s.kill(s.one).kill(s.two).wait(1).press(Retry).Retries(), 2)
	equal(t, "alone", s.solo().wait(1).press(Retry).Retries(), 3)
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

func TestTheLairRelentsAfterADefeatButNotAfterAnyRetry(t *testing.T) {
	s := drawNormal(t, "@t#&X")
	first := s.awaitEvent(Hurt).Value
	equal(t, "a blow after a retry", s.tick(Retry, Retry).awaitEvent(Hurt).Value, first)
	within(t, "after a defeat", s.kill(s.one).kill(s.two).wait(1).press(Retry).awaitEvent(Hurt).Value, 1, first-1)
}

func TestARetryDoesNotUndoADeath(t *testing.T) {
	s := drawNormal(t, "@X&")
	card, _ := s.kill(s.two).wait(2).tick(Retry, Retry).wait(1).walks(">", "<").Card()
	equal(t, "nobody died", card.Unbeaten, false)
	equal(t, "the life bonuses", card.LifeBonus, [sim.MaxSeats]int32{s.rules.points.life, 0})
	card, _ = s.await("the next level", func() bool { return s.number == 2 }).Card()
	equal(t, "nobody died on the next level", card.Unbeaten, true)

	s = drawNormal(t, "@/......... &.......... ........... .......Z... ........... ...........")
	s.walk(">").await("the duel", func() bool { return s.duel != nil })
	card, _ = s.kill(s.two).wait(2).tick(Retry, Retry).Card()
	equal(t, "nobody died, after a retry of the duel", card.Unbeaten, false)
}

func TestARunHasNoRetry(t *testing.T) {
	s := deep(t, Warden, Witch, "@.&")
	s.kill(s.one).wait(1).kill(s.two).wait(1).tick(Retry, Retry)
	status := s.Status()
	equal(t, "the run is over", status.Outcome == sim.Lost && status.Finished, true)
	equal(t, "the fate", s.Fate(), "fell to a rat on floor 1")
}

func TestARetryAfterTheEndIsANewGame(t *testing.T) {
	s := draw(t, "@$X&").walks(">>", "<")
	equal(t, "the outcome", s.Status().Outcome, sim.Won)
	equal(t, "the status", s.press(Retry).Status(), sim.Status{Level: 1, Elapsed: 1})
}
