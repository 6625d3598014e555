package monstaview

import (
	"cmp"
	"fmt"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// Hunt describes the view of the Hunt.
func Hunt() view.Game {
	r := monsta.HuntRules()
	return view.Game{
		Name: r.Name, Title: r.Title, Unit: "match", Keys: huntKeys(),
		New: func(*sim.Setup) view.View { return &huntView{} },
	}
}

// huntKeys are those of MONSTA's that the Hunt uses, for one at a keyboard.
func huntKeys() keys.Table {
	table := keys.Table{Name: "hunt"}
	reworded := map[string]string{bombAction: "drop a bomb; hunting, stop", againAction: "at the end, a rematch"}
	for _, a := range keyTable().Actions {
		if a.ID != peekAction && a.ID != sameAction && a.ID != difficultyAction {
			table.Actions = append(table.Actions, keys.Action{ID: a.ID, Help: cmp.Or(reworded[a.ID], a.Help), Solo: a.Solo})
		}
	}
	return table
}

// side is how much of a round a screen may show.
type side uint8

const (
	// noSide is a seat that has yet to get its part, and sees nothing.
	noSide side = iota
	runners
	hunters
	bothSides
)

// roundID tells a round from all others in a game.
type roundID struct{ match, round int }

type huntView struct {
	mazeView
	// side is as of the last frame. Whoever has had a seat in a round keeps its side if
	// they stand up, so that nobody can look and sit down again.
	side, seatSide side
	seatRound      roundID
	shouts         []shout
}

func (v *huntView) Update(c *view.Context, events []sim.Event, jumped bool) {
	v.game = c.Game.(*monsta.Game)
	v.side = v.sideOf(c)
	if jumped {
		v.flash, v.effects, v.shouts = flash{}, effects{}, nil
	}
	for _, e := range events {
		if v.perceives(e) {
			v.react(c, e)
		}
	}
}

func (v *huntView) sideOf(c *view.Context) side {
	round := roundID{v.game.Status().Level, v.game.Round().Number}
	switch {
	case v.game.Phase().Ended():
		return bothSides
	case c.Onlooker && v.seatRound == round && v.seatSide != noSide:
		return v.seatSide
	case c.Onlooker:
		return bothSides
	case !c.Local[c.Follow] && !c.Bots.Has(c.Follow):
		return noSide
	}
	switch v.game.Player(c.Follow).State {
	case monsta.Out:
		return noSide
	case monsta.Hunting:
		v.seatSide = hunters
	default:
		v.seatSide = runners
	}
	v.seatRound = round
	return v.seatSide
}

// perceives reports whether this screen may learn of an event.
func (v *huntView) perceives(e sim.Event) bool {
	switch e.Kind {
	case monsta.NewMaze:
		return true
	case monsta.Caught, monsta.Clubbed, monsta.GotAway, monsta.Exploded, monsta.BlownUp, monsta.Blasted, monsta.Scorched:
		return v.side != noSide
	}
	return v.side == runners || v.side == bothSides
}

func (*huntView) Key(*view.Context, keys.Event) bool { return false }

// LetGo implements view.Steering, so that a hunter doesn't walk on under a line of chat.
func (v *huntView) LetGo(c *view.Context) {
	if v.side == hunters && v.game.Part(c.Follow).Heading != sim.Idle {
		c.Press(c.Follow, monsta.DropBomb, monsta.MaxWaiting)
	}
}

// Resend implements view.Steering. The rules never lose a hunter's heading.
func (*huntView) Resend(*view.Context) {}

func (v *huntView) Menu(c *view.Context) []view.MenuItem {
	switch v.game.Phase() {
	case monsta.MatchOver:
		return []view.MenuItem{{Key: 'r', Label: "A rematch", Do: func() { c.Press(c.Follow, monsta.Again, 1) }}}
	case monsta.Running:
		return v.mazeView.Menu(c)
	}
	return nil
}

// huntLayout adds the row of scores. A square is two cells by one, or in a big window four by two.
type huntLayout struct {
	layout
	scores, awards cell.Rect
}

func arrangeHunt(game *monsta.Game, g *cell.Grid, zoom view.Zoom) huntLayout {
	size, rows := game.Size(), rowsOfSquare(game, g, zoom)
	area, around := surround(g, rows*cell.MinWidth, cell.MinHeight+(rows-1)*int(size.Y))
	row := func(y int) cell.Rect { return area.Row(y).Inset(rows, 0) }
	board := cell.Rect{X: area.X + rows, Y: area.Y + 2, W: 2 * rows * int(size.X), H: rows * int(size.Y)}
	l := layout{surroundings: around, scale: 2 * rows, rows: rows, board: board, news: row(1), message: row(-3), status: row(-1)}
	return huntLayout{l, row(0), row(-2)}
}

// Windows implements view.Board.
func (v *huntView) Windows(c *view.Context, g *cell.Grid) []view.Window {
	return windows(arrangeHunt(v.game, g, c.Zoom).board, v.game, c.Follow)
}

func (v *huntView) Draw(c *view.Context, g *cell.Grid) view.Spare {
	l, ahead := arrangeHunt(v.game, g, c.Zoom), c.Foreseen().Game.(*monsta.Game)
	b := canvas{Grid: g, game: ahead, area: l.board, scale: l.scale, rows: l.rows, style: c.Style}
	switch {
	case v.side == noSide || v.game.Round().Number == 0:
		g.Box(cell.Rect{X: l.board.X, Y: l.board.Y, W: l.board.W - l.scale + 1, H: l.board.H - l.rows + 1}, "")
	case v.side == hunters:
		// A guess could show a runner who is never in sight, so only his own side is drawn from it.
		b.game, b.revealed = v.game.AsHeSees(), true
		v.drawDark(c, b, ahead)
	default:
		b.revealed, b.trail = v.side == bothSides, v.game.Phase().Ended() || c.Trail != v.trailFlipped
		v.drawLit(c, b)
	}
	v.drawCard(c, b)
	v.scores(c).drawCentered(g, l.scores)
	first, second := v.lines(c, g)
	first.drawCentered(g, l.message)
	second.drawCentered(g, l.awards)

	end := v.status(c, ahead, l.status.W).draw(g, l.status.X, l.status.Y)
	l.drawTitle(g, "THE HUNT")
	badge := cell.Rect{X: end + 1, Y: l.status.Y, W: l.status.X + l.status.W - end - 1, H: 1}
	return view.Spare{Badge: badge, News: l.news, Panel: l.drawPanel(c, g, v.sections(c, ahead)...)}
}

// sections tell a hunter no more than the board and the scores do.
func (v *huntView) sections(c *view.Context, ahead *monsta.Game) []section {
	switch {
	case v.side == noSide || v.game.Round().Number == 0:
		return nil
	case v.side == hunters:
		return []section{playersSection(c, v.game, false), {"In the dark", []line{
			explained(look{monstaGlyph, monstaStyle}, "the MONSTA"), explained(lit, "as far as you can see"),
			explained(glow, "the target's glow burns"), explained(look{',', cell.Orange}, "where a noise was"),
		}}, keysSection(c, "stops you")}
	}
	return []section{playersSection(c, ahead, true), mazeSection(ahead), keysSection(c, "drops a bomb")}
}

func (v *huntView) Help(c *view.Context) []view.Page {
	running := v.rulesPage(c)
	running.Title = "Running"
	running.Text = "Reach the target before he reaches you. The walls are invisible until somebody bumps into them, " +
		"and he walks straight through. When he is next to you and the way is open, you can hop over him.\n\n" +
		"He can't see you unless you are very near, but he hears every bump, pick-up and throw. Ways that " +
		"you know are silent. Keep still for ten seconds and you sneeze.\n\n" +
		"He can't see a bomb that you drop, so lay it in his path and get three moves away. " +
		"If you are caught, you join his side."
	return []view.Page{running, {
		Title: "Hunting", Topical: v.side == hunters && c.Playing(),
		Legend: []view.Entry{
			entry(look{monstaGlyph, monstaStyle}, "the MONSTA"),
			entry(look{playerGlyphs[c.Follow], helperStyle}, "a runner who has joined him"),
			entry(lit, "as far as your side can see"),
			entry(glow, "the target's glow"),
			entry(look{dazedGlyph, cell.Hint}, "dazed, and harmless"),
			entry(prowl, "afterwards, where you went"),
		},
		Text: "A direction key sets you walking, through any wall, and " + c.Keys.Label(bombAction) + " stops you. " +
			"Follow the noises, and step on a runner to SCHLOORP them. You can't tell who has a club, or where a bomb lies. " +
			"Three seconds in the glow and you are thrown away.\n\n" +
			fmt.Sprintf("An escape is worth %d points and a catch %d. The MONSTA has %d for each runner lost in any other way. ",
				monsta.EscapePoints, monsta.CatchPoints, monsta.SharePoints) +
			"After two minutes, those still in the maze are worth nothing to anybody. Everybody has as many turns as the MONSTA.\n\n" +
			"Spectators see everything, so players get their chat and pings only when the round is over.",
	}}
}
