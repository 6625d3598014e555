package ogreview

import (
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/screentest"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// newest starts two levels with the given map, under the newest rules.
func newest(t *testing.T, players, energy int, rows ...string) rig {
	t.Helper()
	level := sim.Level{Name: "test.txt", Text: levelText(energy, rows...)}
	setup := sim.Setup{Game: "ogre", Version: ogre.Rules().Version, Seed: 1, Levels: []sim.Level{level, level}}
	return rig{screentest.NewRig(t, Game(), ogre.Rules(), setup, players), t}
}

var yard = strings.Fields("............ ............ ............ .....@...... ............ ............ &..........X")

func (r rig) standsAt(x, y int32) {
	r.t.Helper()
	if got := r.at(0); got != (sim.Point{X: x, Y: y}) {
		r.t.Errorf("the character is at %v, and should be at %d,%d", got, x, y)
	}
}

func TestFireStartsOnWhereKeysAreLatchedAndStaysOffOnceTurnedOff(t *testing.T) {
	r := newest(t, 1, 150, yard...).overLAN()
	r.shows("x stop", "g ping")
	r.firing(true)
	r.Type("e", second)
	r.shows("Fire is off. Space fires")
	r.Step(2 * second)
	r.firing(false)
}

func TestFireGoesOffAgainIfKeysTurnOutToBeHeld(t *testing.T) {
	r := newest(t, 1, 150, yard...)
	r.Held = true
	r.Step(2 * second)
	r.firing(false)
}

func TestTwoHeldDirectionsGoDiagonallyAndOneLetGoLeavesTheOther(t *testing.T) {
	r := newest(t, 1, 150, yard...)
	r.Held = true
	r.Send(keys.Event{Key: keys.Up})
	r.send(keys.Right, keys.Press, 25)
	r.standsAt(8, 1)
	r.send(keys.Right, keys.Release, second)
	r.standsAt(8, 1)
}

func TestBackingAwayKeepsTheFacingUntilStop(t *testing.T) {
	r := newest(t, 1, 150, yard...)
	r.Type("right v left", 10)
	r.Step(second)
	r.standsAt(1, 4)
	r.shows("You walk without turning", "@►")
	r.Type("x down", 5)
	r.shows("@▼")
}

func TestAMenuStopsALatchedWalkAndAHiccupDoesNot(t *testing.T) {
	r := newest(t, 1, 150, yard...)
	steering := r.View.(view.Steering)
	r.Type("left", 2)
	steering.LetGo(&r.Context)
	steering.Resend(&r.Context)
	r.Step(second)
	r.standsAt(5, 4)

	r.Type("right", 2)
	r.Press(0, sim.Resume, mustArrive)
	r.Step(2)
	steering.Resend(&r.Context)
	r.Step(second)
	r.standsAt(12, 4)
}

func TestAPingShowsInTheViewAtItsEdgeAndOnTheMap(t *testing.T) {
	far := "#" + strings.Repeat(".", 50)
	r := newest(t, 1, 150, far+"....", "#@"+far[2:]+"&.(X", far+"....").overLAN()
	r.Step(5 * second)
	r.remote(ogre.Face(sim.Right))
	r.remote(ogre.Ping)
	r.Step(3)
	r.shows("press 52►", "Bob: Press that blue changer!")
	r.Type("m", 1)
	r.shows("◄press")
	r.Type("m g", second/2)
	r.shows(" here ")
}

func TestARetryIsAskedForAndAgreedTo(t *testing.T) {
	r := newest(t, 1, 150, yard...).overLAN()
	r.remote(ogre.Retry)
	r.Step(2)
	r.shows("Bob asks to retry this level. Press r to agree")
	if r.Type("r", 2); r.game().Retries() != 1 {
		t.Error("r did not agree")
	}
	r.View.Menu(&r.Context)[0].Do()
	r.Step(2)
	r.shows("Play goes on unless Bob agrees")

	r = newest(t, 2, 150, yard...)
	r.Step(5)
	r.View.Menu(&r.Context)[0].Do()
	if r.Step(2); r.game().Retries() != 1 {
		t.Error("two at one keyboard had to vote")
	}
}

func TestOnePlayersMapLeavesTheOtherAView(t *testing.T) {
	r := newest(t, 2, 150, yard...)
	r.Type("m", 5*second)
	r.shows("&▼", "▀▀▀▀")
}

func TestADeathNamesItsCause(t *testing.T) {
	r := newest(t, 1, 1, "@..U#&.X").overLAN()
	r.until("You were killed by a turret!")
	r.until("You were killed by a turret. Bob must take a cross.")
}

func TestALevelWithNoIdeaShowsNoEmptyBox(t *testing.T) {
	playLevels(t, 1, "ogre level format: 1\nmap:\n@&X\n").shows("│ Level 1 of 1: Untitled │")
}

func TestTheCardAfterALevelShowsTheMedalEachShareAndTheBest(t *testing.T) {
	r := newest(t, 2, 150, "@$X&")
	r.Bests = map[int]sim.Feat{1: {Medal: sim.Silver, Time: 90 * second}}
	r.Type("right a", second/2)
	r.Type("right", second/2)
	r.shows("GOLD MEDAL", "A new best! It was silver, 1:30", "0:01, par 0:20", "Gems, of 1", "@ Ann", "& Bob")
	r.Type("return", 2)
	r.shows("Level 2 of 2")
}
