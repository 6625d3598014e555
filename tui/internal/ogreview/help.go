package ogreview

import (
	"fmt"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// Help implements view.View.
func (v *lair) Help(c *view.Context) []view.Page {
	s := sceneOf(c)
	return append([]view.Page{v.playPage(s)}, v.legendPages(s)...)
}

func (v *lair) playPage(s scene) view.Page {
	var characters []view.Entry
	for who := range s.seated().Each {
		e := view.Entry{Glyph: s.figure(who)[sim.Right], Style: s.block(who), Text: s.name(who) + ", facing right"}
		if v.large() {
			e.Drawing, e.Style = heroDrawing(s.game.Character(who).Hero, sim.Right), s.Style(who)
		}
		characters = append(characters, e)
	}
	return view.Page{Title: "How to play", Legend: characters, Text: howToPlay(s)}
}

func howToPlay(s scene) string {
	name := func(action string) string { return s.key(s.Follow, action) }
	level := s.game.Level()
	text := "Get both characters down each level's trap door, and slay the ogre at the bottom. " +
		"You share keys and upgrades, and can't shoot each other.\n\n"
	if s.game.ForParty() {
		text = "Find each floor's trap door. Keys and upgrades are for everybody, " +
			"and you can't shoot each other.\n\n"
	}
	if s.Held {
		text += "Keys are HELD in this terminal: you walk while a key is down, and a tap is one step. " +
			"Hold " + name(actAim) + " to turn and fire on the spot."
	} else {
		text += "Keys are LATCHED, as this terminal can't tell when one is let go: a direction walks until another, or " +
			name(actStop) + ". " + name(actAim) + " makes the directions turn and fire on the spot, and " +
			name(actStep) + " makes them take single steps, until pressed again."
	}
	if s.game.Knows(ogre.KeepFacing) {
		text += "\n\n" + either(s.game.Delving(), "", "A monster bites at once if you turn your back on it. ") + either(s.Held, "Hold ", "Press ") + name(actBack) +
			" to back away, still firing." + either(s.Held, " Two directions go diagonally.", "")
	}
	if s.canPing() {
		text += " " + name(actPing) + " pings what you face, or else where you stand; twice calls for help."
	}
	if s.game.Alone() {
		text += "\n\nAlone, " + name(actSwap) + " swaps characters and " + name(actFollow) +
			" has the other follow you. " + either(s.game.IdleFights(), "It", "With fire left on, it") + " defends itself."
	}
	return text + fmt.Sprintf("\n\n%s %d, %s. %s", s.unit(), level.Number, level.Name, level.Idea)
}
