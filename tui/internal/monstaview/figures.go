package monstaview

import (
	"math"
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// figure is somebody to be drawn on a square that others may be on too.
type figure struct {
	at sim.Point
	look
}

// drawActors draws the MONSTA and the players. On a shared square, first has its middle.
func (b canvas) drawActors(first sim.Seat) {
	m, style := b.game.Monsta(), monstaStyle
	if m.Angry {
		style = style.In(cell.Orange) | cell.Underline
	}
	for seat := range b.game.Who(monsta.Captive).Each {
		if b.game.Player(seat).At == m.At {
			style = style.In(b.style(seat)) | cell.Reverse
		}
	}
	b.put(m.At, monstaGlyph, style)
	b.drawLimbs(m.At, monstaLimbs, style)
	b.drawFigures(b.players(first), m.At)
	for p := range b.squares {
		if b.square(p).Thing == monsta.Target {
			b.drawLimbs(p, targetLimbs, looks[monsta.Target].style)
		}
	}
}

// players lists those who stand in the maze, from one seat round.
func (b canvas) players(first sim.Seat) (all []figure) {
	for by := range sim.Seat(monsta.Seats) {
		seat := (first + by) % monsta.Seats
		p := b.game.Player(seat)
		f := figure{p.At, look{playerGlyphs[seat], b.style(seat)}}
		switch {
		case p.State == monsta.Blown:
			f.look = look{blownGlyph, f.style | cell.Reverse}
		case p.State == monsta.Stuck:
			f.style |= stuckStyle
		case p.State != monsta.Free || p.At == sim.Point{}:
			continue
		}
		if t := b.game.Square(p.At).Thing; t == monsta.Target || t == monsta.DroppedBomb {
			f.style = f.style.In(looks[t].style) | cell.Reverse
		}
		all = append(all, f)
	}
	return all
}

const stuckStyle = cell.Reverse | cell.Blink

// drawFigures hides nobody. Of those on one square the first is drawn there, and the rest
// beside it, where nobody can stand. None of those is put on the squares to keep clear.
func (b canvas) drawFigures(all []figure, keepClear ...sim.Point) {
	var crowded []figure
	taken := keepClear
	for i, f := range all {
		if taken = append(taken, f.at); slices.ContainsFunc(all[:i], func(o figure) bool { return o.at == f.at }) {
			crowded = append(crowded, f)
		} else {
			b.put(f.at, f.glyph, f.style)
			b.drawLimbs(f.at, f.limbs(), f.style)
		}
	}
	for i, f := range crowded {
		earlier := 0
		for _, o := range crowded[:i] {
			if o.at == f.at {
				earlier++
			}
		}
		if room := b.cells(f.at); earlier+1 < min(room.W, 2)*room.H { // A big square has room for more.
			b.Put(room.X+(earlier+1)%2, room.Y+(earlier+1)/2, f.glyph, f.style)
			continue
		}
		spot := b.beside(f.at, taken)
		taken = append(taken, spot)
		b.put(spot, f.glyph, f.style)
	}
}

// beside picks the square by p that hides least: a blank at one side, or else a corner,
// which tells nothing of the way. The outer rows are left to messages.
func (b canvas) beside(p sim.Point, taken []sim.Point) sim.Point {
	size, best, least := b.game.Size(), p, math.MaxInt
	for i, by := range [...]sim.Point{{X: 1}, {X: -1}, {X: 1, Y: -1}, {X: -1, Y: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {Y: -1}, {Y: 1}, {X: -2}, {X: 2}} {
		q, harm := p.Add(by), i
		if _, _, ok := b.place(q); !ok || slices.Contains(taken, q) {
			continue
		}
		if corner := q.X%2 == 0 && q.Y%2 == 0; !corner && !b.vacant(q) {
			harm += 10
		}
		if !b.game.Wraps() && (q.Y == 0 || q.Y == size.Y-1) {
			harm += 20
		}
		if harm < least {
			best, least = q, harm
		}
	}
	return best
}
