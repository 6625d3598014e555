package ogreview

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

// duelling has the partner, who plays elsewhere, take the sword and wake the ogre.
func duelling(t *testing.T, energy int) rig {
	t.Helper()
	bare := strings.Repeat(".", 24)
	r := newest(t, 1, energy, bare, bare, "@...&/.............Z....", bare, bare).overLAN()
	r.Type("e", titleTime)
	r.remote(ogre.Step(sim.Right))
	r.until("Bob took the sword! Your shots will turn the ogre's back to it.")
	r.remote(ogre.Step(sim.Right))
	r.until("after &►")
	return r
}

func TestTheOneWithoutTheSwordIsToldToShootAndNeverToStrike(t *testing.T) {
	r := duelling(t, 200)
	r.shows("SHOOT!")
	r.Type("right x e", 1)
	r.until("You drew the ogre off: his back is turned!")
	r.hides("SHOOT!")
	r.hides("STRIKE!")

	r.View.Update(&r.Context, []sim.Event{{Kind: ogre.OgreTaunted, Seat: 1}}, false)
	r.hides("his back is turned")
}

func TestTheSwordIsHandedOnAloudAndARetryOfTheFightIsAnnounced(t *testing.T) {
	r := duelling(t, 1)
	r.until("! You have the sword.")
	r.until("A retry starts at the fight")
	r.Type("r", 2)
	r.shows("Back to the fight!")
}

func TestALostFightSaysHowNearItCame(t *testing.T) {
	r := duelling(t, 200)
	r.until("claimed you both")
	o, _ := r.game().Ogre()
	r.shows(fmt.Sprintf("The ogre had %d%% of his health left.", o.Health*100/ogre.OgreHealth))
}

func TestTheCameraLeansToKeepTheOgreInSight(t *testing.T) {
	rows := slices.Repeat([]string{"........."}, 60)
	rows[10], rows[30], rows[59] = "....Z....", "...@&....", "X........"
	r := newest(t, 1, 200, rows...).overLAN()
	r.Type("e", 1)
	for range 20 * second {
		g := r.watch(1)
		if o, _ := r.game().Ogre(); r.at(0).Y-o.At.Y == 11 {
			if _, ok := find(g, 0); !ok || !strings.Contains(g.String(), "▙▄▄▄▄▟") {
				t.Errorf("the character and the ogre are not both in sight:\n%s", g)
			}
			return
		}
	}
	t.Fatal("the ogre never came")
}

func TestMarkedGroundIsNotTakenForRockWithoutColour(t *testing.T) {
	g := duelling(t, 200).until("STOMP!")
	marks := 0
	for _, c := range g.Cells() {
		if c.Style == warningLook.style {
			if marks++; strings.ContainsRune(voidMark.UTF8, c.Rune) {
				t.Fatalf("the marks are drawn as the rock is:\n%s", g)
			}
		}
	}
	if marks == 0 {
		t.Errorf("no ground is marked:\n%s", g)
	}
}

func TestALongNameMakesRoomForTheSword(t *testing.T) {
	r := duelling(t, 200)
	r.Names[1] = "Bartholomew"
	r.shows("Barthol…╪═")
}
