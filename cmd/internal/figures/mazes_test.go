package main

import (
	"fmt"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
)

func mustTally(t *testing.T, rules sim.Rules, d monsta.Difficulty, seeds uint64, makers ...botMaker) mazeTally {
	t.Helper()
	tally, err := tallyMazes(rules, d.String(), seeds, makers...)
	if err != nil {
		t.Fatal(err)
	}
	return tally
}

// So few seeds can't tell neighbouring difficulties apart. The report can.
func TestTheBotWinsLessOftenAtEachSecondDifficulty(t *testing.T) {
	const seeds = 12
	for _, rules := range []sim.Rules{monsta.Rules(), monsta.RulesB()} {
		wins := func(d monsta.Difficulty) int { return mustTally(t, rules, d, seeds, rules.NewBot).wins }
		if easy, middling, hard := wins(monsta.Beginner), wins(monsta.Superman), wins(monsta.Impossible); easy*5 < seeds*4 || middling >= easy || hard >= middling {
			t.Errorf("%s is won %d, %d and %d times in %d", rules.Title, easy, middling, hard, seeds)
		}
	}
}

func TestAPersonGetsAFairShareFromTheComputer(t *testing.T) {
	rules := monsta.Rules()
	helped := mustTally(t, rules, monsta.Expert, 10, monsta.NewModel, rules.NewPartner)
	if clubs, bombs := helped.share(monsta.Club), helped.share(monsta.Bomb); min(clubs, bombs) < 40 {
		t.Errorf("the person gets %d%% of the clubs and %d%% of the bombs", clubs, bombs)
	}
}

func TestInTheHuntPlayingBeatsStandingStillAndGuarding(t *testing.T) {
	var played huntTally
	for _, tactic := range tactics {
		h, err := tallyHunts(tactic, 3, 3)
		switch {
		case err != nil:
			t.Fatal(err)
		case tactic.press == nil:
			if played = h; h.percent(h.escaped) < 25 || h.percent(h.caught) < 25 {
				t.Errorf("one side has little chance: %v", h)
			}
		case tactic.side == monsta.Free && h.caught <= played.caught, tactic.side == monsta.Hunting && h.hisPoints >= played.hisPoints:
			t.Errorf("when %s it is %v, and when all play %v", tactic.name, h, played)
		}
	}
}

func TestTheMazeReportsPrintTheirRowsOrSayWhatIsWrong(t *testing.T) {
	for command, want := range map[string]string{
		"mazes -seeds 1 -parties 4 -difficulties Novice": "| MONSTB | Novice | 100.0% in ",
		"pace -seeds 1 -difficulties Novice":             "| Novice | 100.0% in ",
		"hunt -seeds 1 -parties 2 -plain":                "| 2 | all play | ",
		"hunt -parties 1":                                "a party is of 2 to 4",
		"mazes -difficulties hard":                       `no difficulty "hard"`,
	} {
		var out strings.Builder
		if err := run(&out, strings.Fields(command)); !strings.Contains(fmt.Sprint(out.String(), err), want) {
			t.Errorf("%q gives %q and %v, want %q", command, out.String(), err, want)
		}
	}
}
