package term

import (
	"strconv"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2/terminfo"

	"github.com/schloorp/schloorp/tui/internal/cell"
)

// ansiCursor is how nearly every terminal's description says to move the cursor.
const ansiCursor = "\x1b[%i%p1%d;%p2%dH"

// A writer spells marks in a terminal's own sequences, and says only what is new of the
// cursor and the pen. tcell's screen does the same job, but takes over a microsecond for
// each cell, which is too long when all of a big window scrolls.
type writer struct {
	info *terminfo.Terminfo
	// coloured is false in monochrome, where a pen has only attributes.
	coloured bool
	out      []byte
	// x and y are the cursor's place, which is not known if y is negative.
	x, y int
	// pen is the terminal's, if penKnown.
	pen      pen
	penKnown bool
}

// begin starts a picture, with nothing taken for granted.
func (w *writer) begin() { w.out, w.y, w.penKnown = w.out[:0], -1, false }

func (w *writer) say(text string) { w.out = append(w.out, text...) }

func (w *writer) number(n int, then byte) {
	w.out = append(strconv.AppendInt(w.out, int64(n), 10), then)
}

func (w *writer) moveTo(x, y int) {
	switch {
	case x == w.x && y == w.y:
	case w.info.SetCursor != ansiCursor:
		w.say(w.info.TGoto(x, y))
	case y == w.y && x > w.x:
		w.say("\x1b[")
		w.number(x-w.x, 'C')
	default:
		w.say("\x1b[")
		w.number(y+1, ';')
		w.number(x+1, 'H')
	}
	w.x, w.y = x, y
}

// put draws a mark of a grid's, which may be the left half of a wide one.
func (w *writer) put(g *cell.Grid, x, y int, m mark) {
	w.moveTo(x, y)
	// A blank looks the same in any ink, so it is not worth changing pens for.
	if m.char == ' ' && w.penKnown && (m.attributes|w.pen.attributes)&inkShows == 0 {
		m.ink, m.attributes = w.pen.ink, w.pen.attributes
	}
	w.take(m.pen)
	if wide := g.At(x+1, y).Rune == 0; !wide && m.char <= utf8.MaxRune {
		w.out, w.x = utf8.AppendRune(w.out, m.char), x+1
		return
	} else if wide && x+2 < g.W {
		w.say("  \b\b") // Some terminals would leave part of what was there.
	}
	w.say(g.Character(cell.Cell{Rune: m.char}))
	w.y = -1 // Terminals differ on how wide such characters are.
}

func (w *writer) take(p pen) {
	was, afresh := w.pen, !w.penKnown || w.pen.attributes&^p.attributes != 0
	if !afresh && p == was {
		return
	}
	if w.pen, w.penKnown = p, true; afresh {
		w.say(w.info.AttrOff)
		was.attributes = 0
	}
	if ink, paper := afresh || p.ink != was.ink, afresh || p.paper != was.paper; w.coloured && (ink || paper) {
		w.say("\x1b[")
		if ink {
			w.colour(sgrInk, p.ink)
		}
		if paper {
			w.colour(sgrPaper, p.paper)
		}
		w.out[len(w.out)-1] = 'm'
	}
	if added := p.attributes &^ was.attributes; added != 0 {
		for i, a := range [...]cell.Style{cell.Bold, cell.Underline, cell.Reverse, cell.Blink} {
			if added&a != 0 {
				w.say([...]string{w.info.Bold, w.info.Underline, w.info.Reverse, w.info.Blink}[i])
			}
		}
	}
}

// The first numbers that set the two colours, and what is added to them beyond the first 8.
const (
	sgrInk     = 30
	sgrPaper   = 40
	sgrBright  = 60
	sgrIndexed = 8
)

func (w *writer) colour(base int, colour uint8) {
	switch n := int(colour); {
	case n < bright:
		w.number(base+n, ';')
	case n < 2*bright:
		w.number(base+sgrBright+n-bright, ';')
	default:
		w.number(base+sgrIndexed, ';')
		w.say("5;")
		w.number(n, ';')
	}
}
