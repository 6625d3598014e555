// Package ogreview is the screen and the keys of Ogre's Lair: a scrolling
// window on the lair between a title row and the team's gauges.
package ogreview

import (
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// Game describes the view of Ogre's Lair.
func Game() view.Game {
	rules := ogre.Rules()
	return view.Game{
		Name:  rules.Name,
		Title: rules.Title,
		Unit:  "level",
		Keys:  keyTable(),
		New:   func(*sim.Setup) view.View { return new(lair) },
	}
}

// lair is the view of one match.
type lair struct {
	pads    [sim.MaxSeats]pad
	windows windows
	effects effects
	line    line
	guide   guide
	survey  survey
	rescue  rescue
	mapOpen sim.SeatSet
	// inSight is room to sort the monsters of a pane in.
	inSight []int
	// spareHalf is the side of the last picture that was left for one who is choosing.
	spareHalf cell.Rect
	// setOff is true once the player has more to look at than the level's title.
	setOff bool

	// phase is that of the last frame, which began at phaseSince.
	phase      ogre.Phase
	phaseSince time.Duration
	// ran is the last tick that was not paused.
	ran sim.Tick
}

// Update implements view.View.
func (v *lair) Update(c *view.Context, events []sim.Event, jumped bool) {
	s := sceneOf(c)
	if jumped {
		v.forget(s)
	}
	if phase := s.game.Phase(); phase != v.phase || jumped {
		v.phase, v.phaseSince = phase, c.Now
	}
	v.effects.expire(c.Now)
	for _, e := range events {
		v.effects.show(s, e)
		v.line.report(s, e)
		v.react(s, e)
	}
	for seat := range sim.AllSeats.Each {
		if action, due := v.pads[seat].toggles.due(c.Now); due {
			v.toggle(s, seat, action)
		}
		v.pads[seat].arm(s, seat)
	}
	v.trackLatches(s, events)
	v.noteSettingOff(s)
	v.rescue.update(s, &v.survey)
	v.line.expire(s)
}

// forget drops all that belongs to the moment and the place.
func (v *lair) forget(s scene) {
	v.windows, v.effects, v.line = windows{}, effects{}, line{}
	v.survey, v.rescue, v.setOff = newSurvey(s), rescue{}, false
	v.guide.lookAway()
}

// react does what an event calls for apart from showing and telling it.
func (v *lair) react(s scene, e sim.Event) {
	seat := s.game.Steers(e.Seat)
	switch e.Kind {
	case ogre.LevelBegan:
		v.forget(s)
		v.mapOpen = 0
		if s.swordDrawn() { // Only the fight begins with it in hand.
			v.line.say(s, alarm, "Back to the fight! He cannot hurt you for three seconds.")
		}
		for seat := range sim.AllSeats.Each {
			v.pads[seat].begin(s, seat)
		}
	case ogre.Revived, ogre.Arrived:
		v.pads[seat].resend(s, seat)
	case ogre.Swapped:
		v.pads[seat].changeHands(s, seat)
	case ogre.CrossAppeared:
		v.rescue.due = 0
	case ogre.Hurt:
		if v.mapOpen.Has(seat) && s.Local[seat] {
			v.mapOpen &^= sim.SeatSet(0).With(seat)
			v.line.say(s, notice, "No time for the map: something is attacking!")
		}
	case ogre.Died, ogre.RetryAsked:
		s.Bell()
	}
}

// The rows that are not the lair: the title above it, and below it the line of
// news and two rows of gauges.
const (
	rowsAbove = 1
	rowsBelow = 1 + gaugeRows
	gaugeRows = 2
	// maxPanelWidth keeps the gauges together on a very wide terminal.
	maxPanelWidth = 100
	badgeWidth    = 16
)

// Draw implements view.View.
func (v *lair) Draw(c *view.Context, g *cell.Grid) view.Spare {
	s := sceneOf(c.Foreseen())
	world := cell.Rect{Y: rowsAbove, W: g.W, H: g.H - rowsAbove - rowsBelow}
	panel := g.Bounds().Center(maxPanelWidth, g.H)
	spare := view.Spare{
		Badge: cell.Rect{X: panel.X + panel.W - badgeWidth, W: badgeWidth, H: 1},
		News:  panel.Row(-rowsBelow),
	}
	age := c.Now - v.phaseSince
	account, onCard := v.account(s)
	if v.phase == ogre.Victorious && age >= fallTime && !onCard {
		drawEnding(s, g, age-fallTime)
		spare.News = panel.Row(-1)
		return spare
	}

	v.guide.startLooking()
	v.spareHalf = cell.Rect{}
	switch open := v.mapOpen; {
	case v.phase == ogre.Exploring && s.Shared() && open.Count() == 1:
		v.drawMap(s, g, v.drawHalfWorld(s, g, world, open.First()), s.game.Steers(open.First()))
		v.drawLine(sceneOf(c), g, spare.News, false)
	case v.phase == ogre.Exploring && s.Shared() && s.choosers().Count() == 1:
		v.spareHalf = v.drawHalfWorld(s, g, world, s.choosers().First())
		v.drawLine(sceneOf(c), g, spare.News, false)
	case v.phase == ogre.Exploring && open != 0:
		v.drawMap(s, g, world, s.own())
		drawMapKey(s, g, spare.News)
	default:
		v.drawWorld(s, g, world, age)
		teaching := v.drawLessons(s, g, world.Row(-1))
		v.drawLine(sceneOf(c), g, spare.News, teaching)
	}
	if onCard {
		drawAccount(s, g, world, account)
	}
	drawTitle(s, g, panel.Row(0))
	v.drawAllGauges(s, g, panel)
	return spare
}

func (v *lair) drawWorld(s scene, g *cell.Grid, world cell.Rect, phaseAge time.Duration) {
	panes := v.drawPanes(s, g, world)
	drawTask(s, g, world.Row(0))
	drawOgreHealth(s, g, world.Row(0))
	if card, ok := v.cardFor(s, phaseAge); ok {
		card.draw(g, world, panes[0].rowOf(s.game.Character(panes[0].subject).At))
	}
}
