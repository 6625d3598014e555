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
	title, text string
	// Its lower edge has tips, or else a note.
	tips []cell.Tip
	note string
}

// opening reports whether the level's title is up.
func (v *lair) opening(s scene) bool {
	level := s.game.Level()
	reading := min(sim.Tick(len(level.Idea))*letterTime, longestTitle)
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
func (v *lair) cardFor(s scene, phaseAge time.Duration) (c card, ok bool) {
	if s.game.Delving() {
		return s.deepsCard()
	}
	level := s.game.Level()
	switch s.game.Phase() {
	case ogre.Exploring:
		if !v.opening(s) {
			return card{}, false
		}
		title := fmt.Sprintf("Level %d of %d: %s", level.Number, level.Count, level.Name)
		return either(level.Idea == "", card{text: title}, card{title: title, text: level.Idea, note: s.goldTerms()}), true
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
	for who := range s.game.InPlay().Each {
		if s.game.Character(who).State == ogre.Dead {
			c.text += s.death(who) + ".\n"
			dead++
		}
	}
	c.title = [...]string{"The level is lost", "No cross is left", "The lair has claimed you both"}[either(dead == 1 && !s.game.OutOfCrosses(), 0, dead)]
	if o, present := s.game.Ogre(); present && o.Health < ogre.OgreHealth {
		c.text += fmt.Sprintf("The ogre had %d%% of his health left.\n", o.Health*100/ogre.OgreHealth)
	}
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
	lines := wrapEvenly(c.text, cell.MinWidth-frame)
	width := max(cell.Width(c.title)+2, cell.TipsWidth(c.tips...)+2, len(c.note)+2)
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
	if g.Tips(box.Row(-1), c.tips...); c.note != "" {
		g.Centered(box.Row(-1), " "+c.note+" ", cell.Hint)
	}
}

// wrapEvenly wraps text into as few lines as will do, and makes those as short as
// they can be, so that the last is not left with one word.
func wrapEvenly(text string, width int) []string {
	const step = 4
	lines := cell.Wrap(text, width)
	for narrow := cell.Width(text)/len(lines) + step; narrow < width; narrow += step {
		if even := cell.Wrap(text, narrow); len(even) == len(lines) {
			return even
		}
	}
	return lines
}
