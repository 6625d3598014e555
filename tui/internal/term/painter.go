package term

import (
	"bytes"
	"slices"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/schloorp/schloorp/tui/internal/cell"
)

// A blink that is driven from the clock dims a cell and never hides it, so that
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
	// screen draws into drawing. It is nil before the first picture.
	screen  tcell.Screen
	drawing bytes.Buffer
	// grid is the last one painted, or nil if the terminal may have anything on
	// it. Its cells were as in drawn, and could be seen as in shown.
	grid         *cell.Grid
	drawn, shown []cell.Cell
	out          []byte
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
	if p.profile.Colours == 0 {
		look.Theme = Mono
	}
	if look != p.look {
		p.look = look
		p.forget()
	}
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
	cells, changes, style := g.Cells(), 0, cell.Plain
	for i := p.change(cells, 0); i < len(cells); i = p.change(cells, i+1) {
		c, changed := p.update(i, cells[i])
		if !changed || c.Rune == 0 {
			continue
		}
		// A blank looks the same in any ink, so it is not worth changing pens for.
		if c.Rune != ' ' || (c.Style|style)&(cell.Reverse|cell.Underline) != 0 || c.Style.Background() != style.Background() {
			style = c.Style
		}
		p.screen.Put(i%g.W, i/g.W, g.Character(c), p.look.Theme.style(style, p.profile.Colours))
		changes++
	}
	if changes > 0 {
		p.screen.Show()
	}
	return p.encode(p.drawing.Bytes())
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

// update returns as much of a cell as can be seen, and whether that is new.
func (p *Painter) update(i int, c cell.Cell) (seen cell.Cell, changed bool) {
	if c.Style&cell.Blink != 0 {
		c.Style = p.blink(c.Style, p.grid)
	}
	p.drawn[i] = c
	c.Style = p.look.Theme.visible(c, p.profile.Colours)
	if p.profile.Colours == 8 && p.look.Theme == Colour && !p.profile.isConsole() {
		c.Style = unpaled(c.Style)
	}
	changed, p.shown[i] = c != p.shown[i], c
	return c, changed
}

// clear starts again from a blank terminal. Not all terminals clear to the
// background colour, so in a coloured theme even the blanks are yet to be sent.
func (p *Painter) clear(g *cell.Grid) {
	blank := cell.Cell{Rune: ' '}
	if p.look.Theme != Mono {
		blank.Rune = -1
	}
	p.grid = g
	p.shown = slices.Repeat([]cell.Cell{blank}, g.W*g.H)
	p.drawn = slices.Clone(p.shown)
	p.Close()
	p.drawing.Reset()
	p.drawing.WriteString(p.profile.info.HideCursor + p.profile.info.ExitAcs + p.profile.info.AttrOff)
	p.screen = newScreen(p.profile.info, g.W, g.H, &p.drawing)
}

// blink returns how a blinking cell looks just now. Old terminals blink by
// themselves, which costs no bytes; many new ones ignore the attribute.
func (p *Painter) blink(s cell.Style, g *cell.Grid) cell.Style {
	if !p.look.Blink {
		return s &^ cell.Blink
	}
	if p.profile.Slow || p.look.Theme == Mono {
		return s
	}
	phase := g.Now % blinkPeriod
	if phase < blinkBright {
		g.RedrawIn(blinkBright - phase)
		return s &^ cell.Blink
	}
	g.RedrawIn(blinkPeriod - phase)
	if p.profile.Colours == 8 && p.look.Theme != Colour {
		return s&^cell.Blink ^ cell.Bold
	}
	return s.In(cell.Grey) &^ (cell.Blink | cell.Bold)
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
