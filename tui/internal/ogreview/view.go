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
	tidings tidings
	side    sideText
	arrived regionArrival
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
		v.side.react(e)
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
	v.tidings.update(s)
	v.arrived.update(s)
	v.rescue.update(s, &v.survey)
	v.line.expire(s)
}

// forget drops all that belongs to the moment and the place.
func (v *lair) forget(s scene) {
	v.windows, v.effects, v.line = windows{}, effects{}, line{}
	v.survey, v.rescue, v.setOff = newSurvey(s), rescue{}, false
	v.tidings, v.side = tidings{fightSince: s.Now}, sideText{}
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

// Draw implements view.View.
func (v *lair) Draw(c *view.Context, g *cell.Grid) view.Spare {
	s, l := sceneOf(c.Foreseen()), layoutOf(g)
	age := c.Now - v.phaseSince
	account, onCard := v.account(s)
	if v.phase == ogre.Victorious && age >= fallTime && !onCard {
		drawEnding(s, g, age-fallTime)
		return view.Spare{Badge: l.badge(), News: g.Bounds().Row(-1)}
	}

	v.guide.startLooking()
	v.spareHalf = cell.Rect{}
	charted := true
	switch open := v.mapOpen; {
	case sceneOf(c).deciding():
		charted = false
	case v.phase == ogre.Exploring && s.Shared() && open.Count() == 1:
		v.drawMap(s, g, v.drawHalfWorld(s, g, l.world, open.First()), s.game.Steers(open.First()))
		v.drawLine(sceneOf(c), g, l, false)
	case v.phase == ogre.Exploring && s.Shared() && s.choosers().Count() == 1:
		v.spareHalf = v.drawHalfWorld(s, g, l.world, s.choosers().First())
		v.drawLine(sceneOf(c), g, l, false)
	case v.phase == ogre.Exploring && open != 0:
		v.drawMapScreen(s, g, l)
		charted = false
	default:
		v.drawWorld(s, g, l.world)
		teaching := v.drawLessons(s, g, l.world.Row(-1))
		v.drawLine(sceneOf(c), g, l, teaching)
	}
	if onCard {
		drawAccount(s, g, l.world, account)
	}
	drawTitle(s, g, l.title)
	v.drawGauges(s, g, l)
	return view.Spare{Badge: l.badge(), News: l.line, Panel: v.drawSide(s, g, l.side, charted)}
}

func (v *lair) drawWorld(s scene, g *cell.Grid, world cell.Rect) {
	panes := v.drawPanes(s, g, world)
	if drawTask(s, g, world.Row(0)); s.fighting() {
		v.drawGuardianBar(s, g, world)
	}
	if card, ok := v.cardFor(s, world, g.Charset); ok {
		card.draw(g, world, panes[0].rowOf(s.game.Character(panes[0].subject).At))
	}
}
