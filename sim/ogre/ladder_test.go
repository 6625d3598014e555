package ogre

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

func TestTheHeroesRulesOfTheLadderBeginAtTheirRanks(t *testing.T) {
	for rule, holds := range map[rung]func(*band) bool{
		bareStairs: func(b *band) bool {
			b.chars[0].Energy, b.entry.kits[0].Energy = 50, 50
			b.restOnStairs()
			return b.entry.kits[0].Energy == 50
		},
		greedyShrines: func(b *band) bool {
			b.terms = bargain{}
			price, _ := b.ShrinePrice(0, xy(1, 1))
			return price > shrinePrice
		},
		fewerOffers: func(b *band) bool { return len(b.onStairs().everyone(Choose(0)).Offers(0)) == 2 },
		rottingFood: func(b *band) bool { fresh := b.Food(); b.clock = rotTime + 1; return b.Food() == fresh/2 },
		secondRisks: func(b *band) bool { risk, _ := b.Bargain(); return risk != "" },
		noCrosses:   func(b *band) bool { return b.fell(1).pass(70 * second).chars[1].State == Dead },
	} {
		for _, rank := range []rung{rule - 1, rule, rung(TopRank)} {
			equal(t, fmt.Sprint(Ranks()[rule-1], " At ", rank), holds(forked(t, 2, sim.Setup{Rank: uint8(rank)})), rank >= rule)
		}
	}
}

func TestEachRankRaisesTheScoreAndHardIsOneOfThem(t *testing.T) {
	last := forked(t, 1, sim.Setup{Difficulty: "easy"}).onStairs().Status().Score
	for rank := range TopRank + 1 {
		status := forked(t, 1, sim.Setup{Rank: uint8(rank)}).onStairs().Status()
		equal(t, fmt.Sprint("a higher score at rank ", status.Rank), status.Score > last && status.Rank == rank, true)
		last = status.Score
	}
	hard, ranked := *forked(t, 1, sim.Setup{Difficulty: "hard"}).rules, *forked(t, 1, sim.Setup{Rank: uint8(HardRank)}).rules
	hard.difficulty = ranked.difficulty
	equal(t, "Hard being that rank", reflect.DeepEqual(hard, ranked), true)
}

func TestARankThatCannotBePlayedIsRefusedWithTheReason(t *testing.T) {
	for want, setup := range map[string]sim.Setup{
		"choose from 0 to 12": {Version: 2, Rank: 13},
		"not both":            {Version: 2, Rank: 1, Difficulty: "easy"},
		"has no ranks":        {Version: 1, Rank: 1},
		"no short run":        {Version: 1, Short: true},
	} {
		setup.Levels = []sim.Level{floorFile("@X&")}
		if _, err := DeepsRules().New(setup); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
