package monstaview

import (
	"fmt"
	"strconv"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// statusLine reads "Beginner  01:05  ?: 11  !: 2 / 3  #: 1 / 0  P: 31%". With two
// players, what is carried reads "O=2 @=0".
func statusLine(c *view.Context, game *monsta.Game) line {
	status, stock, m := game.Status(), game.Stock(), game.Monsta()
	l := line{{status.Difficulty + "  " + clock(status.Elapsed), cell.Plain}}
	add := func(t monsta.Thing, counts ...span) {
		look := looks[t]
		l = append(l, span{"  ", cell.Plain}, span{string(look.glyph) + ":", look.style.Ink()})
		l = append(l, counts...)
	}
	left := func(n int) span { return span{" / " + strconv.Itoa(n), cell.Plain} }
	add(monsta.Randomizer, span{" " + strconv.Itoa(stock.Randomizers), cell.Plain})
	add(monsta.Club, append(carried(c, game, func(p monsta.Player) int { return p.Clubs }), left(stock.Clubs))...)
	add(monsta.Bomb, append(carried(c, game, func(p monsta.Player) int { return p.Bombs }), left(stock.Bombs))...)

	// P counts for nothing until he is provoked.
	pInk := cell.Plain
	if !m.Provoked {
		pInk = cell.Hint
	}
	return append(l, span{"  ", cell.Plain}, span{fmt.Sprintf("P: %d%%", m.Percent), pInk})
}

func carried(c *view.Context, game *monsta.Game, count func(monsta.Player) int) line {
	var l line
	for seat := range sim.Seat(monsta.Seats) {
		p := game.Player(seat)
		switch {
		case together(game):
			l = append(l, span{fmt.Sprintf(" %c=%d", playerGlyphs[seat], count(p)), c.Style(seat).Ink()})
		case p.State != monsta.Out:
			return line{{" " + strconv.Itoa(count(p)), cell.Plain}}
		}
	}
	if l == nil {
		return line{{" 0", cell.Plain}}
	}
	return l
}

// together reports whether there are two players in this maze.
func together(game *monsta.Game) bool {
	return game.Player(0).State != monsta.Out && game.Player(1).State != monsta.Out
}

func clock(t sim.Tick) string {
	seconds := t / sim.TicksPerSecond
	return fmt.Sprintf("%02d:%02d", seconds/60, seconds%60)
}
