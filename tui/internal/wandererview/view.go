// Package wandererview is Wanderer on the screen: the board, the lines round it
// and the keys. The editor borrows its pieces and its layout, so that a screen
// looks the same while it is built as when it is played.
package wandererview

import (
	"cmp"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// Game describes the view to the rest of the program.
func Game() view.Game {
	rules := wanderer.Rules()
	return view.Game{
		Name: rules.Name, Title: rules.Title, Unit: "screen", Keys: keyTable(),
		New: func(setup *sim.Setup) view.View { return &gameView{setup: setup} },
	}
}

// NewTrial returns the view for the editor's test play, which has one screen and
// no pause menu.
func NewTrial(look Look) view.View { return &gameView{use: trying, look: look} }

// use is what a view is for.
type use uint8

const (
	playing use = iota
	// trying is the editor's test play.
	trying
	// showing is a solution being shown, over a game in play.
	showing
)

// cover is something that lies over the board and has the keys. Esc takes it away.
type cover interface {
	key(*gameView, *view.Context, keys.Event)
	draw(*scene)
}

type gameView struct {
	use   use
	setup *sim.Setup
	// look is settled at the first picture.
	look Look
	// large is as of the last one.
	large     bool
	animation animation
	slides    slides
	// remark is about the latest key, and stays until the next.
	remark remark
	cover  cover
	visit  visit
	// warned are the screens whose warnings have been shown.
	warned   []int
	obstacle obstacle
}

func gameOf(c *view.Context) *wanderer.Game { return c.Game.(*wanderer.Game) }

// Update implements view.View.
func (v *gameView) Update(c *view.Context, events []sim.Event, jumped bool) {
	first := v.visit.screen == 0
	if jumped || len(events) > 0 {
		v.followScreen(c)
		v.obstacle.kind, v.obstacle.at = gameOf(c).Obstacle()
	}
	if jumped {
		v.animation.reset(gameOf(c))
		v.slides = slides{}
		if v.remark = (remark{}); first {
			v.remark = welcomeBack(c)
		}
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
	s := v.paint(c, g)
	return view.Spare{
		Badge: cell.Rect{X: s.Heading.X + s.Heading.W - badgeWidth, Y: s.Heading.Y, W: badgeWidth, H: 1},
		News:  s.Bottom,
		Panel: s.spare,
	}
}

func (v *gameView) layout(c *view.Context, g *cell.Grid) Layout {
	plan := Plan{Look: v.look, Zoom: c.Zoom, Panel: true, Focus: followed(c.Foreseen())}
	if c.Slow && c.Zoom == view.AutoZoom {
		plan.Zoom = view.SmallZoom
	}
	return NewLayout(g, plan)
}

func (v *gameView) paint(c *view.Context, g *cell.Grid) *scene {
	v.look = cmp.Or(v.look, LookNamed(c.Look)).In(g.Charset)
	v.animation.advance(gameOf(c), c.Now)
	if v.animation.busy(c.Now) && !c.Paused {
		g.RedrawIn(frameTime)
	}
	// The rules know how a turn ends before the picture has got there.
	standing := gameOf(c).Standing()
	if !v.animation.settled() {
		standing.Outcome = sim.Playing
	}
	s := &scene{gameView: v, c: c, g: g, game: gameOf(c), standing: standing, Layout: v.layout(c, g)}
	s.screen, _ = s.game.Screen(standing.Screen)

	v.large = s.Large
	s.DrawFrame(g)
	s.drawBoard()
	s.drawHeading()
	s.drawCounters()
	s.drawFooter()
	s.spare = s.drawSide()
	switch {
	case v.cover != nil:
		g.Modal()
		v.cover.draw(s)
	case standing.Outcome == sim.Won && v.use != showing:
		s.drawVictory()
	}
	return s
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
	// spare is what the side panel has left.
	spare cell.Rect
}
