package monstaview

import (
	"fmt"
	"strings"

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

// endingMessage stays when the banner has gone, and leaves the maze in full view.
func endingMessage(c *view.Context, game *monsta.Game) line {
	word, style := verdict(game.Phase())
	l := line{{" " + word + " ", style | cell.Reverse}}
	if short := movesShort(game); game.Phase() == monsta.Victory {
		l = append(l, span{" in " + clock(game.Status().Elapsed), cell.White})
	} else if game.Phase() == monsta.Digested {
		l = append(l, span{" no rescue in time", cell.White})
	} else if short > 0 {
		l = append(l, span{" " + plural(short, "move") + " short", cell.White})
	}
	if c.Playing() {
		l = append(l, tip(c.Keys.Label(againAction), "play again")...)
		l = append(l, tip(c.Keys.Label(difficultyAction), "difficulty")...)
		l = append(l, tip(c.QuitKey, "quit")...)
	}
	return l
}

// movesShort is that of the player who had farther to go.
func movesShort(game *monsta.Game) (moves int) {
	for seat := range sim.Seat(sim.Seats) {
		if game.Player(seat).State != monsta.Out {
			moves = max(moves, game.MovesShort(seat))
		}
	}
	return moves
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// The letters of the banners, four cells to each, in the VT100's line drawing.
const alphabet = "BCHILNOPRSTVWY"

var font = [...]string{
	"┬─┐ ┌── ┬ ┬ ─┬─ ┬   ┌┐┬ ┌─┐ ┬─┐ ┬─┐ ┌── ┌┬┐ ┬ ┬ ┬ ┬ ┬ ┬ ",
	"├─┤ │   ├─┤  │  │   │││ │ │ ├─┘ ├┬┘ └─┐  │  │┌┘ │││ └┬┘ ",
	"┴─┘ └── ┴ ┴ ─┴─ └── ┴└┘ └─┘ ┴   ┴└─ ──┘  ┴  └┘  └┴┘  ┴  ",
}

const letterWidth = 4

// drawBanner spells out the ending in the half of the board where it did not happen.
func (b canvas) drawBanner(c *view.Context) {
	word, style := verdict(b.game.Phase())
	half := b.area
	if half.H /= 2; int(b.game.Player(c.Follow).At.Y) < half.H {
		half.Y += b.area.H - half.H
	}
	box := half.Center(len(word)*letterWidth+7, len(font)+4)
	b.Fill(box, ' ', style|cell.Reverse)
	b.Fill(box.Inset(2, 1), ' ', cell.Plain)
	for y, row := range font {
		shapes := []rune(row)
		for i, letter := range word {
			if n := strings.IndexRune(alphabet, letter); n >= 0 {
				b.Text(box.X+4+i*letterWidth, box.Y+2+y, string(shapes[n*letterWidth:][:letterWidth]), style)
			}
		}
	}
}
