package ogreview

import (
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/screentest"
)

func TestTheFeatsAreNamedAtTheStartCountedInPlayAndKeptOnTheMap(t *testing.T) {
	r := newest(t, 1, 150, "R.@.R", "#####", "&...X").overLAN()
	r.shows("gold: within 0:20, 2 generators, no deaths")
	r.Type("right x", 1)
	r.until("You shot a generator down: 1 to go.")
	r.Type("m", 1)
	r.shows("Room to try things.", ", par 0:20", "· 1 of 2 generators", "★ no deaths")
	r.Type("m left x", 1)
	r.until("That was the last generator!")
}

func TestTheFirstRulesPromiseNoMedal(t *testing.T) {
	r := play(t, 1, "R.@.R", "&...X")
	r.hides("gold")
	r.Type("m", 1)
	r.hides(", par")
}

func TestALongIdeaStaysUntilItIsReadOrThePlayerSetsOff(t *testing.T) {
	idea := strings.Repeat("Mind the rats. ", 6) + "Go!"
	start := func() rig {
		level := sim.Level{Name: "test.txt", Text: "ogre level format: 1\nidea: " + idea + "\nmap:\n@...$\n&...X\n"}
		setup := sim.Setup{Game: "ogre", Version: ogre.Rules().Version, Levels: []sim.Level{level}}
		r := rig{screentest.NewRig(t, Game(), ogre.Rules(), setup, 1), t}
		r.watch(6 * second)
		return r
	}
	r := start()
	r.shows("Go!")
	r.hides("Wall: ")
	r.hides("Gem: ")
	r.watch(4 * second)
	r.hides("Go!")
	r.until("Gem: ")

	r = start()
	r.Type("right", 5)
	r.hides("Go!")
}

func TestWrappingLeavesNoWordAlone(t *testing.T) {
	if got := wrapEvenly("one two three four five six", 24); !slices.Equal(got, []string{"one two three", "four five six"}) {
		t.Errorf("got %q", got)
	}
}

func TestWhoeverIsWaitedForIsNamed(t *testing.T) {
	r := newest(t, 1, 150, "@X&").overLAN()
	r.Type("right", second/2)
	r.shows("Waiting for Bob to come down")
	r.remote(ogre.Step(sim.Left))
	r.until("MEDAL")
	r.remote(ogre.Ready)
	r.until("Return go on: Bob is ready")
}
