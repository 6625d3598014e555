package ogreview

import (
	"slices"
	"strconv"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

var victoryBanner = [...]cell.Glyph{
	fancy("█   █ ▀█▀ ▄▀▀▀ ▀▀█▀▀ ▄▀▀▀▄ █▀▀▀▄ █   █", `\   / | /-- --+-- /--\ |--\ \ /`),
	fancy("▀▄ ▄▀  █  █      █   █   █ █▄▄▄▀  ▀▄▀ ", ` \ /  | |     |   |  | |--/  | `),
	fancy(" ▀▄▀  ▄█▄ ▀▄▄▄   █   ▀▄▄▄▀ █  ▀▄   █  ", `  V   | \--   |   \--/ |  \  | `),
}

const (
	endingWidth   = 60
	confettiPulse = 160 * time.Millisecond
)

func banner(charset cell.Charset) (rows []row) {
	for i, glyph := range victoryBanner {
		rows = append(rows, centred(span{glyph.In(charset), [...]cell.Style{cell.White, cell.Yellow, cell.Orange}[i]}))
	}
	return rows
}

// drawEnding fills the screen with the end of the game.
func drawEnding(s scene, g *cell.Grid, age time.Duration) {
	o, present := s.game.Ogre()
	slain := present && o.Health == 0
	picture := painted(faceRows, func(g *cell.Grid, area cell.Rect) { drawVictors(s, g, area, slain) })
	if art.Shows(g.Charset) && g.H >= roomyHeight {
		picture = painted(either(g.H >= 2*cell.MinHeight, 2, 1)*portraitRows, func(g *cell.Grid, area cell.Rect) { drawVictorsLarge(s, g, area, slain) })
	}
	story := either(slain, "The ogre is slain, and his lair falls silent.", "You have come through the lair alive.")
	blank := []row{{}}
	rows := slices.Concat(blank, banner(g.Charset), blank, picture, blank, []row{centred(span{story, cell.White | cell.Bold}), {}},
		painted(5, func(g *cell.Grid, area cell.Rect) { drawScores(s, g, area.Center(scoresWidth, area.H)) }),
		[]row{
			centred(span{s.game.Status().Elapsed.Clock() + " in the lair, with " + counted(s.game.Retries(), "retry", "retries"), cell.Silver}),
			centred(span{"After Ogre's Lair by Kevin Martin", cell.Hint}), {}, {}, {},
		})
	area := g.Bounds().Center(endingWidth, len(rows))
	if !s.Slow {
		drawConfetti(g, int(age/confettiPulse))
		g.Fill(area, ' ', cell.Plain)
	}
	if drawRows(g, area, rows); s.Playing() {
		g.Tips(area.Row(-2), cell.Tip{Key: newGameKey.Label(), Does: "new game"}, cell.Tip{Key: s.QuitKey, Does: "quit"})
	}
}

// drawVictors stands the two on either side of the ogre, if they slew him.
func drawVictors(s scene, g *cell.Grid, area cell.Rect, slain bool) {
	middle := area.X + area.W/2
	if slain {
		slainFace.draw(&pane{size: smallSquares, grid: g, area: area}, spot{area.W/2 - 3, 0}, cell.Green)
	}
	for who := range s.game.InPlay().Each {
		g.Glyph(middle+either(who == 0, -8, 6), area.Y+2, s.figure(who)[either(who == 0, sim.Right, sim.Left)], s.block(who))
	}
}

// drawVictorsLarge is drawVictors with drawings, at twice their size in an area that is tall enough.
func drawVictorsLarge(s scene, g *cell.Grid, area cell.Rect, slain bool) {
	scale := area.H / portraitRows
	sized := func(d *art.Drawing) *art.Drawing {
		if scale > 1 {
			return d.Doubled()
		}
		return d
	}
	if slain {
		sized(art.Named("ogre")).Centered(g, area, art.Tint(cell.Grey))
	}
	apart := scale * (portraitWidth/2 + 1)
	for who := range s.game.InPlay().Each {
		d := sized(heroDrawing(ogre.NoHero, either(who == 0, sim.Right, sim.Left)))
		d.Draw(g, area, area.X+area.W/2+either(who == 0, -apart-d.W, apart), area.Y+area.H-d.H, art.Tint(s.Style(who)))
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
