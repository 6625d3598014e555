package term

import (
	"bytes"
	"slices"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/schloorp/schloorp/tui/internal/cell"
)

// A blink that is driven from the clock changes a cell's shade and never hides it, so that
// what blinks can always be found.
const (
	blinkBright = 500 * time.Millisecond
	blinkPeriod = 800 * time.Millisecond
)

// A picture of more than syncBytes is sent between marks that ask the terminal
// to show it all at once, so that a scroll does not tear.
const (
	syncBytes = 1000
	syncBegin = "\x1b[?2026h"
	syncEnd   = "\x1b[?2026l"
)

// Painter turns pictures into the bytes that bring a terminal up to date.
type Painter struct {
	profile Profile
	look    Look
	palette palette
	// screen draws into drawing. It is nil before the first picture.
	screen  tcell.Screen
	drawing bytes.Buffer
	// pen is the last that tcell was given, as style.
	pen   pen
	style tcell.Style
	// grid is the last one painted, or nil if the terminal may have anything on
	// it. Its cells were as in drawn, and could be seen as in shown.
	grid  *cell.Grid
	drawn []cell.Cell
	shown []mark
	// In the picture being painted, sent is the last cell sent, and smudged must be even if it is the same.
	sent, smudged int
	out           []byte
}

// NewPainter returns a painter for a kind of terminal. It must be closed.
func NewPainter(profile Profile, look Look) *Painter {
	p := &Painter{profile: profile}
	p.SetLook(look)
	return p
}

// Close ends the painter's goroutines.
func (p *Painter) Close() {
	if p.screen != nil {
		p.screen.Fini()
	}
}

// SetLook changes the look from the next picture on.
func (p *Painter) SetLook(look Look) {
	if look != p.look {
		p.forget()
	}
	p.look, p.palette = look, newPalette(look.Theme, p.profile.Colours)
}

// forget makes the next picture start from a cleared screen.
func (p *Painter) forget() { p.grid = nil }

// Paint returns the bytes that change the last picture into this one: none, if
// they are the same. They are valid until the next call.
func (p *Painter) Paint(g *cell.Grid) []byte {
	if p.drawing.Reset(); g != p.grid {
		p.clear(g)
	}
	// tcell is given only the cells that have changed, as it sends again whatever is overdrawn.
	cells := g.Cells()
	p.sent, p.smudged = -1, -1
	for i := p.change(cells, 0); i < len(cells); i = p.change(cells, i+1) {
		was, m := p.shown[i], p.update(i, cells[i])
		if p.shown[i] = m; m != was && isBlock(was.char) && !p.profile.Slow {
			p.sendOverBlock(i)
		} else if m != was {
			p.send(i)
		} else if i == p.smudged {
			p.sendAgain(i)
		}
	}
	if p.sent >= 0 {
		p.screen.Show()
	}
	return p.encode(p.drawing.Bytes())
}

func (p *Painter) send(i int) {
	m, first := p.shown[i], p.sent < 0
	if p.sent = i; p.grid.Cells()[i].Rune == 0 {
		return
	}
	// A blank looks the same in any ink, so it is not worth changing pens for.
	if first || m.pen != p.pen && (m.char != ' ' || m.paper != p.pen.paper || (m.attributes|p.pen.attributes)&inkShows != 0) {
		p.pen, p.style = m.pen, p.palette.style(m.pen)
	}
	x, y := i%p.grid.W, i/p.grid.W
	p.screen.Put(x, y, p.grid.Character(cell.Cell{Rune: m.char}), p.style)
}

// sendAgain is for a cell that tcell takes to be on the terminal already. It forgets
// that of one that is unlocked.
func (p *Painter) sendAgain(i int) {
	p.send(i)
	p.screen.LockRegion(i%p.grid.W, i/p.grid.W, 1, 1, false)
}

// sendOverBlock sends the cells at each side too. In many fonts a block reaches a pixel
// into them, and xterm would leave that behind as a trail of slivers.
func (p *Painter) sendOverBlock(i int) {
	x := i % p.grid.W
	if x > 0 && p.sent != i-1 {
		p.sendAgain(i - 1)
	}
	if p.send(i); x+1 < p.grid.W {
		p.smudged, p.drawn[i+1].Rune = i+1, unknown
	}
}

// change returns the first cell from i on that is not as it was drawn. One that
// blinks from the clock never is, so it is looked at in every picture.
func (p *Painter) change(cells []cell.Cell, i int) int {
	const stride = 16 // arrays are compared many cells at a time
	for i < len(cells) && cells[i] == p.drawn[i] {
		for i++; i+stride <= len(cells) && *(*[stride]cell.Cell)(cells[i:]) == *(*[stride]cell.Cell)(p.drawn[i:]); {
			i += stride
		}
	}
	return i
}

// update returns how a cell looks just now. Old terminals blink by themselves, which
// costs no bytes; many new ones ignore the attribute.
func (p *Painter) update(i int, c cell.Cell) mark {
	if p.drawn[i] = c; c.Style&cell.Blink == 0 || p.look.Blink && (p.profile.Slow || p.palette.theme == Mono) {
		return p.palette.show(c)
	}
	c.Style &^= cell.Blink
	if !p.look.Blink {
		return p.palette.show(c)
	}
	p.drawn[i] = c
	phase := p.grid.Now % blinkPeriod
	if phase < blinkBright {
		p.grid.RedrawIn(blinkBright - phase)
		return p.palette.show(c)
	}
	p.grid.RedrawIn(blinkPeriod - phase)
	p.drawn[i].Rune = unknown
	return p.palette.blinked(p.palette.show(c))
}

// unknown is in no grid, so a cell that had it is always sent.
const unknown = -1

// clear starts again from a blank terminal. Not all terminals clear to the
// background colour, so in a coloured theme even the blanks are yet to be sent.
func (p *Painter) clear(g *cell.Grid) {
	blank := ' '
	if p.palette.theme != Mono {
		blank = unknown
	}
	p.grid = g
	p.drawn = slices.Repeat([]cell.Cell{{Rune: blank}}, g.W*g.H)
	p.shown = slices.Repeat([]mark{{char: blank}}, g.W*g.H)
	p.Close()
	p.drawing.Reset()
	p.drawing.WriteString(p.profile.info.HideCursor + p.profile.info.ExitAcs + p.profile.info.AttrOff)
	p.screen = newScreen(p.profile.info, g.W, g.H, &p.drawing)
	p.pen, p.style = pen{}, p.palette.style(pen{})
}

func (p *Painter) encode(text []byte) []byte {
	sync := p.profile.Modern && len(text) > syncBytes
	if p.out = p.out[:0]; len(text) == 0 {
		return p.out
	}
	if sync {
		p.out = append(p.out, syncBegin...)
	}
	p.out = append(p.out, p.profile.beforePicture...)
	if p.grid.Charset == cell.DEC {
		p.out = appendDEC(p.out, text, p.profile.info.EnterAcs, p.profile.info.ExitAcs)
	} else {
		p.out = append(p.out, text...)
	}
	p.out = append(p.out, p.profile.afterPicture...)
	if sync {
		p.out = append(p.out, syncEnd...)
	}
	return p.out
}
