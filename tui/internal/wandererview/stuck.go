package wandererview

import (
	"fmt"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// offerHelp gives nothing away, and so marks nothing, until an answer is chosen.
func (v *gameView) offerHelp(c *view.Context) {
	if v.use != playing || gameOf(c).Standing().Outcome == sim.Won {
		return
	}
	if _, known := advise(c); !known {
		v.cover = noSolution(c)
		return
	}
	// A partner may move while the box is up, so each answer asks again.
	with := func(help func(*view.Context, wanderer.Advice)) func() {
		return func() {
			if advice, known := advise(c); known {
				press(c, c.Follow, wanderer.Helped)
				help(c, advice)
			}
		}
	}
	v.cover = &question{
		title: "Stuck?", text: "A win with any of these is marked as helped, until you win without.",
		answers: []view.MenuItem{
			{Key: 'n', Label: "Show the next few moves", Do: with(v.showNextMoves)},
			{Key: 'w', Label: "Where did I go wrong?", Do: with(v.showWrongTurn)},
			{Key: 's', Label: "Show the whole solution", Do: with(v.showSolution)},
		},
	}
}

func advise(c *view.Context) (wanderer.Advice, bool) {
	game := gameOf(c)
	if c.Notebook == nil {
		return game.Advise()
	}
	place := game.Standing().Screen
	screen, _ := game.Screen(place)
	return game.Advise(c.Notebook.Solutions(screen.ID(), numberOf(game, place))...)
}

func noSolution(c *view.Context) *question {
	standing, party := gameOf(c).Standing(), ""
	if standing.Wanderers > 1 && !standing.ForTwo {
		party = " with two on it"
	}
	return &question{title: "Stuck?", text: fmt.Sprintf(
		"No solution is known for this screen%s. Help would use a win of your own, or a file called solution.%d beside the screen's, with the moves in it as h, j, k and l.",
		party, numberOf(gameOf(c), standing.Screen))}
}

func (v *gameView) showNextMoves(c *view.Context, advice wanderer.Advice) {
	if advice.Kept < gameOf(c).Standing().Turns {
		v.showWrongTurn(c, advice)
		return
	}
	v.visit.lead = newLead(advice)
	v.visit.lead.follow(gameOf(c))
}

func (v *gameView) showWrongTurn(c *view.Context, advice wanderer.Advice) {
	wrong := gameOf(c).Standing().Turns - advice.Kept
	if wrong == 0 {
		v.remark = v.remark.say(cell.Good, "Nowhere yet: this can be won from here, in %s.", Count(len(advice.Moves)-advice.Kept, "turn"))
		return
	}
	goBack := func() { undoTo(c, advice.Kept) }
	v.cover = &question{
		title: "Stuck?",
		text:  fmt.Sprintf("You left a known solution at move %d, %s ago. There may be others.", advice.Kept+1, Count(wrong, "turn")),
		answers: []view.MenuItem{
			{Key: 'n', Label: "Undo to there, and show the next few moves", Do: func() { v.visit.lead = newLead(advice); goBack() }},
			{Key: 'u', Label: "Only undo to there", Do: goBack},
		},
	}
}

// undoTo takes back turns until so many are left, and returns the game as it
// will then be.
func undoTo(c *view.Context, turns int) *wanderer.Game {
	game := c.Game.Clone().(*wanderer.Game)
	for range game.Standing().Turns - turns {
		press(c, c.Follow, wanderer.Undo)
		in := sim.Only()
		in[c.Follow] = wanderer.Undo
		game.Step(in)
	}
	return game
}
