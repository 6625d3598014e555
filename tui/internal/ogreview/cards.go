package ogreview

import (
	"fmt"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

const (
	// titleTime is how long a level's name and idea are shown.
	titleTime = 4 * sim.TicksPerSecond
	// fallTime is how long the lair is left in sight after the last blow.
	fallTime = 1500 * time.Millisecond
)

// card is a few words in a box over the lair.
type card struct {
	title, text string
	tips        []cell.Tip
}

// cardFor returns the card that belongs to this moment, if any.
func (v *lair) cardFor(s scene, phaseAge time.Duration) (c card, ok bool) {
	if s.game.Delving() {
		return s.deepsCard()
	}
	level := s.game.Level()
	switch s.game.Phase() {
	case ogre.Exploring:
		if level.Elapsed >= titleTime {
			return card{}, false
		}
		title := fmt.Sprintf("Level %d of %d: %s", level.Number, level.Count, level.Name)
		return either(level.Idea == "", card{text: title}, card{title: title, text: level.Idea}), true
	case ogre.Descending:
		if _, ok := v.account(s); ok {
			return card{}, false
		}
		return card{
			title: fmt.Sprintf("Level %d cleared", level.Number),
			text: fmt.Sprintf("It took %s, and you left %s. %d points between you.",
				level.Elapsed.Clock(), counted(v.survey.gemsLeft(s), "gem", "gems"), s.game.Status().Score),
		}, true
	case ogre.Defeated:
		c = defeatCard(s)
		if s.Playing() {
			c.tips = []cell.Tip{{Key: "Return", Does: "retry"}, {Key: s.QuitKey, Does: "save and quit"}}
		}
		return c, phaseAge >= fallTime
	default:
		return card{}, false
	}
}

func defeatCard(s scene) card {
	c, dead := card{}, 0
	for who := range sim.Seat(sim.Seats) {
		if s.game.Character(who).State == ogre.Dead {
			c.text += s.death(who) + ".\n"
			dead++
		}
	}
	c.title = [...]string{"The level is lost", "No cross is left", "The lair has claimed you both"}[either(dead == 1 && !s.game.OutOfCrosses(), 0, dead)]
	c.text += either(s.game.ResumesDuel(), "A retry starts at the fight with the ogre.", "A retry starts this level afresh, with energy enough for it.")
	if softer := s.game.Relents(); softer > 0 {
		c.text += fmt.Sprintf("\nThe lair relents: until you are through, it is %d%% milder.", softer)
	}
	return c
}

// draw puts the card at the top of an area, or at the bottom if it would come
// near the row that the player is looking at.
func (c card) draw(g *cell.Grid, area cell.Rect, avoid int) {
	const frame, clearance = 4, 2
	lines := cell.Wrap(c.text, cell.MinWidth-frame)
	width := max(cell.Width(c.title)+2, cell.TipsWidth(c.tips...)+2)
	for _, text := range lines {
		width = max(width, cell.Width(text))
	}
	box := area.Center(width+frame, len(lines)+2)
	if box.Y = area.Y + 1; avoid < box.Y+box.H+clearance {
		box.Y = area.Y + area.H - box.H - 2
	}
	inside := g.Box(box, c.title)
	for i, text := range lines {
		g.Centered(inside.Row(i), text, cell.White)
	}
	g.Tips(box.Row(-1), c.tips...)
}
