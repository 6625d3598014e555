package ogreview

import (
	"fmt"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

const (
	// titleTime is the least for which a level's name and idea are shown. A long
	// idea has letterTime for each letter, up to longestTitle, if nobody sets off.
	titleTime    = 4 * sim.TicksPerSecond
	letterTime   = sim.TicksPerSecond / 10
	longestTitle = 12 * sim.TicksPerSecond
	// fallTime is how long the lair is left in sight after the last blow.
	fallTime = 1500 * time.Millisecond
)

// card is a few words in a box over the lair.
type card struct {
	title string
	rows  []row
	// edge is the ink of a border that is out of the ordinary.
	edge cell.Style
	// Its lower edge has tips, or else a note.
	tips []cell.Tip
	note string
}

// opening reports whether the level's title is up.
func (v *lair) opening(s scene) bool {
	level := s.game.Level()
	reading := min(sim.Tick(len(level.Idea))*letterTime, longestTitle)
	if v.entering(s) {
		reading = longestTitle
	}
	return s.game.Phase() == ogre.Exploring && (level.Elapsed < titleTime || level.Elapsed < reading && !v.setOff)
}

// noteSettingOff sees whether a character of this screen has moved or been hurt.
func (v *lair) noteSettingOff(s scene) {
	for who := range s.game.InPlay().Each {
		if c := s.game.Character(who); s.local(who) || who == s.own() {
			v.setOff = v.setOff || c.From != c.At || v.effects.smarting(s, who, alarmTime)
		}
	}
}

// cardFor returns the card that belongs to this moment, if any.
func (v *lair) cardFor(s scene, world cell.Rect, charset cell.Charset) (c card, ok bool) {
	if s.game.Delving() {
		return v.deepsCard(s, world, charset)
	}
	level := s.game.Level()
	say := func(text string) []row { return verse(cardWidth(world), text, cell.White) }
	switch s.game.Phase() {
	case ogre.Exploring:
		if !v.opening(s) {
			return card{}, false
		}
		title := fmt.Sprintf("Level %d of %d: %s", level.Number, level.Count, level.Name)
		return either(level.Idea == "", card{rows: say(title)}, card{title: title, rows: say(level.Idea), note: s.goldTerms()}), true
	case ogre.Descending:
		if _, ok := v.account(s); ok {
			return card{}, false
		}
		return card{
			title: fmt.Sprintf("Level %d cleared", level.Number),
			rows: say(fmt.Sprintf("It took %s, and you left %s. %d points between you.",
				level.Elapsed.Clock(), counted(v.survey.gemsLeft(s), "gem", "gems"), s.game.Status().Score)),
		}, true
	case ogre.Defeated:
		title, text := defeat(s)
		c = card{title: title, rows: say(text)}
		if s.Playing() {
			c.tips = []cell.Tip{{Key: "Return", Does: "retry"}, {Key: s.QuitKey, Does: "save and quit"}}
		}
		return c, s.Now-v.phaseSince >= fallTime
	default:
		return card{}, false
	}
}

// defeat says how a level was lost, and what a retry will bring.
func defeat(s scene) (title, text string) {
	dead := 0
	for who := range s.game.InPlay().Each {
		if s.game.Character(who).State == ogre.Dead {
			text += s.death(who) + ".\n"
			dead++
		}
	}
	title = [...]string{"The level is lost", "No cross is left", "The lair has claimed you both"}[either(dead == 1 && !s.game.OutOfCrosses(), 0, dead)]
	if o, present := s.game.Ogre(); present && o.Health < ogre.OgreHealth {
		text += fmt.Sprintf("The ogre had %d%% of his health left.\n", o.Health*100/ogre.OgreHealth)
	}
	text += either(s.game.ResumesDuel(), "A retry starts at the fight with the ogre.", "A retry starts this level afresh, with energy enough for it.")
	if softer := s.game.Relents(); softer > 0 {
		text += fmt.Sprintf("\nThe lair relents: until you are through, it is %d%% milder.", softer)
	}
	return title, text
}

// cardWidth is the most that a card's words may take.
func cardWidth(world cell.Rect) int { return min(world.W, cell.MinWidth) - cardFrame }

// draw puts the card at the top of an area, or at the bottom if it would come
// near the row that the player is looking at. A tall area gives it margins.
func (c card) draw(g *cell.Grid, area cell.Rect, avoid int) {
	const clearance = 2
	margin := either(area.H >= largeSquares.spotOf(roomySquares).y, 1, 0)
	width := max(cell.Width(c.title)+2, cell.TipsWidth(c.tips...)+2, len(c.note)+2, widest(c.rows))
	box := area.Center(width+cardFrame+6*margin, len(c.rows)+2+2*margin)
	if box.Y = area.Y + 1 + margin; avoid < box.Y+box.H+clearance && avoid-area.Y < area.H*2/3 {
		box.Y = area.Y + area.H - box.H - 1 - margin
	}
	inside := g.Box(box, c.title)
	if c.edge != cell.Plain {
		drawBorder(g, box, doubleBorder, c.edge)
		g.Centered(box.Inset(2, 0), " "+c.title+" ", cell.Heading)
	}
	drawRows(g, inside.Below(margin), c.rows)
	if g.Tips(box.Row(-1), c.tips...); c.note != "" {
		g.Centered(box.Row(-1), " "+c.note+" ", cell.Hint)
	}
}
