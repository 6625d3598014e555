package ogre

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

// forked begins a run whose first floor leads to two regions of two floors, and then to a last.
func forked(t *testing.T, n int, setup sim.Setup) *band {
	t.Helper()
	for _, header := range []string{"1 caves", "2 crypt", "2 works", "3 crypt", "3 works", "4 lair"} {
		floor, region, _ := strings.Cut(header, " ")
		setup.Levels = append(setup.Levels, partyFile("@X%", "floor: "+floor, "region: "+region))
	}
	setup.Version, setup.Locked = 2, allLocked
	b := &band{&scene{Game: startRun(t, setup), t: t}, 1<<n - 1}
	return b.takeFirstOffers()
}

func (b *band) takeFirstOffers() *band {
	for b.everyone(Choose(0)); b.phase == Choosing; {
		b.everyone(Choose(0))
	}
	return b
}

// onStairs clears the floor, and waits for what follows.
func (b *band) onStairs() *band {
	b.clear()
	b.until("the stairs' end", func() bool { return b.phase != Descending })
	return b
}

func TestWhereTheStairsForkTheMostVotesWinAndTheRegionThenGoesOn(t *testing.T) {
	b := forked(t, 3, sim.Setup{}).onStairs()
	ways := b.Offers(0)
	equal(t, "the ways", fmt.Sprint(b.phase == Forking, " ", ways[0].Region, " ", ways[1].Region), "true crypt works")
	b.by(0, Choose(0)).by(1, Choose(0)).by(1, Choose(1)).by(2, Choose(2)).pass(second)
	equal(t, "the phase while one has yet to vote", b.phase, Forking)
	risk, reward := b.by(2, Choose(1)).Bargain()
	equal(t, "the way taken", [...]string{b.Region(), risk, reward}, [...]string{"works", ways[1].Risk, ways[1].Reward})
	risk, _ = b.takeFirstOffers().onStairs().Bargain()
	equal(t, "the next floor", fmt.Sprint(b.Region(), b.Level().Number, b.Level().Count, risk), fmt.Sprint("works", 3, 4, ways[1].Risk))
	risk, _ = b.takeFirstOffers().pass(second).onStairs().Bargain()
	equal(t, "the last floor", b.Region()+risk, "lair")
	equal(t, "the end", b.takeFirstOffers().onStairs().phase, Victorious)
}

func TestAForkWaitsForEverForTheFirstVoteAndNotForTheRest(t *testing.T) {
	b := forked(t, 3, sim.Setup{}).onStairs().pass(60 * second)
	within(t, "the wait", b.by(2, Choose(1)).until("the way", func() bool { return b.phase != Forking }), 39*second, 40*second)
	equal(t, "the region", b.Region(), "works")
	left := forked(t, 2, sim.Setup{}).onStairs().by(0, Choose(1)).seat(0b1)
	equal(t, "the region, once the other has gone", left.Region(), "works")
}

func TestATieGoesEitherWayAndNoTwoWaysHaveTheSameTerms(t *testing.T) {
	crypts := int32(0)
	for seed := range uint64(60) {
		b := forked(t, 2, sim.Setup{Seed: seed, Rank: uint8(secondRisks)}).onStairs()
		one, other := b.bargainFor(2, 0), b.bargainFor(2, 1)
		terms := []term{one[theRisk], other[theRisk], one[theLaddersRisk], one[theReward], other[theReward]}
		slices.Sort(terms)
		equal(t, fmt.Sprint("different terms on seed ", seed), len(slices.Compact(terms)), 5)
		if b.by(0, Choose(0)).by(1, Choose(1)).Region() == "crypt" {
			crypts++
		}
	}
	within(t, "ties that went to the first way", crypts, 18, 42)
}

func TestEachTermChangesSomething(t *testing.T) {
	describe := func(b *band) string { return fmt.Sprint(b.odds(), b.extraChampions(), b.owed, b.entry.kits[0]) }
	for term := swarms; int(term) < len(termRows); term++ {
		b := forked(t, 2, sim.Setup{})
		b.entry.kits[0].Energy = 1
		before := describe(b)
		b.accept(bargain{theReward: term})
		equal(t, termRows[term].words, describe(b) != before, true)
	}
}

func TestFloorsOutOfOrderAreRefused(t *testing.T) {
	for floors, want := range map[string]string{"1 3": "this is floor 3, but the level before it is floor 1", "2": "this is floor 2", "1 2 2 2 2 2": "over 4 levels"} {
		setup := sim.Setup{Version: 2}
		for floor := range strings.FieldsSeq(floors) {
			setup.Levels = append(setup.Levels, partyFile("@X", "floor: "+floor))
		}
		if _, err := DeepsRules().New(setup); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("floors %s give %v", floors, err)
		}
	}
}

func TestAShortRunGivesABoonAtOnceAndTwoOnEachStair(t *testing.T) {
	b := forked(t, 1, sim.Setup{Short: true})
	equal(t, "boons on the first floor", len(b.Boons(0)), 1)
	b.onStairs().by(0, Choose(0))
	within(t, "boons on the second", int32(len(b.takeFirstOffers().Boons(0))), 3, 4)
}
