package monstaview

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// The actions that are named on the screen.
const (
	bombAction       = "bomb"
	giveClubAction   = "give_club"
	giveBombAction   = "give_bomb"
	trailAction      = "trail"
	peekAction       = "peek"
	sameAction       = "same"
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
		{ID: giveClubAction, Help: "hand over a club", Solo: "g 7 home", First: ", 7 home", Second: "z"},
		{ID: giveBombAction, Help: "hand over a bomb", Solo: "b 9 pageup", First: ". 9 pageup", Second: "x"},
		{ID: trailAction, Help: "show or hide the trail", Solo: "v", First: "v"},
		{ID: peekAction, Help: "spectators: the walls", Solo: "m"},
		{ID: againAction, Help: "at the end, a new maze", Solo: "return", First: "return"},
		{ID: sameAction, Help: "or the same maze", Solo: "r", First: "r"},
		{ID: difficultyAction, Help: "or change difficulty", Solo: "c", First: "c"},
	}}
}

var inputs = map[string]sim.Input{
	"up": monsta.Up, "left": monsta.Left, "down": monsta.Down, "right": monsta.Right,
	bombAction: monsta.DropBomb, giveClubAction: monsta.GiveClub, giveBombAction: monsta.GiveBomb,
	againAction: monsta.Again, sameAction: monsta.SameAgain, difficultyAction: monsta.AskAgain,
}

func (v *mazeView) Key(c *view.Context, ev keys.Event) bool {
	return v.game.Phase() == monsta.Asking && v.prompt.key(c, ev)
}

func (v *mazeView) Act(c *view.Context, seat sim.Seat, action string, kind keys.Kind) {
	in, ended := inputs[action], v.game.Phase().Ended()
	switch {
	case kind == keys.Release:
	case action == trailAction || action == peekAction:
		if kind == keys.Press {
			v.toggle(c, action)
		}
	case !v.game.Knows(in):
	case in == monsta.Again || in == monsta.SameAgain || in == monsta.AskAgain:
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

// toggle changes what this screen shows, and nobody else's.
func (v *mazeView) toggle(c *view.Context, action string) {
	switch {
	case action == trailAction:
		v.trailFlipped = !v.trailFlipped
	case c.Playing():
		v.say(c, line{{"Only a spectator or a replay can show the hidden walls.", cell.Hint}})
	default:
		v.peeking = !v.peeking
	}
}

func (v *mazeView) Menu(c *view.Context) []view.MenuItem {
	if !v.game.Phase().Ended() {
		label := "Show the trail"
		if c.Trail != v.trailFlipped {
			label = "Hide the trail"
		}
		return []view.MenuItem{{Key: 'v', Label: label, Do: func() { v.toggle(c, trailAction) }}}
	}
	var items []view.MenuItem
	offer := func(key keys.Key, label string, in sim.Input) {
		if v.game.Knows(in) {
			items = append(items, view.MenuItem{Key: key, Label: label, Do: func() { c.Press(c.Follow, in, 1) }})
		}
	}
	offer('a', "A new maze", monsta.Again)
	offer('r', "The same maze", monsta.SameAgain)
	offer('d', "Change difficulty", monsta.AskAgain)
	return items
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
