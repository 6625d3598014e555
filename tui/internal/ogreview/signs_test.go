package ogreview

import (
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// corridor walls in one row of a map.
func corridor(row string) []string {
	wall := strings.Repeat("#", len(row)+2)
	return []string{wall, "#" + row + "#", wall}
}

func floor(squares int) string { return strings.Repeat(".", squares) }

func TestAPointerOffStraightHasTwoHeads(t *testing.T) {
	for want, way := range map[string]sim.Point{
		" ▼&►": {X: 40, Y: 20}, "◄▲& ": {X: -9, Y: -30}, " &►": {X: 40, Y: -10}, "▼& ": {X: -3, Y: 30},
	} {
		if got := withArrowheads("&", way, cell.UTF8); got != want {
			t.Errorf("the way %v is signed %q, want %q", way, got, want)
		}
	}
}

func TestTheSurvivorIsPointedToACrossThatCanBeReached(t *testing.T) {
	// The cross on the left is nearer, but walled off.
	r := playLevels(t, 1, levelText(1, corridor("t@#"+floor(30)+"+#"+floor(3)+"&"+floor(26)+"+"+floor(30)+"X")...))
	r.hides("† 27►")
	r.until("DEAD")
	r.until("† 27►")
	r.Type("right", 4*second)
	r.shows("came back to life")
	if r.View.(*lair).rescue.found {
		t.Error("a cross is still pointed to")
	}
}

func TestAKeyPointsToItsDoorOnceThatHasBeenSeen(t *testing.T) {
	r := play(t, 1, corridor("XA&@"+floor(40)+"a"+floor(3)+"b#"+floor(60)+"B")...)
	r.Type("right", 0)
	r.watch(4 * second)
	r.hides("◄door")
	r.watch(3 * second)
	// The partner is the same way, and neither sign may hide the other.
	r.shows("2 keys", "◄door 47", "◄& 46")

	r = play(t, 1, corridor("X&@a#"+floor(60)+"A")...)
	r.Type("right", second)
	r.shows("1 key")
	r.hides("►\n")
}

func TestWaitingInAGateSaysHowItIsTurned(t *testing.T) {
	r := play(t, 1, "#######", "#@-#&(#", "##X####", "#######").overLAN()
	r.Type("right", second)
	r.shows("You are in a blue gate, open left and right.")
	r.remote(ogre.Step(sim.Right))
	r.Step(2)
	r.shows("Bob turned the blue gates. You are in a blue gate, open up and down.")
}

func TestWaitingInAGateShowsTheWaysOut(t *testing.T) {
	r := newest(t, 1, 150, "##.###", "#@-.&(", "##.##X").overLAN()
	r.Step(titleTime)
	r.Type("e right", second/2)
	r.shows(" ←@►→ ")
	r.remote(ogre.Step(sim.Right))
	r.Step(second / 2)
	r.shows("↑", "↓")
	r.hides("←")
}

func TestAPingsWordKeepsClearOfWhoeverStandsAboveIt(t *testing.T) {
	r := newest(t, 1, 150, "......", "...@..", "&..(..", ".....X").overLAN()
	r.Step(titleTime)
	r.remote(ogre.Face(sim.Right))
	r.remote(ogre.Ping)
	r.Step(second)
	r.shows(" press ")
}

func TestFireLeftOnDoesNotShootAPingsWordToPieces(t *testing.T) {
	r := newest(t, 1, 150, "..@...", "......", "......", "..&...", "......", "......", "X#####").overLAN()
	r.Step(titleTime)
	r.remote(ogre.Ping)
	for r.Step(2); r.Tick < titleTime+2*second && !t.Failed(); r.Step(1) {
		r.shows(" here ")
	}
}

func TestACallForHelpIsReadThroughTheSwarm(t *testing.T) {
	r := newest(t, 1, 200, "###########rrr", "@X#########r&r", "###########rrr").overLAN()
	r.Step(titleTime)
	r.remote(ogre.Ping)
	r.Step(2)
	r.shows(" HELP ")
}

func TestTheDeadAreTaughtNothingAndTheirCrossIsLitUp(t *testing.T) {
	r := newest(t, 1, 1, "@..U#&..+X").overLAN()
	g := r.until("Bob must take a cross")
	r.hides("Arrows walk")
	if !slices.ContainsFunc(g.Cells(), func(c cell.Cell) bool { return c.Rune == '†' && c.Style&cell.Reverse != 0 }) {
		t.Errorf("the cross is not lit up:\n%s", g)
	}
}

func TestACrossSaysWhoTookItAndWhoseEnergyIsShared(t *testing.T) {
	r := newest(t, 1, 1, "@..U#&+X").overLAN()
	r.remote(ogre.Step(sim.Right))
	r.until("Bob took a cross. It is kept")
	r.until("You came back to life, with half of Bob's energy.")
}

func TestTurnedGatesLightUp(t *testing.T) {
	r := play(t, 1, corridor("X-~&@(")...)
	lit := func(bar rune) bool {
		for _, c := range r.screen().Cells() {
			if c.Rune == bar && c.Style&cell.Reverse != 0 {
				return true
			}
		}
		return false
	}
	if r.Type("right", 2); !lit('║') || lit('╍') {
		t.Errorf("the blue gate alone should be lit:\n%s", r.screen())
	}
	if r.Step(second); lit('║') {
		t.Error("the gate stays lit")
	}
}

func TestTheWordToGoOnGoesOnceHeeded(t *testing.T) {
	r := play(t, 1, corridor("&@...X")...)
	r.Type("right", 0)
	r.until("Stopped before the trap door")
	r.Step(second / 4)
	r.Type("right", second/4)
	r.hides("Stopped before")
}

func TestWallsNeverTakeTheColourOfWhatStandsInThem(t *testing.T) {
	plainWalls := play(t, 1, corridor("@&.X")...).View.(*lair).survey.scenery.stone.Main
	withSlide := play(t, 1, corridor("@&>X")...).View.(*lair).survey.scenery.stone.Main
	if plainWalls != cell.Steel || withSlide == cell.Steel {
		t.Errorf("the walls are %v, and %v beside a slide", plainWalls, withSlide)
	}
}

func TestTheMapHasAllThatALargeScreenShowed(t *testing.T) {
	r := play(t, 1, corridor("@&"+floor(60)+"X")...)
	trapDoors := func() int {
		r.Type("m", 2*second)
		defer r.Type("m", 2*second)
		return strings.Count(strings.Join(strings.Split(r.screen().String(), "\n")[:cell.MinHeight-rowsBelow], ""), "▼")
	}
	r.screen()
	before := trapDoors()
	r.Draw(200, 30, cell.UTF8)
	if after := trapDoors(); before != 0 || after != 1 {
		t.Errorf("the map has %d trap doors, and %d once it has been on the screen", before, after)
	}
}

func TestAClearedLevelCountsTheGemsLeft(t *testing.T) {
	level := levelText(150, "#######", "#$$@$X#", "#####&#", "#######")
	r := playLevels(t, 2, level, level)
	r.Type("right w", second)
	r.Type("right", 0)
	r.until("you left 2 gems")
}

func TestLowEnergyIsSaid(t *testing.T) {
	r := playLevels(t, 1, levelText(lowEnergy+1, corridor("t@#&X")...))
	r.until("You are nearly out of energy")
}

func TestAnUpgradeThatGoesToThePartnerSaysSo(t *testing.T) {
	r := play(t, 1, corridor("X&....@p....p....")...)
	r.Type("right", 0)
	r.until("+fire power")
	r.hides("for &")
	r.until("+fire power for &")
}
