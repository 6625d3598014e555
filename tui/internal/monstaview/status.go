package monstaview

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// statusLine reads "Beginner  01:05  ?: 11  !: 2 / 3  #: 1 / 0  P: 31%". With two
// players, what is carried reads "O=2 @=0". With more, it comes last and by player.
func statusLine(c *view.Context, game *monsta.Game) line {
	status, stock, m := game.Status(), game.Stock(), game.Monsta()
	// P counts for nothing until he is provoked.
	pInk := cell.Plain
	if !m.Provoked {
		pInk = cell.Hint
	}
	if game.InMaze().Count() > 2 {
		l := slices.Concat(line{{status.Difficulty + " " + clock(status.Elapsed), cell.Plain}}, stockLine(stock))
		return slices.Concat(l, line{{fmt.Sprintf(" P:%d%%", m.Percent), pInk}}, pockets(c, game, game.InMaze()))
	}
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
	return append(l, span{"  ", cell.Plain}, span{fmt.Sprintf("P: %d%%", m.Percent), pInk})
}

// stockLine reads " ?:11 !:3 #:0".
func stockLine(s monsta.Stock) (l line) {
	for i, t := range [...]monsta.Thing{monsta.Randomizer, monsta.Club, monsta.Bomb} {
		count := [...]int{s.Randomizers, s.Clubs, s.Bombs}[i]
		l = append(l, span{" " + string(looks[t].glyph) + ":", looks[t].style.Ink()}, span{strconv.Itoa(count), cell.Plain})
	}
	return l
}

// pockets reads "  O=!2#1  @=!0#0", with the glyph of one who is caught in reverse.
func pockets(c *view.Context, game *monsta.Game, seats sim.SeatSet) (l line) {
	for seat := range seats.Each {
		p, style := game.Player(seat), c.Style(seat)
		if p.State == monsta.Captive || p.State == monsta.Stuck {
			style |= cell.Reverse
		}
		l = append(l, span{"  ", cell.Plain}, span{string(playerGlyphs[seat]), style}, span{fmt.Sprintf("=!%d#%d", p.Clubs, p.Bombs), style.Ink()})
	}
	return l
}

func carried(c *view.Context, game *monsta.Game, count func(monsta.Player) int) line {
	var l line
	for seat := range game.InMaze().Each {
		n := count(game.Player(seat))
		if !together(game) {
			return line{{" " + strconv.Itoa(n), cell.Plain}}
		}
		l = append(l, span{fmt.Sprintf(" %c=%d", playerGlyphs[seat], n), c.Style(seat).Ink()})
	}
	if l == nil {
		return line{{" 0", cell.Plain}}
	}
	return l
}

// together reports whether there are two players or more in this maze.
func together(game *monsta.Game) bool { return game.InMaze().Count() > 1 }

func clock(t sim.Tick) string {
	seconds := t / sim.TicksPerSecond
	return fmt.Sprintf("%02d:%02d", seconds/60, seconds%60)
}
