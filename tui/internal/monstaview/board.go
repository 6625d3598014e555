package monstaview

import (
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

type look struct {
	glyph rune
	style cell.Style
}

var looks = [...]look{
	monsta.Randomizer:  {'?', cell.Purple},
	monsta.Target:      {'*', cell.Green | cell.Bold | cell.Blink},
	monsta.Club:        {'!', cell.White},
	monsta.Bomb:        {'#', cell.Orange},
	monsta.DroppedBomb: {'#', cell.Orange},
	monsta.ArmedBomb:   {'#', cell.Red | cell.Bold | cell.Blink},
}

// armedBomb stands out from one to pick up even where nothing blinks, except in the classic
// game for one, whose player has laid it.
func armedBomb(inCompany bool) look {
	l := looks[monsta.ArmedBomb]
	if inCompany {
		l.style |= cell.Reverse
	}
	return l
}

var playerGlyphs = [monsta.Seats]rune{'O', '@', 'P', 'Y'}

// The trails are different marks, so that they need no colour.
var (
	trailGlyphs = [monsta.Seats]rune{'·', '\'', '`', '"'}
	sharedTrail = look{':', cell.White}
)

func trailOf(seat sim.Seat, style func(sim.Seat) cell.Style) look {
	return look{trailGlyphs[seat], style(seat).Ink()}
}

const (
	monstaGlyph = '◆'
	monstaStyle = cell.Red | cell.Bold | cell.Blink
	blownGlyph  = 'X'
	// rubbleGlyph marks a crater, which among invisible walls would not show.
	rubbleGlyph = ','

	foundWall    = cell.Silver
	revealedWall = cell.Blue
)

// canvas is a grid with a game's board on an area of it.
type canvas struct {
	*cell.Grid
	game *monsta.Game
	area cell.Rect
	// scale and rows are the cells across a square, and down it. What it holds is in the first.
	scale, rows int
	// revealed shows the walls that have not been found, and trail the way walked.
	revealed, trail bool
	// style is each player's.
	style func(sim.Seat) cell.Style
}

// place returns where a square is on the grid, and whether it is on the board.
func (b canvas) place(p sim.Point) (x, y int, ok bool) {
	size := b.game.Size()
	return b.area.X + int(p.X)*b.scale, b.area.Y + int(p.Y)*b.rows, p.X >= 0 && p.X < size.X && p.Y >= 0 && p.Y < size.Y
}

// cells returns all of a square that is on the board.
func (b canvas) cells(p sim.Point) cell.Rect {
	x, y, _ := b.place(p)
	return cell.Rect{X: x, Y: y, W: b.scale, H: b.rows}
}

func (b canvas) square(p sim.Point) monsta.Square {
	if b.revealed {
		return b.game.Revealed(p)
	}
	return b.game.Square(p)
}

// blank reports whether a cell has nothing but a trail in it. In ASCII a dot is a full stop.
func blank(c cell.Cell) bool { return strings.ContainsRune(" ·.'`\":", c.Rune) }

// vacant reports whether a square is on the board, and drawn blank.
func (b canvas) vacant(p sim.Point) bool {
	x, y, ok := b.place(p)
	return ok && blank(b.At(x, y))
}

// put draws on a square of the board, and nowhere else.
func (b canvas) put(p sim.Point, glyph rune, s cell.Style) {
	if x, y, ok := b.place(p); ok {
		b.Put(x, y, glyph, s)
	}
}

// extend draws on a square's second column, if it has one.
func (b canvas) extend(p sim.Point, glyph rune, s cell.Style) {
	if x, y, ok := b.place(p); ok && b.scale > 1 {
		b.Put(x+1, y, glyph, s)
	}
}

func (b canvas) squares(yield func(sim.Point) bool) {
	size := b.game.Size()
	for y := range size.Y {
		for x := range size.X {
			if !yield(sim.Point{X: x, Y: y}) {
				return
			}
		}
	}
}

func (b canvas) drawSquares() {
	for p := range b.squares {
		s := b.square(p)
		if s == (monsta.Square{}) {
			continue
		}
		if l := b.lookOf(p, s); l != (look{}) {
			b.put(p, l.glyph, l.style)
		}
		if b.scale == 1 || !solid(s) {
			continue
		}
		at := b.cells(p)
		if next := b.square(p.Step(sim.Right)); solid(next) {
			b.Fill(cell.Rect{X: at.X + 1, Y: at.Y, W: at.W - 1, H: 1}, '─', wallStyle(s.Found && next.Found))
		}
		if next := b.square(p.Step(sim.Down)); solid(next) {
			b.Fill(cell.Rect{X: at.X, Y: at.Y + 1, W: 1, H: at.H - 1}, '│', wallStyle(s.Found && next.Found))
		}
	}
}

// lookOf returns how a square is drawn, or the zero look for a blank.
func (b canvas) lookOf(p sim.Point, s monsta.Square) look {
	switch {
	case s.Thing == monsta.Wall:
		return look{b.wallGlyph(p), wallStyle(s.Found)}
	case s.Thing == monsta.ArmedBomb:
		return armedBomb(together(b.game))
	case s.Thing != monsta.Floor:
		return looks[s.Thing]
	case b.trail && s.Walked.Count() > 1:
		return sharedTrail
	case b.trail && s.Walked != 0:
		return trailOf(s.Walked.First(), b.style)
	case s.Crater && p.X%2 == 0 && p.Y%2 == 0:
		return look{rubbleGlyph, cell.Brown}
	}
	return look{}
}

func solid(s monsta.Square) bool { return s.Thing == monsta.Wall || s.Thing == monsta.Randomizer }

func wallStyle(found bool) cell.Style {
	if found {
		return foundWall
	}
	return revealedWall
}

// wallGlyph joins a corner to the walls that can be seen, so that it gives no
// others away.
func (b canvas) wallGlyph(p sim.Point) rune {
	switch {
	case p.X%2 == 1:
		return '─'
	case p.Y%2 == 1:
		return '│'
	}
	var joins [sim.Directions]bool
	for d := range sim.Directions {
		joins[d] = solid(b.square(p.Step(d)))
	}
	if joins == [sim.Directions]bool{} {
		return '+' // A blast has taken all its walls.
	}
	return cell.Line(joins[sim.Up], joins[sim.Right], joins[sim.Down], joins[sim.Left])
}

// drawEdges dots the outside of a board that wraps.
func (b canvas) drawEdges() {
	b.Fill(b.area.Inset(-1, -1), '·', cell.Grey)
	b.Fill(b.area, ' ', cell.Plain)
}

// drawLabels introduces the cast while the prompt is up.
func (b canvas) drawLabels(c *view.Context) {
	if free := b.game.Who(monsta.Free); free != 0 {
		who := subject(c, free.First(), "you")
		if together(b.game) {
			who = listed(free, func(seat sim.Seat) string { return string(playerGlyphs[seat]) + " " + subject(c, seat, "you") })
		}
		if at := b.game.Player(free.First()).At; !b.label(at, who) {
			b.label(at, "the start")
		}
	}
	for p := range b.squares {
		if b.game.Square(p).Thing == monsta.Target {
			b.label(p, "find the way here")
		}
	}
	b.label(b.game.Monsta().At, "the MONSTA")
}

// label writes beside a square and whoever is by it, on whichever side is blank, and
// reports whether one was.
func (b canvas) label(p sim.Point, text string) bool {
	x, y, _ := b.place(p)
	left, right, w := x, x, cell.Width(text)+len("< ")
	for slices.Contains(playerGlyphs[:], b.At(left-1, y).Rune) {
		left--
	}
	for slices.Contains(playerGlyphs[:], b.At(right+1, y).Rune) {
		right++
	}
	for _, side := range []struct {
		x    int
		text string
	}{{right + 2, "< " + text}, {left - 1 - w, text + " >"}} {
		blank := side.x >= b.area.X && side.x+w <= b.area.X+b.area.W
		for i := range w {
			blank = blank && b.At(side.x+i, y).Rune == ' '
		}
		if blank {
			b.Text(side.x, y, side.text, cell.Hint)
			return true
		}
	}
	return false
}
