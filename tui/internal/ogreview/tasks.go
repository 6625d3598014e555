package ogreview

import (
	"fmt"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// drawTask says what the mechanism at hand wants, and shows how far it has got.
func drawTask(s scene, g *cell.Grid, row cell.Rect) {
	const barWidth = 16
	task, ok := s.game.TaskAt(s.game.Character(s.own()).At)
	if _, second := s.sharers(); !ok && s.Shared() {
		task, ok = s.game.TaskAt(s.game.Character(second).At)
	}
	if !ok || s.game.Phase() != ogre.Exploring {
		return
	}
	text, style, done := " "+s.demand(task)+" ", cell.Heading, task.Done
	if task.Stage == ogre.Racing {
		style, done = cell.Danger|cell.Reverse, sim.One-done
	}
	area := row.Center(len(text)+barWidth+2, 1)
	g.Fill(area, ' ', cell.Plain)
	x := g.Text(area.X, area.Y, text, style)
	drawBar(g, cell.Rect{X: x + 1, Y: area.Y, W: barWidth, H: 1}, int(done), int(sim.One), either(task.Stage == ogre.Racing, cell.Red, cell.Green))
}

func (s scene) demand(task ogre.Task) string {
	pair := either(s.game.Alone(), " ("+s.key(s.Follow, actSwap)+" swaps)", "")
	switch {
	case s.game.ForParty():
		return partyDemand(task)
	case task.Stage == ogre.Racing:
		return "RUN for the portcullis!"
	case task.Stage == ogre.Ambushed:
		return "Ambush! Slay them all"
	case task.Switch == tile.Winch:
		return "One stands at the winch, one guards" + pair
	case task.Switch == tile.Rail:
		return "Both keep beside the lantern" + either(s.game.Alone() && !s.game.Following(), " ("+s.key(s.Follow, actFollow)+" follows)", "")
	case task.Switch == tile.Rune:
		return "Stand on the two lit runes" + pair
	case task.Switch == tile.Bell && task.Lingers:
		return fmt.Sprintf("Shoot the bells: all %d must ring at once", task.Count)
	case task.Switch == tile.Bell:
		return "Keep shooting, a bell each" + pair
	case task.Lingers:
		return fmt.Sprintf("Run over the plates: all %d must glow at once", task.Count)
	case task.Count == 1:
		return "Step on the plate when you are both ready"
	case task.Timed:
		return "A plate each, and then run" + pair
	default:
		return "Stand on a plate each, and hold" + pair
	}
}

// reportDepths words the events of the Deeps, and of level format 2.
func (l *line) reportDepths(s scene, e sim.Event) {
	switch e.Kind {
	case ogre.Caught:
		s.Bell()
		switch {
		case s.game.Alone() && !s.idle(e.Seat):
			l.say(s, alarm, "A strangler has you! "+s.key(s.Follow, actSwap)+" swaps: shoot it with the other.")
		case s.name(e.Seat) == "You":
			l.say(s, alarm, "A strangler has you! Only "+either(s.game.Living().Count() > ogre.Pair, "a friend", s.name(s.game.Friend(e.Seat)))+" can shoot it off.")
		default:
			l.say(s, alarm, s.nameIs(e.Seat)+" caught! Shoot the strangler.")
		}
	case ogre.Freed:
		l.until = 0
	case ogre.WaveCame:
		l.say(s, notice, fmt.Sprintf("Wave %d is coming out of the burrows!", e.Value))
	case ogre.PortcullisMoved:
		switch tile.Tile(e.Value) {
		case tile.Floor:
			l.say(s, notice, "The portcullis is up for good.")
		case tile.Portcullis:
			l.say(s, notice, "Too slow! Go back and try again: "+either(s.game.ForParty(), "you will have longer.", "it will stay up longer."))
		default:
		}
	}
}

// reportGuardian words what befalls a creature that shots can kill, and reports
// whether the event was of that kind.
func (l *line) reportGuardian(s scene, e sim.Event) bool {
	switch who := s.game.Guardian(); {
	case who == ogre.TheOgre:
		return e.Kind == ogre.OgreUnhurt && s.game.Delving()
	case e.Kind == ogre.OgreRoared && ogre.Action(e.Value) == ogre.Stalking:
		l.say(s, alarm, "You have woken "+who.String()+"!")
	case e.Kind == ogre.Staggered:
		l.say(s, notice, capital(who.String())+" reels. Strike now!")
	case e.Kind == ogre.OgreUnhurt:
		l.say(s, aside, capital(who.String())+": "+s.game.GuardianLore()+".")
	case e.Kind == ogre.OgreSlain:
		l.until = 0
		l.say(s, notice, s.name(e.Seat)+" slew "+who.String()+"!")
	}
	return true
}
