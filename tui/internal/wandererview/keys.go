package wandererview

import (
	"math"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// The actions, by their names in the settings file.
const (
	actUp      = "up"
	actDown    = "down"
	actLeft    = "left"
	actRight   = "right"
	actWait    = "wait"
	actUndo    = "undo"
	actRestart = "restart"
	actSwap    = "swap"
	actJump    = "jump"
	actStuck   = "stuck"
	actLook    = "look"
)

func keyTable() keys.Table {
	return keys.Table{Name: "wanderer", Actions: []keys.Action{
		{ID: actUp, Help: "move up", Solo: "up k 8", First: "up k 8", Second: "w"},
		{ID: actDown, Help: "move down", Solo: "down j 2", First: "down j 2", Second: "s"},
		{ID: actLeft, Help: "move left", Solo: "left h 4", First: "left h 4", Second: "a"},
		{ID: actRight, Help: "move right", Solo: "right l 6", First: "right l 6", Second: "d"},
		{ID: actWait, Help: "wait a turn", Solo: "space . 5 center", First: "space . 5 center", Second: "x"},
		{ID: actUndo, Help: "undo a turn", Solo: "u backspace z", First: "u backspace", Second: "z"},
		{ID: actRestart, Help: "restart the screen", Solo: "r", First: "r"},
		{ID: actSwap, Help: "swap, or next screen", Solo: "return", First: "return"},
		{ID: actJump, Help: "jump to a screen", Solo: "~", First: "~"},
		{ID: actStuck, Help: "get help when stuck", Solo: "i", First: "i"},
		{ID: actLook, Help: "classic or modern look", Solo: "g f2", First: "g f2"},
	}}
}

// inputs has the actions that are one input each.
var inputs = map[string]sim.Input{
	actUp: wanderer.Up, actDown: wanderer.Down, actLeft: wanderer.Left, actRight: wanderer.Right,
	actWait: wanderer.Wait, actUndo: wanderer.Undo, actRestart: wanderer.Restart,
}

// press never drops an input: a puzzle's moves may be typed far ahead.
func press(c *view.Context, seat sim.Seat, in sim.Input) { c.Press(seat, in, math.MaxInt32) }

// Act implements view.View.
func (v *gameView) Act(c *view.Context, seat sim.Seat, action string, kind keys.Kind) {
	if action == actLook && kind == keys.Press {
		v.look = v.look.Other()
		v.remark = v.remark.say(cell.White, "%s", v.look.Describe())
	}
	if kind == keys.Release || action == actLook || !c.Playing() {
		return
	}
	switch action {
	case actSwap:
		// At most one of the two will apply, and only the game knows which, as
		// the winning move may still be on its way.
		if kind == keys.Press {
			press(c, seat, wanderer.Swap)
			press(c, seat, wanderer.Next)
		}
	case actJump:
		v.openPicker(c)
	case actStuck:
		v.offerHelp(c)
	default:
		press(c, seat, inputs[action])
	}
}

// Key implements view.View.
func (v *gameView) Key(c *view.Context, ev keys.Event) (used bool) {
	switch {
	case v.cover == nil || ev.Key&keys.Ctrl != 0:
		return false
	case ev.Key == keys.Esc || ev.Key == 'q':
		v.cover = nil
	default:
		v.cover.key(v, c, ev)
	}
	return true
}

// Menu implements view.View.
func (v *gameView) Menu(c *view.Context) []view.MenuItem {
	items := []view.MenuItem{
		{Key: 'i', Label: "I'm stuck", Do: func() { v.offerHelp(c) }},
		{Key: 'r', Label: "Restart this screen", Do: func() { press(c, c.Follow, wanderer.Restart) }},
		{Key: '~', Label: "Jump to a screen", Do: func() { v.openPicker(c) }},
	}
	if c.Notebook != nil && c.Notebook.Lacks(v.setup.Levels) {
		items = append(items, view.MenuItem{Key: 'e', Label: "Keep these screens", Do: func() { v.keepScreens(c) }})
	}
	return items
}

// moveKeys names a layout's four directions as briefly as it can.
func moveKeys(c *view.Context, l keys.Layout) string {
	var labels []string
	for _, action := range [...]string{actUp, actLeft, actDown, actRight} {
		if bound := c.Keys.Of(action, l).Keys; len(bound) > 0 {
			labels = append(labels, bound[0].Label())
		}
	}
	switch all := strings.Join(labels, ""); {
	case all == "UpLeftDownRight":
		return "Arrows"
	case len(all) == len(labels):
		return all
	default:
		return strings.Join(labels, "/")
	}
}
