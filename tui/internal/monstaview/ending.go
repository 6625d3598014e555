package monstaview

import (
	"strings"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

func verdict(p monsta.Phase) (word string, style cell.Style) {
	switch p {
	case monsta.Victory:
		return "VICTORY", cell.Good
	case monsta.BlownToBits:
		return "BLOWN TO BITS", cell.Warning
	default:
		return "SCHLOORP", cell.Danger
	}
}

const (
	// messageWidth is the room for a message at 80 columns.
	messageWidth = 75
	// turnTime is how long each of an ending's two lines shows, where they share a row.
	turnTime = 5 * time.Second
)

// drawEnding shows how the maze ended, and the command that plays it.
func (v *mazeView) drawEnding(c *view.Context, g *cell.Grid, l layout) {
	message, command := endingMessage(c, v.game), rerunMessage(v.game)
	if command != nil {
		g.Copyable()
	}
	if command != nil && l.news == l.message {
		age := c.Now - v.endedAt
		if g.RedrawIn(turnTime - age%turnTime); age/turnTime%2 == 1 {
			message = command
		}
	} else {
		command.drawCentered(g, l.news)
	}
	message.drawCentered(g, l.message)
}

// rerunMessage is nil for a maze that has no seed.
func rerunMessage(game *monsta.Game) line {
	command := line{{game.Rerun(), cell.White}}
	if command.width() == 0 {
		return nil
	}
	if l := append(line{{"This maze: ", cell.Hint}}, command...); l.width() <= messageWidth {
		return l
	}
	return command
}

// endingMessage stays when the banner has gone, and leaves the maze in full view.
func endingMessage(c *view.Context, game *monsta.Game) line {
	word, style := verdict(game.Phase())
	l := line{{" " + word + " ", style | cell.Reverse}}
	if short := movesShort(game); game.Phase() == monsta.Victory {
		l = append(l, span{" in " + clock(game.Status().Elapsed), cell.White})
		if a, _ := game.Attempt(); a.Best > 0 {
			l = append(l, span{", best " + clock(min(a.Best, game.Status().Elapsed)), cell.Silver})
		}
	} else if game.Phase() == monsta.Digested {
		l = append(l, span{" no rescue in time", cell.White})
	} else if short > 0 {
		l = append(l, span{" " + cell.Plural(short, "move") + " short", cell.White})
	}
	if !c.Playing() {
		return l
	}
	l = append(l, tip(c.Keys.Label(againAction), "new maze")...)
	if game.Knows(monsta.SameAgain) {
		l = append(l, tip(c.Keys.Label(sameAction), "same maze")...)
	}
	return l.withAny(tip(c.Keys.Label(difficultyAction), "difficulty"), tip(c.QuitKey, "quit"))
}

// movesShort is that of the player who had farther to go.
func movesShort(game *monsta.Game) (moves int) {
	for seat := range sim.Seat(monsta.Seats) {
		if game.Player(seat).State != monsta.Out {
			moves = max(moves, game.MovesShort(seat))
		}
	}
	return moves
}

// The letters of the banners, four cells to each, in the VT100's line drawing.
const alphabet = "BCHILNOPRSTVWYAEMU"

var font = [...]string{
	"┬─┐ ┌── ┬ ┬ ─┬─ ┬   ┌┐┬ ┌─┐ ┬─┐ ┬─┐ ┌── ┌┬┐ ┬ ┬ ┬ ┬ ┬ ┬ ┌─┐ ┌── ┌┬┐ ┬ ┬ ",
	"├─┤ │   ├─┤  │  │   │││ │ │ ├─┘ ├┬┘ └─┐  │  │┌┘ │││ └┬┘ ├─┤ ├─  │││ │ │ ",
	"┴─┘ └── ┴ ┴ ─┴─ └── ┴└┘ └─┘ ┴   ┴└─ ──┘  ┴  └┘  └┴┘  ┴  ┴ ┴ └── ┴ ┴ └─┘ ",
}

const letterWidth = 4

func wordWidth(word string) int { return len(word)*letterWidth - 1 }

// drawWord spells a word in the font, from an area's top left corner.
func drawWord(g *cell.Grid, at cell.Rect, word string, style cell.Style) {
	for y, row := range font {
		shapes := []rune(row)
		for i, letter := range word {
			if n := strings.IndexRune(alphabet, letter); n >= 0 {
				g.Text(at.X+i*letterWidth, at.Y+y, string(shapes[n*letterWidth:][:letterWidth]), style)
			}
		}
	}
}

// drawBanner spells out a word, over any lines, in the half of the board that a square is not in.
func (b canvas) drawBanner(clearOf sim.Point, word string, style cell.Style, lines ...line) {
	half := b.area
	if half.H /= 2; int(clearOf.Y)*b.rows < half.H {
		half.Y += b.area.H - half.H
	}
	width := wordWidth(word)
	for _, l := range lines {
		width = max(width, l.width())
	}
	box := half.Center(width+8, len(font)+max(len(lines), 2)+2)
	b.Fill(box, ' ', style|cell.Reverse)
	b.Fill(box.Inset(2, 1), ' ', cell.Plain)
	top := box.Y + 2 - min(len(lines), 1)
	drawWord(b.Grid, cell.Rect{X: box.X + (box.W-wordWidth(word))/2, Y: top}, word, style)
	for i, l := range lines {
		l.drawCentered(b.Grid, box.Row(top-box.Y+len(font)+i))
	}
}
