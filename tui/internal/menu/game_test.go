package menu

import (
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/screentest"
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

func TestAGameForFourOffersUpToThreeComputerPlayers(t *testing.T) {
	forFour := func(c *Catalog) {
		c.Games = func() []Game { return []Game{{Name: "monsta", Title: "MONSTA", Seats: 4}} }
	}
	for script, want := range map[string]sim.Seating{
		"m n n c":   {sim.Person, sim.Computer, sim.Computer, sim.Computer},
		"m n w":     {sim.Computer, sim.Computer, sim.Computer},
		"m n n n c": withComputer,
		"m n t":     sharing,
	} {
		f := newFake()
		open(t, f, script, forFour)
		wantAsked(t, f, spell(Play{Game: "monsta", Seating: want}))
	}
}

func TestAGameWithSecretsDoesNotOfferTwoAtAKeyboard(t *testing.T) {
	for secret, offered := range map[bool]bool{false: true, true: false} {
		d := open(t, newFake(), "u", func(c *Catalog) {
			c.Games = func() []Game { return []Game{{Name: "hunt", Title: "U", Seats: 4, Secret: secret}} }
		})
		if page := screentest.Draw(d).String(); strings.Contains(page, "Two on this keyboard") != offered || !strings.Contains(page, "Host on the LAN") {
			t.Errorf("with secrets %v the page is\n%s", secret, page)
		}
	}
}
