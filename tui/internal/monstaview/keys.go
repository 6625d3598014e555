package monstaview

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// The actions that are named on the screen.
const (
	bombAction       = "bomb"
	againAction      = "again"
	difficultyAction = "difficulty"
)

// keyTable serves both games. The keypad gives digits with NumLock on, and the
// arrows and Insert with it off.
func keyTable() keys.Table {
	return keys.Table{Name: "monsta", Actions: []keys.Action{
		{ID: "up", Help: "move up", Solo: "8 up k", First: "8 up k", Second: "w"},
		{ID: "left", Help: "move left", Solo: "4 left h", First: "4 left h", Second: "a"},
		{ID: "down", Help: "move down", Solo: "2 down j", First: "2 down j", Second: "s"},
		{ID: "right", Help: "move right", Solo: "6 right l", First: "6 right l", Second: "d"},
		{ID: bombAction, Help: "drop a bomb", Solo: "0 insert space", First: "0 insert", Second: "e"},
		{ID: againAction, Help: "at the end, play again", Solo: "return", First: "return"},
		{ID: difficultyAction, Help: "or change difficulty", Solo: "c", First: "c"},
	}}
}

var inputs = map[string]sim.Input{
	"up": monsta.Up, "left": monsta.Left, "down": monsta.Down, "right": monsta.Right,
	bombAction: monsta.DropBomb, againAction: monsta.Again, difficultyAction: monsta.AskAgain,
}

func (v *mazeView) Key(c *view.Context, ev keys.Event) bool {
	return v.game.Phase() == monsta.Asking && v.prompt.key(c, ev)
}

func (v *mazeView) Act(c *view.Context, seat sim.Seat, action string, kind keys.Kind) {
	in, ended := inputs[action], v.game.Phase().Ended()
	switch {
	case kind == keys.Release:
	case in == monsta.Again || in == monsta.AskAgain:
		if ended {
			c.Press(seat, in, 1)
		}
	case !ended:
		// Presses wait both in the match and in the game, and the limit is on the sum.
		if room := monsta.MaxWaiting - v.game.Player(seat).Waiting; room > 0 {
			c.Press(seat, in, room)
		}
	}
}

func (v *mazeView) Menu(c *view.Context) []view.MenuItem {
	if !v.game.Phase().Ended() {
		return nil
	}
	return []view.MenuItem{
		{Key: 'a', Label: "Play again", Do: func() { c.Press(c.Follow, monsta.Again, 1) }},
		{Key: 'd', Label: "Change difficulty", Do: func() { c.Press(c.Follow, monsta.AskAgain, 1) }},
	}
}

// firstLabel names the first of an action's keys, of which a user may have left none.
func firstLabel(bound []keys.Key) string {
	if len(bound) == 0 {
		return "(no key)"
	}
	return bound[0].Label()
}

func hasKey(b keys.Binding, name string) bool {
	return slices.ContainsFunc(b.Keys, func(k keys.Key) bool { return k.String() == name })
}
