package ogre

import (
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

// head2 is head for format 2.
const head2 = "ogre level format: 2\nmap:\n"

func TestCheckNamesEachFaultOfFormat2(t *testing.T) {
	const link = "\nlinks:\ni -> I: "
	for _, c := range []struct{ name, text, says string }{
		{"NewMarkInFormat1", head + "@&,X", "f:3:3: ',' stands for nothing in a map of format 1"},
		{"NewFieldInFormat1", "ogre level format: 1\nregion: caves\nmap:\n@&X", "f:2:1: the field region needs the first line"},
		{"UnknownRegion", "ogre level format: 2\nregion: moon\nmap:\n@&X", "f:2:1: region must be one of lair, cisterns"},
		{"UnknownBrood", "ogre level format: 2\nbrood: r X r\nmap:\n@&X", "f:2:1: brood must list monsters"},
		{"GuardianWithNoPlace", "ogre level format: 2\nguardian: crab\nmap:\n@&X", "f:3:1: the header names a guardian"},
		{"GuardianOutOfReach", "ogre level format: 2\nguardian: crab\nmap:\n@&,...\n..,.Z.\n..,...", "f:5:5: the guardian can't be reached"},
		{"TrapDoorAcrossAPool", head2 + "@&,X", "f:3:4: the trap door can't be reached"},
		{"SwitchAlone", head2 + "@&jX", "f:3:3: switch j has no portcullis"},
		{"PortcullisAlone", head2 + "@&KX", "f:3:3: portcullis K has no switch"},
		{"BurrowAlone", head2 + "@&oX", "f:3:3: a burrow opens while"},
		{"SwitchBehindItsPortcullis", head2 + "@&iIiX", "f:3:4: warning: portcullis I can't be raised"},
		{"BothPlatesOnOnesSide", head2 + "X@iiI&", "f:3:5: warning: portcullis I can't be raised"},
		{"BellOutOfRange", head2 + "i,,,,,@&IX" + link + "bells", "f:3:9: warning: portcullis I can't be raised"},
		{"ThreePlates", head2 + "@&iiiIX", "f:3:5: two characters can't stand on 3"},
		{"OddRunes", head2 + "@&iiiIX" + link + "runes", "f:3:3: runes light up in pairs"},
		{"BrokenRails", head2 + "@&ii.iiIX" + link + "lantern", "f:3:3: the rails i must make one line"},
		{"WavesWithNoBurrow", head2 + "@&iIX" + link + "waves 2", "f:3:3: the waves of switch i"},
		{"UnknownTerm", head2 + "@&iIX" + link + "levers", `f:5:1: unknown term "levers"`},
		{"BadSeconds", head2 + "@&iIX" + link + "hold 0", "f:5:1: hold must be followed by a whole number from 1 to 60"},
		{"CrossedLink", head2 + "@&iIX\nlinks:\ni -> J: plates", "f:5:1: a link with a colon"},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got := check(c.text); !strings.HasPrefix(got, c.says) {
				t.Errorf("got %q, want %q", got, c.says)
			}
		})
	}
}

func TestCheckPassesSoundLevelsOfFormat2(t *testing.T) {
	for name, text := range map[string]string{
		"a plate on each side":      head2 + "X@iIi&",
		"one mechanism for another": head2 + "@&iIjjJX",
		"a key behind a portcullis": head2 + "aIi@&AX",
		"a bell across a pool":      head2 + "i,,,,@&IX\nlinks:\ni -> I: Bells , hold 2 ; a remark",
		"a guardian and no exit":    "ogre level format: 2\nguardian: mother\nmap:\n@&...\n...Z.\n.....",
	} {
		equal(t, name, check(text), "")
	}
}

func TestRailsRunTowardsTheirPortcullis(t *testing.T) {
	l := parse(t, head2+"XIii@\n##.i&\nlinks:\ni -> I: lantern")
	if got := l.Mechanisms[0].Switches; !slices.Equal(got, []sim.Point{xy(4, 2), xy(4, 1), xy(3, 1)}) {
		t.Errorf("the rails run %v", got)
	}
}
