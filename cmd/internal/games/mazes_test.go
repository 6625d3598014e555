package games

import (
	"regexp"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
)

func TestAnEndedMazeGivesALineToPaste(t *testing.T) {
	setup, err := Setup("monstb", 20310309)
	must(t, err)
	setup.Difficulty = "WOW"
	g, err := Describe("monstb").New(setup)
	must(t, err)
	for _, c := range []struct {
		want string
		then sim.Input
	}{
		{`^MONSTB of 2031-03-09: SCHLOORPed after 0:\d\d. Beat it: schloorp monstb --seed 20310309 --difficulty wow$`, monsta.SameAgain},
		{`^MONSTB of 2031-03-09, try 2: SCHLOORPed .* --seed 20310309 `, monsta.Again},
		{`^MONSTB: SCHLOORPed .* --seed \d{1,7} `, sim.Idle},
	} {
		if line := Boast(&setup, g); line != "" {
			t.Errorf("a maze that is under way gives %q", line)
		}
		for !g.Status().Finished {
			g.Step(sim.Inputs{sim.Idle, sim.Absent})
		}
		if line := Boast(&setup, g); !regexp.MustCompile(c.want).MatchString(line) {
			t.Errorf("got %q, want %s", line, c.want)
		}
		g.Step(sim.Inputs{c.then, sim.Absent})
	}
}

func TestEveryGameSaysInALineWhatTheComputerDoesAsAPartner(t *testing.T) {
	for _, game := range List() {
		if n := len(game.Partner); n == 0 || n > 74 {
			t.Errorf("%s has %q", game.Name, game.Partner)
		}
	}
}
