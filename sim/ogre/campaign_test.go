package ogre

import (
	"fmt"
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
		if !l.HasSword { // There the ogre is menace enough.
			within(t, "the menace of "+l.Name, l.Menace, menace, menace+1)
		}
		menace = l.Menace
	}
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
				until: func(g *Game) bool { return g.clock > 60*second || g.chars[idler.Other()].State == Below },
			}.run(t)
			equal(t, "getting down alone in "+l.Name, r.game.chars[idler.Other()].State == Below, false)
		}
	}
	within(t, "levels that need both", needTwo, 12, 16)
}

func TestABotThatMayNotFireLosesByLevel5(t *testing.T) {
	unarmed := func(_ *Game, _ sim.Seat, in sim.Input) sim.Input {
		if in == Fire || in == HoldFire || in == AutoFire || in == FireOn {
			return sim.Idle
		}
		return in
	}
	r := trial{setup: campaign(1), meddle: unarmed}.run(t)
	within(t, "the level on which it ended", r.game.number, 1, 5)
	within(t, "deaths", r.game.deaths, 1, 1000)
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

// These are a slice of what TestTable prints.
func TestThePerfectBotWinsOnEveryDifficulty(t *testing.T) {
	heavy(t)
	setup := campaign(1)
	for _, setup.Difficulty = range Difficulties() {
		two, one := goOut(t, setup, perfect(), 2), goOut(t, setup, perfect(), 1)
		equal(t, "two winning with no retry on "+setup.Difficulty, two.won() && two.stops() == 0, true)
		equal(t, "one winning on "+setup.Difficulty, one.won(), true)
	}
}

func TestEasyIsKindToNovicesAndStillRewardsGoodPlay(t *testing.T) {
	heavy(t)
	setup := campaign(1)
	setup.Difficulty = "easy"
	o := goOut(t, setup, players()[2], 2)
	equal(t, "winning with no retry", o.won() && o.stops() == 0, true)
	for _, better := range [...]player{players()[1], perfect()} {
		worse := o.score()
		o = goOut(t, setup, better, 2)
		within(t, "the percentage by which the "+better.name+" pair leads", 100*o.score()/worse-100, 10, 100)
	}
}

func TestNormalIsTenseAndRewardsGoodPlay(t *testing.T) {
	heavy(t)
	const seeds = 2
	games := map[string]outings{}
	for _, p := range players() {
		games[p.name] = goOutOften(t, campaign(0), p, 2, seeds)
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
	for level := range builtin() {
		s, _ := pairs.stays(level)
		within(t, "the percentage spent waiting in "+s.name, int32(s.waiting(0)+s.waiting(1))/2, 0, 20)
	}
}

// One seat's share takes more seeds to settle, so these are only the levels that part the two.
func TestNeitherSeatIsLeftWaiting(t *testing.T) {
	heavy(t)
	for _, number := range [...]int{6, 8, 10, 15, 17} {
		setup := sim.Setup{Version: version, Levels: builtin()[number-1 : number]}
		s, _ := goOutOften(t, setup, players()[1], 2, 8).stays(0)
		within(t, "the percentage spent waiting in "+s.name, int32(max(s.waiting(0), s.waiting(1))), 0, 20)
	}
}

// Both stand where most generators are near, with fire on, and can't be killed.
func TestTenIdleMinutesEarnUnder500Points(t *testing.T) {
	heavy(t)
	setup := campaign(1)
	for range builtin() {
		setup.Start++
		g := start(t, setup)
		within(t, "points in "+g.level.Name, idle(g, busiestSquare(g), 10*60*second), 0, 499)
	}
}

func idle(g *Game, at sim.Point, ticks int) int32 {
	g.chars[0].Body, g.chars[1].Body = standAt(at), standAt(at)
	g.chars[1].Facing = sim.Up
	g.Step(sim.Inputs{FireOn, FireOn})
	for range ticks {
		g.chars[0].Grace, g.chars[1].Grace = second, second
		g.Step(sim.Inputs{})
	}
	return int32(g.Status().Score)
}

func busiestSquare(g *Game) (busiest sim.Point) {
	most := int32(0)
	for i, cell := range g.board.Cells {
		at, near := g.board.Point(int32(i)), int32(0)
		for _, f := range g.fixtures {
			if g.board.At(f.at).IsGenerator() {
				near += max(generatorRange-f.at.Distance(at), 0)
			}
		}
		if tile.Tile(cell) == tile.Floor && near > most && g.vacant(at) {
			busiest, most = at, near
		}
	}
	return busiest
}
