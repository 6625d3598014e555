package ogre

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/route"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

func heavy(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("plays whole campaigns")
	}
	t.Parallel()
}

func TestThereAreSeventeenSoundLevelsEachWithItsOwnNameAndIdea(t *testing.T) {
	g, words := start(t, campaign(1)), map[string]bool{}
	equal(t, "levels", len(g.levels), 17)
	for _, l := range g.levels {
		words[l.Name], words[l.Idea] = true, true
		equal(t, l.Name+" being larger than a screen", l.Board.Width > 40 && l.Board.Height > 24, true)
	}
	equal(t, "different names and ideas", len(words), 2*17)
	heavy(t)
	for _, f := range builtin() {
		equal(t, "problems in "+f.Name, check(f.Text), "")
	}
}

func TestTheOgreIsMetOn16And17AndTheSwordIsFoundOn17(t *testing.T) {
	for i, l := range start(t, campaign(1)).levels {
		equal(t, "the ogre in "+l.Name, l.HasOgre(), i+1 >= 16)
		equal(t, "the sword in "+l.Name, l.HasSword, i+1 == 17)
		equal(t, "a trap door in "+l.Name, len(l.Find(tile.TrapDoor)) > 0, i+1 < 17)
	}
}

func TestAllTheObjectsAreInPlayByLevel12(t *testing.T) {
	var drawn strings.Builder
	for _, l := range start(t, campaign(1)).levels[:12] {
		drawn.Write(l.Marks)
	}
	for _, mark := range "#XAa rtsw RTSW *U=%$+ |-:~({ ]pqYMN ^>v< O1!" {
		if mark != ' ' && !strings.ContainsRune(drawn.String(), mark) {
			t.Errorf("no level up to 12 has a %c", mark)
		}
	}
}

func TestTheLairKeepsPaceWithUpgradesThatCanBeFound(t *testing.T) {
	var found [3]int32
	menace := int32(0)
	for _, l := range start(t, campaign(1)).levels {
		standard := [...]int32{l.Standard.Armour, l.Standard.FirePower, l.Standard.FireSpeed}
		for i, item := range [...]tile.Tile{tile.Shield, tile.FirePower, tile.FireSpeed} {
			within(t, fmt.Sprintf("the standard of %c in %s", item, l.Name), standard[i], 0, found[i]/sim.Seats)
			found[i] += int32(len(l.Find(item)))
		}
		within(t, "the menace of "+l.Name, l.Menace, menace, menace+1)
		menace = l.Menace
	}
	equal(t, "the last menace", menace, 9)
}

// The search settles it for any player, and the bot is tried as well, with its
// partner made proof against harm so that a death is not what stops it.
func TestOnTwelveLevelsOneCannotReachTheTrapDoorWhileTheOtherIdles(t *testing.T) {
	heavy(t)
	needTwo := int32(0)
	for i, l := range start(t, campaign(1)).levels[:16] {
		if route.Unaided(l, 0) != route.Impossible || route.Unaided(l, 1) != route.Impossible {
			continue
		}
		needTwo++
		for idler := range sim.Seat(sim.Seats) {
			setup := campaign(1)
			setup.Start = uint16(i + 1)
			r := trial{
				setup: setup,
				meddle: func(g *Game, seat sim.Seat, in sim.Input) sim.Input {
					if g.chars[idler].Grace = second; seat == idler {
						return sim.Idle
					}
					return in
				},
				until: func(g *Game) bool { return g.clock > 3*60*second || g.chars[idler.Other()].State == Below },
			}.run(t)
			equal(t, "getting down alone in "+l.Name, r.game.chars[idler.Other()].State == Below, false)
		}
	}
	within(t, "levels that need both", needTwo, 12, 16)
}

func TestABotThatMayNotFireLosesByLevel5(t *testing.T) {
	unarmed := func(_ *Game, _ sim.Seat, in sim.Input) sim.Input {
		if in == Fire || in == HoldFire || in == AutoFire {
			return sim.Idle
		}
		return in
	}
	for _, alone := range []bool{false, true} {
		r := trial{setup: campaign(1), alone: alone, meddle: unarmed}.run(t)
		within(t, "the level on which it ended", r.game.number, 1, 5)
		equal(t, "both being dead", r.game.chars[0].State == Dead && r.game.chars[1].State == Dead, true)
	}
}

func TestTheBotWinsUnderInputDelay(t *testing.T) {
	heavy(t)
	for _, tr := range []trial{{delay: 3}, {delay: 12}, {delay: 6, alone: true}} {
		tr.setup = campaign(1)
		if r := tr.run(t); !r.won() {
			t.Errorf("with a delay of %d: %v", tr.delay, r)
		}
	}
}

// With -v this prints the table in docs/ogre-levels.md.
func TestTheBotWinsTheCampaign(t *testing.T) {
	heavy(t)
	two, one := tenSeeds(t, false), tenSeeds(t, true)

	t.Run("TakingAtLeastAMinuteOnATypicalLevel", func(t *testing.T) {
		for _, levels := range [][]ledger{two, one} {
			byTime := slices.SortedFunc(slices.Values(levels), func(a, b ledger) int { return int(a.ticks - b.ticks) })
			within(t, "seconds on the median level", byTime[len(byTime)/2].ticks/second, 60, 180)
			within(t, "on the shortest", byTime[0].ticks/second, 45, 180)
			within(t, "on the longest", byTime[len(byTime)-1].ticks/second, 60, 240)
		}
	})
	t.Run("WithLessAndLessFoodToSpare", func(t *testing.T) {
		spare := func(i int) int32 { return two[i].food - (two[i].spent+one[i].spent)/2 }
		for i := range len(two) - 1 {
			within(t, "the change after "+two[i].name, spare(i+1)-spare(i), -2*foodEnergy, foodEnergy)
		}
		for i := range len(two) - 4 {
			equal(t, "there being less four levels after "+two[i].name, spare(i+4) < spare(i), true)
		}
	})
	t.Run("AndTwoBeatTheOgreSoonerThanOne", func(t *testing.T) {
		last := len(two) - 1
		within(t, "ticks of fighting for two", two[last].duel, 45*second, one[last].duel*3/4)
	})

	var table strings.Builder
	for i := range two {
		fmt.Fprintf(&table, "\n| %d | %s | %d | %d | %d | %d | %d | %d |", i+1, two[i].name, two[i].ticks/second, one[i].ticks/second,
			two[i].spent, one[i].spent, two[i].food, two[i].food-(two[i].spent+one[i].spent)/2)
	}
	t.Logf("%s\nthe fight: %d s for two, %d s for one", &table, two[len(two)-1].duel/second, one[len(one)-1].duel/second)
}

// tenSeeds requires wins without a retry on seed 1 and nine seeds in ten, and
// returns the means of those.
func tenSeeds(t *testing.T, alone bool) []ledger {
	t.Helper()
	levels, wins := make([]ledger, len(builtin())), int32(0)
	for seed := uint64(1); seed <= 10; seed++ {
		r := trial{setup: campaign(seed), alone: alone}.run(t)
		if !r.won() {
			t.Logf("alone %v, seed %d: %v", alone, seed, r)
			equal(t, "losing on seed 1", seed == 1, false)
			continue
		}
		wins++
		for i, l := range r.levels {
			sum := levels[i]
			levels[i] = ledger{name: l.name, food: l.food, ticks: sum.ticks + l.ticks, duel: sum.duel + l.duel, spent: sum.spent + l.spent}
		}
	}
	if t.Logf("alone %v: %d wins in 10", alone, wins); wins < 9 {
		t.FailNow()
	}
	for i := range levels {
		l := &levels[i]
		l.ticks, l.duel, l.spent = l.ticks/wins, l.duel/wins, l.spent/wins
	}
	return levels
}
