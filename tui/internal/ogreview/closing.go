package ogreview

import (
	"fmt"
	"time"

	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// drawClosing is the card on which every run ends.
func (v *deeps) drawClosing(s scene, g *cell.Grid, age time.Duration) {
	const width, height = 74, 20
	status, won := s.game.Status(), v.phase == ogre.Victorious
	if won && !s.Slow {
		drawConfetti(g, int(age/confettiPulse))
	}
	box := g.Bounds().Center(width, height)
	area := g.Box(box, either(won, "You have conquered the Deeps", "The Deeps have claimed you"))
	story := wrapEvenly(s.game.Heroes()+" "+s.game.Fate()+".", area.W)
	for i, line := range story {
		g.Centered(area.Row(2-len(story)+i), line, either(won, cell.Good, cell.White|cell.Bold))
	}
	drawDescent(s, g, area.Row(3))
	g.Centered(area.Row(5), fmt.Sprintf("%d points in %s, on %s", status.Score, status.Elapsed.Clock(), status.Difficulty), cell.Heading)

	const rowsForHeroes = 8
	y, each := area.Y+7, rowsForHeroes/max(s.game.Company().Count(), ogre.Pair)
	for who := range s.game.Company().Each {
		c, part := s.game.Character(who), cell.Rect{X: area.X + 1, Y: y, W: area.W - 2, H: 1}
		y += each
		name := either(s.game.Alone() || s.Names[who] == "", "", s.player(who)+", ")
		g.Left(part, fmt.Sprintf("%c %sthe %v", s.Mark(who), name, c.Hero), s.Style(who))
		if c.State == ogre.Dead {
			g.Right(part, "killed by "+s.game.Blame(c.LastBlow), cell.Danger)
		}
		boons := cell.Rect{X: part.X + 2, Y: part.Y + 1, W: part.W - 2, H: min(each-1, 2)}
		g.Paragraph(boons, cell.Clip(boonNames(c), boons.W*boons.H), cell.Silver)
	}
	if !ogre.IsDrawn(v.setup) {
		g.Centered(area.Row(-3), "The same run, for a friend to beat:", cell.Hint)
		g.Centered(area.Row(-2), ogre.Rerun(v.setup), cell.White|cell.Bold)
	}
	_, mayRestart := restarter(s.Context)
	switch quit := (cell.Tip{Key: s.QuitKey, Does: "quit"}); {
	case !s.Playing():
	case mayRestart:
		g.Tips(box.Row(-1), cell.Tip{Key: newGameKey.Label(), Does: "a new dungeon"}, quit)
	default:
		g.Centered(area.Row(-1), "Stay, and the host can start another.", cell.Hint)
		g.Tips(box.Row(-1), quit)
	}
}

// drawDescent shows the floors as a row of steps, lit as far as the run got.
func drawDescent(s scene, g *cell.Grid, row cell.Rect) {
	const stepWidth, most = 5, 12
	level := s.game.Level()
	if level.Count > most {
		return
	}
	x := row.Center(level.Count*stepWidth-1, 1).X
	for n := 1; n <= level.Count; n++ {
		text, style := fmt.Sprintf(" %2d ", n), either(n <= level.Number, cell.Green|cell.Reverse, cell.Hint)
		if n == level.Number && s.game.Phase() == ogre.Defeated {
			text, style = fmt.Sprintf("[%2d]", n), cell.Red|cell.Reverse
		}
		x = g.Text(x, row.Y, text, style) + 1
	}
}
