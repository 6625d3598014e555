package monstaview

import (
	"fmt"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// badgeRoom is what a status line leaves at its end, for the link's badge.
const badgeRoom = 10

var gap = line{{"  ", cell.Plain}}

// statusLine is the classic one for a player alone. For more it is in words:
// "Beginner 01:05  Haste 31%  Ann has 1 club.  3 clubs, 2 bombs to find".
func statusLine(c *view.Context, game *monsta.Game, width int) line {
	if !together(game) {
		return classicStatus(game)
	}
	status := game.Status()
	timer := line{{clock(status.Elapsed), cell.Plain}}
	head := slices.Concat(line{{status.Difficulty + " ", cell.Plain}}, timer, gap, haste(game, "Haste %d%%"))
	return withPockets(c, game, game.InMaze(), width, head, timer)
}

// classicStatus reads "Beginner  01:05  ?: 11  !: 2 / 3  #: 1 / 0  P: 31%".
func classicStatus(game *monsta.Game) line {
	status, stock := game.Status(), game.Stock()
	clubs, bombs := carried(game, game.InMaze())
	l := line{{status.Difficulty + "  " + clock(status.Elapsed), cell.Plain}}
	add := func(t monsta.Thing, format string, counts ...any) {
		l = append(l, gap[0], span{string(looks[t].glyph) + ":", looks[t].style.Ink()}, span{fmt.Sprintf(format, counts...), cell.Plain})
	}
	add(monsta.Randomizer, " %d", stock.Randomizers)
	add(monsta.Club, " %d / %d", clubs, stock.Clubs)
	add(monsta.Bomb, " %d / %d", bombs, stock.Bombs)
	return slices.Concat(l, gap, haste(game, "P: %d%%"))
}

// haste is his chance of a further step, which counts for nothing until he is provoked.
func haste(game *monsta.Game, format string) line {
	m, ink := game.Monsta(), cell.Plain
	if !m.Provoked {
		ink = cell.Hint
	}
	return line{{fmt.Sprintf(format, m.Percent), ink}}
}

// withPockets follows the head of a line, or else a brief one, with as much as fits of
// what some players carry and what is left to find.
func withPockets(c *view.Context, game *monsta.Game, seats sim.SeatSet, width int, head, brief line) line {
	stock := game.Stock()
	toFind := line{{"  " + things(stock.Clubs, stock.Bombs) + " to find", cell.Hint}}
	var named, marked, pooled line
	for seat := range seats.Each {
		if p := game.Player(seat); p.Clubs+p.Bombs > 0 {
			verb, has := " has ", things(p.Clubs, p.Bombs)
			if subject(c, seat, "") == "" {
				verb = " have "
			}
			named = append(named, gap[0], span{subject(c, seat, "You"), c.Style(seat)}, span{verb + has + ".", cell.Plain})
			mark := line{gap[0], {string(playerGlyphs[seat]), c.Style(seat)}, {" has " + has, cell.Plain}}
			if marked = append(marked, mark...); seat == c.Follow {
				pooled = mark
			}
		}
	}
	pooled = append(pooled, span{"  Others: " + things(carried(game, without(seats, c.Follow))), cell.Plain})
	if named == nil {
		named = line{{"  Nobody is armed.", cell.Plain}}
		marked = named
	}
	for _, parts := range [][]line{{head, named, toFind}, {head, named}, {head, marked}, {brief, marked}} {
		if l := slices.Concat(parts...); l.width() <= width-badgeRoom {
			return l
		}
	}
	return slices.Concat(brief, pooled)
}

// things reads "2 clubs, 1 bomb", or "nothing".
func things(clubs, bombs int) string {
	var some []string
	if clubs > 0 {
		some = append(some, cell.Plural(clubs, "club"))
	}
	if bombs > 0 {
		some = append(some, cell.Plural(bombs, "bomb"))
	}
	if some == nil {
		return "nothing"
	}
	return strings.Join(some, ", ")
}

func carried(game *monsta.Game, seats sim.SeatSet) (clubs, bombs int) {
	for seat := range seats.Each {
		clubs, bombs = clubs+game.Player(seat).Clubs, bombs+game.Player(seat).Bombs
	}
	return clubs, bombs
}

// together reports whether there are two players or more in this maze.
func together(game *monsta.Game) bool { return game.InMaze().Count() > 1 }

func clock(t sim.Tick) string {
	seconds := t / sim.TicksPerSecond
	return fmt.Sprintf("%02d:%02d", seconds/60, seconds%60)
}
