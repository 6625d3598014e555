package monstaview

import (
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
	monsta.Randomizer:  {'?', cell.Pink},
	monsta.Target:      {'*', cell.Green | cell.Bold | cell.Blink},
	monsta.Club:        {'!', cell.White},
	monsta.Bomb:        {'#', cell.Orange},
	monsta.DroppedBomb: {'#', cell.Orange},
	monsta.ArmedBomb:   {'#', cell.Red | cell.Bold | cell.Blink},
}

var playerGlyphs = [sim.Seats]rune{'O', '@'}

const (
	monstaGlyph = '◆'
	monstaStyle = cell.Red | cell.Bold | cell.Blink
	// bothGlyph is the two players on one square.
	bothGlyph  = '&'
	blownGlyph = 'X'
	pathGlyph  = '·'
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
}

// put draws on a square of the board, and nowhere else.
func (b canvas) put(p sim.Point, glyph rune, s cell.Style) {
	if x, y := int(p.X), int(p.Y); x >= 0 && x < b.area.W && y >= 0 && y < b.area.H {
		b.Put(b.area.X+x, b.area.Y+y, glyph, s)
	}
}

func (b canvas) squares(yield func(sim.Point) bool) {
	for y := range int32(b.area.H) {
		for x := range int32(b.area.W) {
			if !yield(sim.Point{X: x, Y: y}) {
				return
			}
		}
	}
}

func (b canvas) drawSquares() {
	ended := b.game.Phase().Ended()
	for p := range b.squares {
		switch s := b.game.Square(p); {
		case s.Thing == monsta.Wall && s.Found:
			b.put(p, b.wallGlyph(p), foundWall)
		case s.Thing == monsta.Wall:
			b.put(p, b.wallGlyph(p), revealedWall)
		case s.Thing != monsta.Floor:
			b.put(p, looks[s.Thing].glyph, looks[s.Thing].style)
		case ended && s.Walked[0]:
			b.put(p, pathGlyph, view.SeatStyle(0).Ink())
		case ended && s.Walked[1]:
			b.put(p, pathGlyph, view.SeatStyle(1).Ink())
		case s.Crater && p.X%2 == 0 && p.Y%2 == 0:
			b.put(p, rubbleGlyph, cell.Brown)
		}
	}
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
		t := b.game.Square(p.Step(d)).Thing
		joins[d] = t == monsta.Wall || t == monsta.Randomizer
	}
	if joins == [sim.Directions]bool{} {
		return '+' // A blast has taken all its walls.
	}
	return cell.Line(joins[sim.Up], joins[sim.Right], joins[sim.Down], joins[sim.Left])
}

// drawEdges dots the outside of a board that wraps.
func (b canvas) drawEdges() {
	b.Fill(b.area.Inset(-1, -1), '·', cell.Charcoal)
	b.Fill(b.area, ' ', cell.Plain)
}

func (b canvas) drawActors() {
	m, style := b.game.Monsta(), monstaStyle
	if m.Angry {
		style = style.In(cell.Pink) | cell.Underline
	}
	for seat := range sim.Seat(sim.Seats) {
		if p := b.game.Player(seat); p.State == monsta.Captive && p.At == m.At {
			style = style.In(view.SeatStyle(seat)) | cell.Reverse
		}
	}
	b.put(m.At, monstaGlyph, style)

	for seat := range sim.Seat(sim.Seats) {
		p, partner := b.game.Player(seat), b.game.Player(seat.Other())
		glyph, style := playerGlyphs[seat], view.SeatStyle(seat)
		switch {
		case p.State == monsta.Blown:
			glyph, style = blownGlyph, style|cell.Reverse
		case p.State != monsta.Free:
			continue
		case partner.State == monsta.Free && partner.At == p.At:
			glyph, style = bothGlyph, style.In(cell.White)
		}
		switch b.game.Square(p.At).Thing {
		case monsta.Target:
			style = style.In(looks[monsta.Target].style) | cell.Reverse
		case monsta.DroppedBomb:
			style = style.In(looks[monsta.DroppedBomb].style) | cell.Reverse
		}
		b.put(p.At, glyph, style)
	}
}

// drawLabels introduces the cast while the prompt is up.
func (b canvas) drawLabels(c *view.Context) {
	for seat := range sim.Seat(sim.Seats) {
		if p := b.game.Player(seat); p.State == monsta.Free {
			who := subject(c, seat, "you")
			if together(b.game) {
				who = "O " + subject(c, 0, "you") + " and @ " + subject(c, 1, "you")
			}
			b.label(p.At, who)
			break
		}
	}
	for p := range b.squares {
		if b.game.Square(p).Thing == monsta.Target {
			b.label(p, "find the way here")
		}
	}
	b.label(b.game.Monsta().At, "the MONSTA")
}

// label writes beside a square, on whichever side is blank.
func (b canvas) label(p sim.Point, text string) {
	x, y, w := b.area.X+int(p.X), b.area.Y+int(p.Y), cell.Width(text)+len("< ")
	for _, side := range []struct {
		x    int
		text string
	}{{x + 2, "< " + text}, {x - 1 - w, text + " >"}} {
		blank := side.x >= b.area.X && side.x+w <= b.area.X+b.area.W
		for i := range w {
			blank = blank && b.At(side.x+i, y).Rune == ' '
		}
		if blank {
			b.Text(side.x, y, side.text, cell.Hint)
			return
		}
	}
}
