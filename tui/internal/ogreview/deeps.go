package ogreview

import (
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
)

const actAbility = "ability"

// Deeps describes the view of the Deeps.
func Deeps() view.Game {
	rules, table := ogre.DeepsRules(), keyTable()
	table.Name = rules.Name
	// Fire is left on, so the ability takes its keys.
	i := slices.IndexFunc(table.Actions, func(a keys.Action) bool { return a.ID == actFire })
	table.Actions[i].ID, table.Actions[i].Help = actAbility, "use your ability"
	// A party has no second hero to swap to or lead, though a run under the first rules may.
	for i := range table.Actions {
		switch a := &table.Actions[i]; a.ID {
		case actFollow:
			a.Help, a.First, a.Second = "join the others", "h", "f"
		case actSwap:
			a.Help = "take an offer"
		case actPing:
			a.Help = "ping for your friends"
		}
	}
	table.Actions = append(table.Actions, keys.Action{ID: actFire, Help: "fire, if not left on", Solo: "r", First: "j", Second: "r"})
	return view.Game{
		Name: rules.Name, Title: rules.Title, Unit: "floor", Keys: table,
		New: func(setup *sim.Setup) view.View { return &deeps{setup: setup} },
	}
}

// deeps is the view of the lair, with a choice before each floor and a card at the end.
type deeps struct {
	lair
	setup   *sim.Setup
	pickers [sim.MaxSeats]picker
	// askedAgain is when a new run was asked for, so that a key that repeats makes one.
	askedAgain time.Duration
}

// Update implements view.View.
func (v *deeps) Update(c *view.Context, events []sim.Event, jumped bool) {
	v.lair.Update(c, events, jumped)
	v.followLists(sceneOf(c))
}

func (v *deeps) over() bool { return v.phase == ogre.Defeated || v.phase == ogre.Victorious }

// Draw implements view.View.
func (v *deeps) Draw(c *view.Context, g *cell.Grid) view.Spare {
	s := sceneOf(c)
	if age := c.Now - v.phaseSince; v.over() && age >= fallTime {
		v.drawClosing(s, g, age-fallTime)
		return view.Spare{Badge: g.Bounds().Row(0), News: g.Bounds().Row(-1)}
	}
	spare := v.lair.Draw(c, g)
	switch late := s.choosers(); {
	case v.spareHalf.W > 0 && late != 0:
		v.drawChoice(s, g, v.spareHalf, s.choiceOf(late.First()))
	case s.deciding(), late != 0 && !v.over():
		area := layoutOf(g).world
		area.H++ // The line has nothing to say.
		v.drawChoices(s, g, area)
	}
	return spare
}

// Key implements view.View.
func (v *deeps) Key(c *view.Context, ev keys.Event) (used bool) {
	if !v.over() {
		return v.lair.Key(c, ev)
	}
	r, may := restarter(c)
	if ev.Key != newGameKey || !may || c.Now-max(v.phaseSince, v.askedAgain) < fallTime {
		return false
	}
	r.Restart()
	v.askedAgain = c.Now
	return true
}

func restarter(c *view.Context) (r view.Restarter, may bool) {
	r, may = c.Controls.(view.Restarter)
	return r, may && r.MayRestart()
}

// Act implements view.View.
func (v *deeps) Act(c *view.Context, seat sim.Seat, action string, kind keys.Kind) {
	s := sceneOf(c)
	switch {
	case c.Playing() && (s.deciding() || s.choosers().Has(seat)) && kind != keys.Release:
		v.pickers[seat].act(s, seat, action)
	case action != actAbility:
		v.lair.Act(c, seat, action, kind)
	case kind == keys.Press:
		v.pads[seat].lessons.learn(action)
		s.Press(seat, ogre.Ability, maxWaiting)
	}
}

// Menu implements view.View.
func (v *deeps) Menu(c *view.Context) []view.MenuItem {
	if v.phase != ogre.Exploring {
		return nil
	}
	warning := "The run ends here, as lost, and can't be taken up again. To stop for now, quit instead: it is saved."
	if s := sceneOf(c); !s.game.Alone() && s.seated().Count() > either(c.Shared(), 2, 1) {
		warning = "The run ends here for all of you, as lost, and can't be taken up again. To leave it to the others, quit instead."
	}
	return []view.MenuItem{{Key: 'u', Label: "Give up this run", Warning: warning, Do: func() { c.Press(c.Follow, ogre.GiveUp, mustArrive) }}}
}
