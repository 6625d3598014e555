package art

import (
	"slices"
)

// Doubled returns the drawing at twice the size, so that each pixel is a cell. It is for
// cards in a large window. A character stays as it is, in the first of its four cells.
func (d *Drawing) Doubled() *Drawing {
	large := &Drawing{Name: d.Name, W: 2 * d.W, H: 2 * d.H, parts: make([]part, 4*len(d.parts))}
	for i, p := range d.parts {
		lit := slices.Index(quadrants, p.char)
		for pixel := range 4 {
			whole := part{char: '█', ink: p.paper}
			switch {
			case p.char == 0:
				continue
			case lit < 0 && pixel == 0:
				whole = p
			case lit > 0 && lit>>pixel&1 == 1:
				whole.ink = p.ink
			case p.paper == unpainted:
				continue
			}
			if lit >= 0 && whole.ink.weight() == 0 { // What is dark is a hole where there are no backgrounds.
				whole = part{' ', whole.ink, whole.ink}
			} else if whole.char == '█' { // Some fonts leave a seam between rows.
				whole.paper = whole.ink
			}
			large.parts[(i/d.W*2+pixel/2)*large.W+i%d.W*2+pixel%2] = whole
		}
	}
	return large
}
