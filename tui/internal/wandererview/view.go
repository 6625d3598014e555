// Package wandererview is Wanderer on the screen: the board, the lines round it
// and the keys. The editor borrows its pieces and its layout, so that a screen
// looks the same while it is built as when it is played.
package wandererview

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// Game describes the view to the rest of the program.
func Game() view.Game {
	rules := wanderer.Rules()
	return view.Game{
		Name: rules.Name, Title: rules.Title, Keys: keyTable(),
		New: func(*sim.Setup) view.View { return &gameView{} },
	}
}

// NewTrial returns the view for the editor's test play, which has one screen and
// no pause menu.
func NewTrial() view.View { return &gameView{trial: true} }

type gameView struct {
	trial     bool
	animation animation
	// remark is about the latest key, and stays until the next.
	remark remark
	// picker is nil unless the list of screens is open.
	picker *picker
}

func gameOf(c *view.Context) *wanderer.Game { return c.Game.(*wanderer.Game) }

// Update implements view.View.
func (v *gameView) Update(c *view.Context, events []sim.Event, jumped bool) {
	if jumped {
		v.animation.reset(gameOf(c))
		v.remark = remark{}
		return
	}
	v.animation.follow(gameOf(c), events, c.Now)
	for _, e := range events {
		v.remark = v.remark.after(c, e)
		if e.Kind == wanderer.Died || e.Kind == wanderer.Solved {
			c.Bell()
		}
	}
}

// Draw implements view.View.
func (v *gameView) Draw(c *view.Context, g *cell.Grid) view.Spare {
	v.animation.advance(gameOf(c), c.Now)
	if v.animation.busy(c.Now) && !c.Paused {
		g.RedrawIn(frameTime)
	}
	// The rules know how a turn ends before the picture has got there.
	standing := gameOf(c).Standing()
	if !v.animation.settled() {
		standing.Outcome = sim.Playing
	}
	s := scene{gameView: v, c: c, g: g, game: gameOf(c), standing: standing, Layout: NewLayout(g)}
	s.screen, _ = s.game.Screen(standing.Screen)

	s.DrawFrame(g)
	s.drawBoard()
	s.drawHeading()
	s.drawCounters()
	s.drawFooter()
	switch {
	case v.picker != nil:
		v.picker.draw(g, s.Board)
	case standing.Outcome == sim.Won:
		s.drawVictory()
	}
	return view.Spare{
		Badge: cell.Rect{X: s.Heading.X + s.Heading.W - badgeWidth, Y: s.Heading.Y, W: badgeWidth, H: 1},
		News:  s.Bottom,
	}
}

// scene is all that goes into one picture.
type scene struct {
	*gameView
	Layout
	c        *view.Context
	g        *cell.Grid
	game     *wanderer.Game
	screen   wanderer.Screen
	standing wanderer.Standing
}
