package ogreview

import (
	"strconv"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

var victoryBanner = [...]cell.Glyph{
	fancy("█   █ ▀█▀ ▄▀▀▀ ▀▀█▀▀ ▄▀▀▀▄ █▀▀▀▄ █   █", `\   / | /-- --+-- /--\ |--\ \ /`),
	fancy("▀▄ ▄▀  █  █      █   █   █ █▄▄▄▀  ▀▄▀ ", ` \ /  | |     |   |  | |--/  | `),
	fancy(" ▀▄▀  ▄█▄ ▀▄▄▄   █   ▀▄▄▄▀ █  ▀▄   █  ", `  V   | \--   |   \--/ |  \  | `),
}

const (
	endingWidth, endingHeight = 60, 21
	confettiPulse             = 160 * time.Millisecond
)

// drawEnding fills the screen with the end of the game.
func drawEnding(s scene, g *cell.Grid, age time.Duration) {
	area := g.Bounds().Center(endingWidth, endingHeight)
	if !s.Slow {
		drawConfetti(g, int(age/confettiPulse))
		g.Fill(area, ' ', cell.Plain)
	}
	for i, glyph := range victoryBanner {
		g.Centered(area.Row(1+i), glyph.In(g.Charset), [...]cell.Style{cell.White, cell.Yellow, cell.Orange}[i])
	}
	story := "You have come through the lair alive."
	if o, present := s.game.Ogre(); present && o.Health == 0 {
		story = "The ogre is slain, and his lair falls silent."
		slainFace.draw(&pane{grid: g, area: area}, spot{area.W/2 - 3, 5}, cell.Green)
	}
	for who := range s.game.InPlay().Each {
		x := area.X + area.W/2 + either(who == 0, -8, 6)
		g.Glyph(x, area.Y+7, s.figure(who)[either(who == 0, sim.Right, sim.Left)], s.block(who))
	}
	g.Centered(area.Row(9), story, cell.White|cell.Bold)
	drawScores(s, g, cell.Rect{X: area.X + (area.W-scoresWidth)/2, Y: area.Y + 11, W: scoresWidth, H: 4})

	retries := counted(s.game.Retries(), "retry", "retries")
	g.Centered(area.Row(16), s.game.Status().Elapsed.Clock()+" in the lair, with "+retries, cell.Silver)
	g.Centered(area.Row(17), "After Ogre's Lair by Kevin Martin", cell.Hint)
	if s.Playing() {
		g.Tips(area.Row(19), cell.Tip{Key: newGameKey.Label(), Does: "new game"}, cell.Tip{Key: s.QuitKey, Does: "quit"})
	}
}

const scoresWidth = 28

func drawScores(s scene, g *cell.Grid, area cell.Rect) {
	for who := range s.game.InPlay().Each {
		row := area.Row(int(who))
		g.Left(row, string(s.Mark(who))+" "+s.player(who), s.Style(who))
		g.Right(row, strconv.Itoa(int(s.game.Character(who).Score)), s.Style(who))
	}
	g.Fill(area.Row(2), '─', cell.Border)
	g.Left(area.Row(3), "  Together", cell.White|cell.Bold)
	g.Right(area.Row(3), strconv.Itoa(s.game.Status().Score), cell.White|cell.Bold)
}

// drawConfetti rains the ogre's hoard, each column at a pace of its own.
func drawConfetti(g *cell.Grid, beat int) {
	const oneIn = 14
	inks := [...]cell.Style{cell.Yellow, cell.Cyan, cell.Pink, cell.Green, cell.Orange}
	shapes := [...]rune{'◆', '·', '*', '·'}
	for x := range g.W {
		fallen := beat * (2 + scatter(x, 0)%3) / 4
		for y := 1; y < min(fallen, g.H-1); y++ {
			if n := scatter(x, y-fallen); n%oneIn == 0 {
				g.Put(x, y, shapes[n/oneIn%len(shapes)], inks[n%len(inks)])
			}
		}
	}
}
