package ogreview

import (
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/bot"
	"github.com/schloorp/schloorp/sim/ogre/floors"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/screentest"
)

// delving starts a run of the given floors, or else of two bare ones.
func delving(t testing.TB, players int, texts ...string) rig {
	t.Helper()
	if len(texts) == 0 {
		texts = []string{floorText("@X&"), floorText("@X&")}
	}
	setup := sim.Setup{Game: "deeps", Seed: 42, Difficulty: "hard"}
	for _, text := range texts {
		setup.Levels = append(setup.Levels, sim.Level{Name: "test.txt", Text: text})
	}
	return rig{screentest.NewRig(t, Deeps(), ogre.DeepsRules(), setup, players), t}
}

func floorText(rows ...string) string {
	return "ogre level format: 2\nregion: caves\nmap:\n" + strings.Join(rows, "\n")
}

// tap presses keys, with time for each to be read and to take effect.
func (r rig) tap(ks ...keys.Key) rig {
	for _, k := range ks {
		r.Step(second)
		r.send(k, keys.Press, 2)
	}
	return r
}

func TestALonePlayerChoosesBothHeroes(t *testing.T) {
	r := delving(t, 1)
	r.shows("Choose your hero", "> Warden", "Gunner", "Rampart: a wall", "Space take")
	r.tap(keys.Up, ' ').shows("Choose your partner's hero", "is the Gunner, and ready")
	r.tap(keys.Down, keys.Enter).shows("Floor 1 of 2", "Gunner", "Thief", "Bomb ready: Space")
}

func TestALonePlayerIsToldThatTheSecondHeroIsTheirsToo(t *testing.T) {
	r := delving(t, 1)
	r.shows("You lead two heroes: Return swaps them, and f has the other follow.", "partner")
	r.hides("waiting")
	r.tap(' ', ' ').hides("waiting")
}

func TestTwoAtOneKeyboardChooseSideBySide(t *testing.T) {
	r := delving(t, 2)
	r.tap('s', 's', ' ').shows("& Witch", "Waiting for", "@ Choose your hero")
	r.tap('/').shows("Rampart ready: /", "Vortex ready: Space")
}

func TestAKeyMeantForTheFightTakesNoOffer(t *testing.T) {
	r := delving(t, 1)
	for range 20 {
		r.send(' ', keys.Press, second/10)
	}
	r.shows("Choose your hero")
}

func TestAnAbilityShowsItsCooldown(t *testing.T) {
	r := delving(t, 1).tap(' ', ' ', ' ')
	r.shows("Rampart in 13s")
	r.until("Rampart ready: Space")
}

func TestBoonsAreOfferedBetweenFloorsAndListedInTheHelp(t *testing.T) {
	r := delving(t, 2).tap(' ', '/', keys.Right, 'a')
	r.until("take a boon")
	name := r.game().Offers(0)[0].Name
	r.tap('/')
	if page := r.page("The boons of @"); !strings.Contains(page, name) {
		t.Errorf("the page of boons lacks %s:\n%s", name, page)
	}
}

func TestARunEndsOnItsCard(t *testing.T) {
	r := delving(t, 2, floorText("tttttttt", "ttt@&ttt", "tttttttt", "tttttttt", "########", "X")).tap(' ', '/', ';', 'e')
	r.until("The Deeps have claimed you")
	r.shows("Two Wardens fell to a troll on floor 1.", "killed by a troll", "points in 0:", "schloorp deeps --seed 42 --difficulty hard")
}

func TestAMechanismSaysWhatItWants(t *testing.T) {
	for link, says := range map[string]string{
		"plates, hold 2": "Stand on a plate each", "winch, hold 2": "One stands at the winch", "bells, hold 2": "a bell each",
		"runes": "two lit runes", "lantern": "Both keep beside", "plates, open 5": "and then run", "linger 3": "all 2 must glow",
	} {
		t.Run(link, func(t *testing.T) {
			delving(t, 2, floorText("@&....ii.IX", "links:", "i -> I: "+link)).tap(' ', '/').until(says)
		})
	}
}

// Bots play the first three floors, so that most of what is new gets drawn.
func TestARunIsDrawnInPlainASCII(t *testing.T) {
	r := banding(t, 2, 4, floors.Run(1)[:3]...)
	bots := [...]sim.Bot{bot.Perfect(0, 1), bot.Perfect(1, 1), bot.Perfect(2, 1), bot.Perfect(3, 1)}
	var all strings.Builder
	for tick := 0; !r.game().Status().Finished; tick++ {
		for seat, bot := range bots {
			r.Waiting[seat] = []sim.Input{bot.Next(r.Game, nil)}
		}
		if r.Step(1); tick%(second/2) == 0 {
			all.WriteString(r.Draw(cell.MinWidth, cell.MinHeight, cell.ASCII).String())
		}
	}
	region := ogre.RegionOf(r.game().Region())
	for _, text := range []string{
		"You enter " + region.Name, "Key: ", capital(region.Monsters[0].String()) + ": ", strings.ToUpper(region.Guardian.String()), "take a boon",
	} {
		if !strings.Contains(all.String(), text) {
			t.Errorf("the screen never showed %q", text)
		}
	}
}
