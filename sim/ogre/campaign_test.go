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
	g, words := start(t, campaign()), map[string]bool{}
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
	for i, l := range start(t, campaign()).levels {
		equal(t, "the ogre in "+l.Name, l.HasOgre(), i+1 >= 16)
		equal(t, "the sword in "+l.Name, l.HasSword, i+1 == 17)
		equal(t, "a trap door in "+l.Name, len(l.Find(tile.TrapDoor)) > 0, i+1 < 17)
	}
}

func TestAllTheObjectsAreInPlayByLevel12(t *testing.T) {
	var drawn strings.Builder
	for _, l := range start(t, campaign()).levels[:12] {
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
	for _, l := range start(t, campaign()).levels {
		standard := [...]int32{l.Standard.Armour, l.Standard.FirePower, l.Standard.FireSpeed}
		for i, item := range [...]tile.Tile{tile.Shield, tile.FirePower, tile.FireSpeed} {
			within(t, fmt.Sprintf("the standard of %c in %s", item, l.Name), standard[i], 0, found[i]/Pair)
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
	for i, l := range start(t, campaign()).levels[:16] {
		if route.Unaided(l, 0) != route.Impossible || route.Unaided(l, 1) != route.Impossible {
			continue
		}
		needTwo++
		for idler := range sim.Seat(Pair) {
			setup := campaign()
			setup.Start = uint16(i + 1)
			g, walker := start(t, setup), Other(idler)
			for b := NewBot(walker, setup.Seed); g.phase < Defeated && g.clock <= 60*second && g.chars[walker].State != Below; {
				var in sim.Inputs
				in[walker], g.chars[idler].Grace = b.Next(g, nil), second
				g.Step(in)
			}
			equal(t, "getting down alone in "+l.Name, g.chars[walker].State == Below, false)
		}
	}
	within(t, "levels that need both", needTwo, 12, 16)
}

// Both stand where most generators are near, with fire on, and can't be killed.
func TestTenIdleMinutesEarnUnder500Points(t *testing.T) {
	heavy(t)
	setup := campaign()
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

func TestNothingThreatensTheStartForThreeSeconds(t *testing.T) {
	s := stage(t, file(`
		Ut*
		M@w
		RYs`, "armour: 1")).wait(3 * second)
	equal(t, "hits and thefts", s.count(Hurt)+s.count(Snatched), 0)
	s.awaitEvent(Hurt)
}
