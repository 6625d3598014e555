package term

import (
	"fmt"
	"slices"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
	"golang.org/x/text/encoding"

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
	screen  tcell.Screen
	info    terminfo.Terminfo
	wire    wire
	// grid is the last one painted, or nil if the terminal may have anything on
	// it. Its cells were as in drawn, and could be seen as in shown.
	grid         *cell.Grid
	drawn, shown []cell.Cell
	out          []byte
}

// NewPainter returns a painter for a kind of terminal. It must be closed.
func NewPainter(profile Profile, look Look) (*Painter, error) {
	// Whatever the locale, tcell is to write UTF-8: a grid has already been held
	// to the terminal's charset, and appendDEC does the rest.
	tcell.SetEncodingFallback(tcell.EncodingFallbackUTF8)
	for _, ascii := range []string{"us-ascii", "ascii", "iso646"} {
		tcell.RegisterEncoding(ascii, encoding.Nop)
	}
	p := &Painter{profile: profile, info: profile.info}
	p.wire.drained = make(chan struct{})
	p.SetLook(look)
	if p.info.HideCursor != "" {
		// Padding alone, which comes to nothing: the cursor is hidden once, and
		// not twice in each frame.
		p.info.HideCursor = "$<0>"
	}
	var err error
	if p.screen, err = tcell.NewTerminfoScreenFromTtyTerminfo(&p.wire, &p.info); err == nil {
		err = p.screen.Init()
	}
	if err != nil {
		return nil, fmt.Errorf("cannot draw on a terminal of type %q: %w", profile.Name, err)
	}
	return p, nil
}

// Close ends the painter's goroutines.
func (p *Painter) Close() { p.screen.Fini() }

// SetLook changes the look from the next picture on.
func (p *Painter) SetLook(look Look) {
	if p.profile.Colours == 0 {
		look.Theme = Mono
	}
	// The coloured themes have their own black, as their inks are lost on white.
	if p.info.AttrOff = p.profile.info.AttrOff; look.Theme != Mono {
		p.info.AttrOff += p.info.TParm(p.info.SetBg, 0)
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
	p.wire.Reset()
	if g != p.grid {
		p.grid = g
		p.clear(g.W, g.H)
	}
	changed, pen := false, cell.Plain
	for i, c := range g.Cells() {
		if c.Style&cell.Blink != 0 {
			c.Style = p.blink(c.Style, g)
		}
		if c == p.drawn[i] {
			continue
		}
		p.drawn[i] = c
		c.Style = p.look.Theme.visible(c, p.profile.Colours)
		if c == p.shown[i] {
			continue
		}
		p.shown[i], changed = c, true
		if c.Rune == 0 {
			continue
		}
		// A blank looks the same in any ink, so it is not worth changing pens for.
		if c.Rune != ' ' || (c.Style|pen)&(cell.Reverse|cell.Underline) != 0 || c.Style.Background() != pen.Background() {
			pen = c.Style
		}
		p.screen.Put(i%g.W, i/g.W, g.Character(c), p.look.Theme.style(pen, p.profile.Colours))
	}
	if changed {
		p.screen.Show()
	}
	return p.encode(p.wire.Bytes())
}

// clear blanks the terminal. In monochrome one short sequence does so, and the
// screenful of spaces that tcell would send is thrown away.
func (p *Painter) clear(w, h int) {
	p.wire.size = tcell.WindowSize{Width: w, Height: h}
	p.shown = make([]cell.Cell, w*h)
	blank := p.look.Theme.style(cell.Plain, p.profile.Colours)
	p.screen.Show() // takes the new size
	p.screen.Fill(' ', blank)
	p.screen.Sync()
	p.wire.Reset()
	p.wire.WriteString(p.profile.modes())
	for i := range p.shown {
		p.shown[i].Rune = ' '
	}
	p.drawn = slices.Clone(p.shown)
	if p.look.Theme == Mono {
		p.wire.WriteString(p.profile.info.AttrOff + p.profile.info.Clear)
	} else {
		p.screen.Sync()
	}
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
	p.out = p.out[:0]
	if sync {
		p.out = append(p.out, syncBegin...)
	}
	if p.profile.Charset == cell.DEC {
		p.out = appendDEC(p.out, text, p.profile.info.EnterAcs, p.profile.info.ExitAcs)
	} else {
		p.out = append(p.out, text...)
	}
	if sync {
		p.out = append(p.out, syncEnd...)
	}
	return p.out
}
