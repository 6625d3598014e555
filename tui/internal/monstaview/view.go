// Package monstaview draws MONSTA, MONSTB and the Hunt, and turns keys into their inputs.
// It keeps to what a VT100 can show, and an ordinary move changes two cells.
package monstaview

import (
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// Game describes the view of MONSTA.
func Game() view.Game { return describe(monsta.Rules()) }

// GameB describes the view of MONSTB.
func GameB() view.Game { return describe(monsta.RulesB()) }

func describe(r sim.Rules) view.Game {
	return view.Game{
		Name: r.Name, Title: r.Title, Unit: "maze", Keys: keyTable(),
		New: func(*sim.Setup) view.View { return &mazeView{} },
	}
}

type mazeView struct {
	game     *monsta.Game
	prompt   prompt
	flash    flash
	effects  effects
	endedAt  time.Duration
	welcomed bool
	// trailFlipped means that a key has made the trail the opposite of the setting.
	trailFlipped bool
	// peeking means that somebody who only watches has asked for the hidden walls.
	peeking bool
}

func (v *mazeView) Update(c *view.Context, events []sim.Event, jumped bool) {
	v.game = c.Game.(*monsta.Game)
	if jumped {
		v.flash, v.effects = flash{}, effects{}
		if v.game.Phase() == monsta.Running && v.game.Status().Elapsed < sim.TicksPerSecond {
			// A difficulty in the setup starts the clock with no event to say so.
			events = []sim.Event{{Kind: monsta.NewMaze}, {Kind: monsta.Began}}
		}
	}
	if v.game.Phase() != monsta.Asking {
		v.prompt = prompt{}
	}
	v.welcome(c)
	for _, e := range events {
		v.effects.start(c, v.game, e)
		v.announce(c, e)
		if e.Kind == monsta.Ended {
			v.endedAt = c.Now
		}
	}
}

// welcome shows somebody who has come in mid-maze where they are. Their first
// frame may be from before they had a seat, or from after the event that said so.
func (v *mazeView) welcome(c *view.Context) {
	me := v.game.Player(c.Follow)
	if v.welcomed || me.State == monsta.Out && c.Playing() {
		return
	}
	if v.welcomed = true; v.game.Phase() == monsta.Running {
		v.greet(c)
		v.effects.start(c, v.game, sim.Event{Kind: monsta.DroppedIn, Seat: c.Follow, At: me.At})
	}
}

// layout is where everything goes on a grid.
type layout struct {
	board, status, message, news cell.Rect
	surroundings
	// scale and rows are the cells across a square, and down it.
	scale, rows int
	// framed means that there is room to mark the edges of a board that wraps.
	framed bool
}

// rowsOfSquare is two in a window that has room for the board at twice its size both ways.
func rowsOfSquare(game *monsta.Game, g *cell.Grid, zoom view.Zoom) int {
	if zoom != view.SmallZoom && g.W >= 2*cell.MinWidth && g.H >= cell.MinHeight+int(game.Size().Y) {
		return 2
	}
	return 1
}

// arrange centres the game. At 80 by 24 it fills the screen, so messages and
// news borrow MONSTA's outer wall, and share MONSTB's one spare row. Twice
// the width has room for two columns to a square, which makes the squares square, and
// twice the height as well for the VT100's picture at twice the size.
func arrange(game *monsta.Game, g *cell.Grid, zoom view.Zoom) layout {
	scale, rows, size := min(g.W/cell.MinWidth, 2), rowsOfSquare(game, g, zoom), game.Size()
	area, around := surround(g, scale*cell.MinWidth, cell.MinHeight+(rows-1)*int(size.Y))
	l := layout{surroundings: around, scale: scale, rows: rows, board: cell.Rect{X: area.X, Y: area.Y, W: scale * int(size.X), H: rows * int(size.Y)}}
	row := func(y int) cell.Rect { return cell.Rect{X: area.X + 1, Y: area.Y + y, W: area.W - 3, H: 1} }
	above, below := area.Y, g.H-area.Y-area.H
	if !game.Wraps() {
		l.news, l.message, l.status = row(0), row(area.H-2), area.Row(-1)
		if below > 0 {
			l.message = row(area.H)
		}
		if above > 0 {
			l.news = row(-1)
		}
		return l
	}
	l.board.Y++
	l.status, l.message = area.Row(0), row(area.H-1)
	if l.framed = area.X > 0 && above > 0; l.framed {
		l.status.Y--
		l.message.Y++
		below--
	}
	if l.news = l.message; below > 0 {
		l.news.Y++
	}
	return l
}

func (v *mazeView) Draw(c *view.Context, g *cell.Grid) view.Spare {
	l := arrange(v.game, g, c.Zoom)
	ended := v.game.Phase().Ended()
	b := canvas{
		style: c.Style,
		Grid:  g, game: c.Foreseen().Game.(*monsta.Game), area: l.board, scale: l.scale, rows: l.rows,
		revealed: v.peeking && !c.Playing(), trail: ended || c.Trail != v.trailFlipped,
	}
	if l.framed {
		b.drawEdges()
	}
	b.drawSquares()
	b.drawActors(c.Follow)
	b.drawLeaning(c)
	v.effects.draw(c, b)
	if ended && v.effects.banner.current(c, g) {
		word, style := verdict(v.game.Phase())
		b.drawBanner(v.game.Player(c.Follow).At, word, style)
	}

	var statusEnd int
	if v.game.Phase() == monsta.Asking {
		b.drawLabels(c)
		statusEnd = v.prompt.draw(c, g, l.status)
	} else {
		statusEnd = statusLine(c, b.game, l.status.W).draw(g, l.status.X, l.status.Y)
	}
	if ended {
		v.drawEnding(c, g, l)
	} else {
		v.message(c, g).drawCentered(g, l.message)
	}

	badge := l.status
	badge.X, badge.W = statusEnd+1, l.status.X+l.status.W-statusEnd-2
	l.drawTitle(g, map[bool]string{false: "MONSTA", true: "MONSTB"}[v.game.Wraps()])
	panel := l.drawPanel(c, g, playersSection(c, b.game, true), mazeSection(b.game), himSection(b.game), keysSection(c, "drops a bomb"))
	return view.Spare{Badge: badge, News: l.news, Panel: panel}
}
