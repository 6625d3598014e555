package term

import (
	"image/color"
	"math"
	"sync"

	"github.com/gdamore/tcell/v2"

	"github.com/schloorp/schloorp/tui/internal/cell"
)

// xterm16 are the first 16 colours, as xterm has them unless it is told otherwise.
var xterm16 = [2 * bright]int32{
	0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5,
	0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
}

func rgb(colour uint8) color.RGBA {
	hex := tcell.PaletteColor(int(colour)).Hex()
	if int(colour) < len(xterm16) {
		hex = xterm16[colour]
	}
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), math.MaxUint8}
}

// Contrast is the ratio that WCAG defines, from 1 for the same brightness to 21.
func Contrast(a, b color.RGBA) float64 {
	linear := func(v uint8) float64 {
		if s := float64(v) / math.MaxUint8; s > 0.04045 {
			return math.Pow((s+0.055)/1.055, 2.4)
		}
		return float64(v) / math.MaxUint8 / 12.92
	}
	light := func(c color.RGBA) float64 { return 0.05 + 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) }
	return max(light(a), light(b)) / min(light(a), light(b))
}

// legible says which of the 16 colours can be read on which. All but black can on black.
var legible = sync.OnceValue(func() (table *[2 * bright][2 * bright]bool) {
	const enough = 3
	table = new([2 * bright][2 * bright]bool)
	for ink := range uint8(len(table)) {
		for paper := range uint8(len(table)) {
			table[ink][paper] = Contrast(rgb(ink), rgb(paper)) >= enough || paper == black && ink != black
		}
	}
	return table
})

// Seen is a cell as an xterm with its usual palette shows it, white on black.
type Seen struct {
	// Rune is a blank for what is all of one colour, or can't be seen.
	Rune rune
	// Ink and Paper have changed places in a cell that is in reverse.
	Ink, Paper color.RGBA
	// Attributes are the rest: Bold, Underline and Blink.
	Attributes cell.Style
}

// Appearance returns how a cell looks in a theme with 256, 16, 8 or 0 colours.
func Appearance(c cell.Cell, theme Theme, colours int) Seen {
	p := newPalette(theme, colours)
	m := p.show(c)
	if p.theme == Mono {
		m.ink = white
	}
	if m.ink < bright && m.attributes&cell.Bold != 0 {
		m.ink += bright
	}
	if m.attributes&cell.Reverse != 0 {
		m.ink, m.paper = m.paper, m.ink
	}
	return Seen{m.char, rgb(m.ink), rgb(m.paper), m.attributes &^ cell.Reverse}
}
