package ogre

import (
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

func TestASetupThatMakesNoSenseIsRefused(t *testing.T) {
	wordy := file("@", ";"+floor(900_000))
	for says, setup := range map[string]sim.Setup{
		"no levels":                      {},
		"no level 18: choose from 1 ":    {Levels: builtin(), Start: 18},
		"needs a newer program":          {Levels: builtin(), Version: version + 1},
		"choose from easy, normal, hard": {Levels: builtin(), Version: version, Difficulty: "cruel"},
		"the limit is 999":               {Levels: make([]sim.Level, sim.MaxLevels+1)},
		"scene.txt:3:2: door A":          {Levels: []sim.Level{file("@"), file("@A")}},
		"too large together":             {Levels: slices.Repeat([]sim.Level{wordy}, 5)},
	} {
		if _, err := Rules().New(setup); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("got %v, want %q", err, says)
		}
	}
}

func TestTheFilesOfAFolderGoByTheirFirstNumber(t *testing.T) {
	for name, want := range map[string]int{"10-b2.txt": 10, "Level 2.TXT": 2, "cave.ogre": 0, "README.txt": -1, ".1.txt": -1, "1.png": -1} {
		place, ok := Rules().Levels.Order(name)
		if !ok {
			place = -1
		}
		equal(t, name, place, want)
	}
}
