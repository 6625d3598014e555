package main

import (
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

func equal[T comparable](tb testing.TB, what string, got, want T) {
	tb.Helper()
	if got != want {
		tb.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func within(tb testing.TB, what string, got, least, most int32) {
	tb.Helper()
	if got < least || got > most {
		tb.Errorf("%s: got %d, want %d to %d", what, got, least, most)
	}
}

func heavy(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("plays whole campaigns")
	}
	t.Parallel()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func campaign() sim.Setup {
	return sim.Setup{Version: ogre.Rules().Version, Seed: 1, Levels: ogre.Rules().Levels.Builtin()}
}

func play(t *testing.T, setup sim.Setup, name string, seeds uint64) outings {
	t.Helper()
	p, err := findPlayer(name)
	must(t, err)
	all, err := goOutOften(setup, p, seeds)
	must(t, err)
	return all
}

// These are a slice of what the campaign report prints.
func TestThePerfectBotWinsOnEveryDifficulty(t *testing.T) {
	heavy(t)
	setup := campaign()
	for _, setup.Difficulty = range ogre.Difficulties() {
		two, one := play(t, setup, "perfect", 1)[0], play(t, setup, "perfect-alone", 1)[0]
		equal(t, "two winning with no retry on "+setup.Difficulty, two.won() && two.stops() == 0, true)
		equal(t, "one winning on "+setup.Difficulty, one.won(), true)
	}
}

func TestEasyIsKindToNovicesAndStillRewardsGoodPlay(t *testing.T) {
	heavy(t)
	setup := campaign()
	setup.Difficulty = "easy"
	o := play(t, setup, "novice", 1)[0]
	equal(t, "winning with no retry", o.won() && o.stops() == 0, true)
	for _, better := range [...]string{"average", "perfect"} {
		worse := o.score()
		o = play(t, setup, better, 1)[0]
		within(t, "the percentage by which the "+better+" pair leads", 100*o.score()/worse-100, 10, 100)
	}
}

func TestNormalIsTenseAndRewardsGoodPlay(t *testing.T) {
	heavy(t)
	const seeds = 2
	games := map[string]outings{}
	for _, name := range [...]string{"perfect", "average", "novice", "runner"} {
		games[name] = play(t, campaign(), name, seeds)
	}
	score := func(name string) float64 { return games[name].mean(outing.score) }
	// Two seeds are enough for the order, but not for the size of the gaps.
	equal(t, "perfect outscoring average", score("perfect") > score("average"), true)
	equal(t, "average outscoring novice", score("average") > score("novice"), true)
	equal(t, "average outscoring a runner", score("average") > score("runner"), true)
	equal(t, "a runner dying three times as often", games["runner"].mean(outing.deaths) >= 3*games["average"].mean(outing.deaths), true)
	equal(t, "wins for novices", games["novice"].count(outing.won), seeds)

	pairs := games["average"]
	equal(t, "games tense in each third", [...]int32{pairs.tense(1, 6), pairs.tense(7, 12), pairs.tense(13, 17)}, [...]int32{seeds, seeds, seeds})
	for level := range campaign().Levels {
		s, _ := pairs.stays(level)
		within(t, "the percentage spent waiting in "+s.name, int32(s.waiting(0)+s.waiting(1))/2, 0, 20)
	}
}

// One seat's share takes more seeds to settle, so these are only the levels that part the two.
func TestNeitherSeatIsLeftWaiting(t *testing.T) {
	heavy(t)
	for _, number := range [...]int{6, 8, 10, 15, 17} {
		setup := campaign()
		setup.Levels = setup.Levels[number-1 : number]
		s, _ := play(t, setup, "average", 8).stays(0)
		within(t, "the percentage spent waiting in "+s.name, int32(max(s.waiting(0), s.waiting(1))), 0, 20)
	}
}

func TestBotsFinishRunsWithoutGettingStuck(t *testing.T) {
	runs := sample{first: 1, count: 4}.runs()
	for i, name := range []string{"perfect", "perfect-alone", "average-four", "novice-three"} {
		p, err := findPlayer(name)
		must(t, err)
		runs[i].Difficulty = "easy"
		d, err := goDown(ogre.DeepsRules(), runs[i], p)
		must(t, err)
		if deeds := d.game.Annals().Deeds[0]; !d.won() && strings.HasPrefix(name, "perfect") || d.stuck || deeds.Abilities == 0 || len(deeds.Boons) < d.game.Level().Number-1 {
			t.Errorf("%s, with %d abilities used and %d boons: %v", name, deeds.Abilities, len(deeds.Boons), d)
		}
	}
}

// On this run's second floor, a sentry covers the only way out of a rare room.
func TestAPairThatASentryKeepsDrivingBackGoesThroughInTheEnd(t *testing.T) {
	p, err := findPlayer("average")
	must(t, err)
	p.taste = tastes["build"]
	setup := at(sample{first: 133, count: 1}.runs()[0], "easy")
	setup.Levels = setup.Levels[:2]
	d, err := goDown(ogre.DeepsRules(), setup, p)
	if must(t, err); d.stuck {
		t.Error(d)
	}
}
