package term

import (
	"cmp"

	"github.com/gdamore/tcell/v2"

	"github.com/schloorp/schloorp/tui/internal/cell"
)

// Theme is a way of showing inks.
type Theme uint8

// The themes.
const (
	Colour Theme = iota
	Green
	Amber
	Mono
)

// Glyphs is which symbols are drawn.
type Glyphs uint8

// The choices of Glyphs.
const (
	// Suitable symbols are the best that the terminal seems to have.
	Suitable Glyphs = iota
	Unicode
	ASCII
)

// Look is how the user wants things shown.
type Look struct {
	Theme  Theme
	Glyphs Glyphs
	Blink  bool
	// Mouse lets a picture have the mouse, where the terminal can report it.
	Mouse bool
}

// pen is what a terminal draws with: two of its colours, and attributes. The coloured
// themes have a black of their own, as their inks are lost on white.
type pen struct {
	ink, paper uint8
	attributes cell.Style
}

// mark is as much of a cell as can be seen, so that a change in the rest is never sent.
type mark struct {
	char rune
	pen
}

const (
	attributes = cell.Bold | cell.Underline | cell.Reverse | cell.Blink
	// inkShows are those with which a blank is more than its background.
	inkShows = cell.Underline | cell.Reverse
)

// palette is a theme on a terminal with so many colours.
type palette struct {
	theme   Theme
	colours int
}

func newPalette(theme Theme, colours int) palette {
	if colours == 0 || theme == Mono {
		return palette{theme: Mono}
	}
	return palette{theme, colours}
}

// isBlock reports whether a character is one of those that drawings are made of.
func isBlock(r rune) bool { return r >= '▀' && r <= '▟' && (r < '░' || r > '▓') }

// isDrawing reports whether a cell is areas of colour, and not writing. A # in the ink of its
// background is such an area, with a pattern for where there are no backgrounds.
func isDrawing(c cell.Cell) bool {
	paper := c.Style.Background()
	return paper != cell.Plain && (isBlock(c.Rune) || c.Rune == ' ' || c.Rune == '#' && c.Style.Ink() == paper)
}

// show returns how a cell is drawn.
func (p palette) show(c cell.Cell) mark {
	var m mark
	drawn := isDrawing(c)
	switch {
	case c.Style&cell.Faded != 0:
		m = p.showFaded(c, drawn)
	case p.theme == Colour && p.colours == 256:
		m = mark{c.Rune, pen{inks[c.Style.Ink()].of256, inks[cmp.Or(c.Style.Background(), cell.Black)].of256, c.Style & attributes}}
	case p.theme == Colour:
		m = p.showInFew(c, drawn)
	case p.colours == 256 && drawn && c.Rune != ' ':
		m = mark{c.Rune, pen{p.glow(c.Style.Ink()), p.glow(c.Style.Background()), c.Style & attributes}}
	default:
		m = p.showUnbacked(c)
	}
	// What is all of one colour is a blank, which is a byte, and has no gaps in any font.
	if p.theme != Mono && m.ink == m.paper && drawn {
		m.char = ' '
	}
	if m.char == ' ' && m.attributes&inkShows == 0 {
		m.pen = pen{ink: m.paper, paper: m.paper}
	}
	return m
}

func (p palette) glow(ink cell.Style) uint8 {
	if unlit(ink) {
		return inks[cell.Black].of256
	}
	return phosphors[p.theme].of256[inks[ink].glow]
}

// showUnbacked leaves out the background, unless the character is cut out of it.
func (p palette) showUnbacked(c cell.Cell) mark {
	ink, paper, m := c.Style.Ink(), c.Style.Background(), mark{c.Rune, pen{attributes: c.Style & attributes}}
	switch {
	case !unlit(ink):
	case paper != cell.Plain && !unlit(paper) && c.Rune != 0:
		ink, m.attributes = paper, m.attributes^cell.Reverse
	case cell.Width(string(c.Rune)) == 1:
		m.char = ' '
	}
	switch {
	case p.theme == Mono:
	case p.theme == Colour:
		m.ink = inks[ink].text
	case p.colours == 256:
		m.ink, m.paper = p.glow(ink), p.glow(cell.Black)
	default:
		m.ink = phosphors[p.theme].of8
	}
	return m
}

// showInFew is for 16 colours or 8. Writing keeps its background only if it can be read there.
func (p palette) showInFew(c cell.Cell, drawn bool) mark {
	ink, paper := inks[c.Style.Ink()], inks[cmp.Or(c.Style.Background(), cell.Black)].area
	m := mark{c.Rune, pen{ink.text, paper, c.Style & attributes}}
	if drawn {
		m.ink = ink.area
	} else if !legible()[p.fold(m.ink)][p.fold(paper)] {
		m = p.showUnbacked(c)
	}
	// Bold would brighten a dark colour into a player's.
	if m.ink != white && m.ink <= grey {
		m.attributes &^= cell.Bold
	}
	if p.colours == 8 && m.ink == grey && m.paper == black && c.Style.Ink() == cell.Charcoal {
		m.ink = blue // which is the only faint one
	}
	m.ink, m.paper = p.fold(m.ink), p.fold(m.paper)
	return m
}

// fold returns the colour that stands for one of the 16. With 8 there is no grey.
func (p palette) fold(colour uint8) uint8 {
	switch {
	case p.colours > 8:
		return colour
	case colour == grey:
		return white
	}
	return colour % bright
}

// showFaded keeps the shapes of what is behind a box, and none of its colours.
func (p palette) showFaded(c cell.Cell, drawn bool) mark {
	if drawn && p.theme == Colour && p.colours == 256 {
		shade := func(ink cell.Style) uint8 {
			if unlit(ink) {
				return inks[cell.Black].of256
			}
			return faded[inks[ink].glow]
		}
		return mark{c.Rune, pen{shade(c.Style.Ink()), shade(c.Style.Background()), c.Style & cell.Reverse}}
	}
	shape := palette{theme: Mono}.showUnbacked(c)
	return p.show(cell.Cell{Rune: shape.char, Style: cell.Charcoal | shape.attributes&cell.Reverse})
}

// style returns what has tcell draw with a pen.
func (p palette) style(with pen) tcell.Style {
	has := func(attribute cell.Style) bool { return with.attributes&attribute != 0 }
	style := tcell.StyleDefault.Bold(has(cell.Bold)).Reverse(has(cell.Reverse)).Blink(has(cell.Blink)).Underline(has(cell.Underline))
	if p.theme == Mono {
		return style
	}
	return style.Foreground(tcell.PaletteColor(int(with.ink))).Background(tcell.PaletteColor(int(with.paper)))
}

// blinked returns the other look of a mark that blinks from the clock. It keeps its hue,
// and is no harder to find.
func (p palette) blinked(m mark) mark {
	switch {
	case p.theme == Colour && p.colours == 256:
		m.ink = paler(m.ink)
	case p.colours == 256:
		if glows := phosphors[p.theme].of256; m.ink == glows[4] {
			m.ink = glows[2]
		} else {
			m.ink = glows[4]
		}
	case p.theme == Colour && p.colours == 16 && m.ink > grey:
		m.ink, m.attributes = m.ink-bright, m.attributes&^cell.Bold
	default:
		m.attributes ^= cell.Bold
	}
	return m
}
