package monstaview

import (
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

const (
	// A blast grows by a square each blastFrame, then burns until blastTime.
	blastFrame = 60 * time.Millisecond
	blastTime  = 800 * time.Millisecond
	// pointerTime is long enough to find somebody who has been thrown.
	pointerTime = 1200 * time.Millisecond
	// bannerTime is how long the ending's word covers part of the maze.
	bannerTime = 2500 * time.Millisecond
)

// effects are the passing sights that events set off.
type effects struct {
	blasts   []blast
	pointers []pointer
	banner   interval
}

// interval is a stretch of Context.Now.
type interval struct{ from, until time.Duration }

func lasting(from, length time.Duration) interval { return interval{from, from + length} }

// current reports whether it is time, and asks for a picture when that changes.
func (i interval) current(c *view.Context, g *cell.Grid) bool {
	switch {
	case c.Now < i.from:
		g.RedrawIn(i.from - c.Now)
	case c.Now < i.until:
		g.RedrawIn(i.until - c.Now)
		return true
	}
	return false
}

type blast struct {
	interval
	at     sim.Point
	radius int32
}

// pointer draws the eye to where somebody has just appeared.
type pointer struct {
	interval
	at    sim.Point
	style cell.Style
}

func (f *effects) point(c *view.Context, at sim.Point, s cell.Style) {
	f.pointers = append(f.pointers, pointer{lasting(c.Now, pointerTime), at, s &^ cell.Blink})
}

func (f *effects) start(c *view.Context, game *monsta.Game, e sim.Event) {
	f.blasts = slices.DeleteFunc(f.blasts, func(b blast) bool { return b.until <= c.Now })
	f.pointers = slices.DeleteFunc(f.pointers, func(p pointer) bool { return p.until <= c.Now })
	point := func(at sim.Point, s cell.Style) { f.point(c, at, s) }
	switch e.Kind {
	case monsta.NewMaze:
		*f = effects{}
		if game.Phase() == monsta.Running {
			point(game.Player(c.Follow).At, c.Style(c.Follow))
		}
	case monsta.Randomized, monsta.Freed, monsta.DroppedIn:
		point(e.At, c.Style(e.Seat))
	case monsta.Clubbed:
		point(e.At, monstaStyle)
	case monsta.Exploded:
		f.blasts = append(f.blasts, blast{lasting(c.Now, blastTime), e.At, e.Value})
		if him := game.Monsta().At; him != (sim.Point{}) {
			point(him, monstaStyle)
		}
	case monsta.Ended:
		f.pointers, f.banner = nil, lasting(c.Now, bannerTime)
		if game.Phase() == monsta.BlownToBits {
			f.banner = lasting(c.Now+blastTime, bannerTime)
		}
	}
}

func (f *effects) draw(c *view.Context, b canvas) {
	for _, p := range f.pointers {
		if p.current(c, b.Grid) {
			p.draw(b)
		}
	}
	for _, blast := range f.blasts {
		if blast.current(c, b.Grid) {
			blast.draw(c, b)
		}
	}
}

// draw puts arrowheads on the blank cells at each side, so it hides nothing.
func (p pointer) draw(b canvas) {
	x, y, _ := b.place(p.at)
	for i := range 3 {
		for glyph, column := range [...]int{x - 2 - i, x + 1 + min(b.scale, 2) + i} {
			if column >= b.area.X && column < b.area.X+b.area.W-b.scale+1 && blank(b.At(column, y)) {
				b.Put(column, y, rune("><"[glyph]), p.style)
			}
		}
	}
}

// draw shows a fireball that covers exactly what the blast cleared. A slow line
// gets it whole, in one picture.
func (f blast) draw(c *view.Context, b canvas) {
	age := int32((c.Now - f.from) / blastFrame)
	if c.Slow {
		age = f.radius
	} else {
		b.RedrawIn(blastFrame - (c.Now-f.from)%blastFrame)
	}
	// Heat moves outwards: each square is white, then yellow, orange and red.
	flames := [...]look{
		{'*', cell.White | cell.Bold}, {'▒', cell.Yellow | cell.Bold}, {'▒', cell.Yellow}, {'▒', cell.Orange},
		{'▒', cell.Orange}, {'▒', cell.Red}, {'▒', cell.Red}, {':', cell.DarkRed},
	}
	for p := range b.squares {
		if s := b.game.Square(p); s.Thing == monsta.Wall || s.Thing == monsta.Target {
			continue
		}
		for ring := int32(0); ring <= min(age, f.radius); ring++ {
			if b.game.InBlast(p, f.at, ring) {
				flame := flames[min(int(age-ring), len(flames)-1)]
				b.Fill(b.cells(p), flame.glyph, flame.style)
				break
			}
		}
	}
}
