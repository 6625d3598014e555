package menu

import (
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

func TestTheRowThatPicksALevelShowsItsMedalAtTheDifficultyChosen(t *testing.T) {
	p := gamePage{pack: Pack{Medals: map[string]map[int]sim.Feat{"hard": {2: {Medal: sim.Gold, Time: 92 * sim.TicksPerSecond}, 1: {Medal: sim.Bronze}}}}}
	for difficulty, want := range map[string]string{"hard": "level 2: gold, 1:32", "easy": "level 2"} {
		p.plan = Play{Start: 2, Options: map[string]string{"difficulty": difficulty}}
		row := option{value: "level 2", turn: func(int) {}}
		if p.showMedals(&row); row.value != want || strings.Contains(row.help, "1 gold, 0 silver and 1 bronze") != (difficulty == "hard") {
			t.Errorf("on %s the row is %q, and its help %q", difficulty, row.value, row.help)
		}
	}
}
