package monstaview

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// limbs are drawn round a mark where a square has room, as one letter is lost in a big window.
// They are what a VT100 could have shown.
type limbs [3]string

var (
	runnerLimbs = limbs{` o `, `/ \`, `/ \`}
	monstaLimbs = limbs{`\_/`, `( )`, `/^\`}
	targetLimbs = limbs{`\|/`, `- -`, `/|\`}
)

// drawLimbs hides nothing but a trail, and has no part in the mark's blinking.
func (b canvas) drawLimbs(p sim.Point, l limbs, style cell.Style) {
	x, y, ok := b.place(p)
	if !ok || b.rows == 1 {
		return
	}
	for down, row := range l {
		for across, r := range row {
			if x, y := x+across-1, y+down-1; r != ' ' && b.area.Contains(x, y) && blank(b.At(x, y)) {
				b.Put(x, y, r, style.Ink())
			}
		}
	}
}

func (f figure) limbs() limbs {
	switch {
	case f.glyph == blownGlyph:
		return limbs{}
	case f.glyph == monstaGlyph || f.style == helperStyle:
		return monstaLimbs
	}
	return runnerLimbs
}
