package art

import "github.com/schloorp/schloorp/tui/internal/cell"

// paint is what a letter in a sheet stands for: an ink, or a place in the Palette.
type paint uint8

const (
	unpainted = paint(cell.Plain)
	mainPaint = paint(cell.Inks) + iota
	darkPaint
	lightPaint
)

// paints has the letters of the sheets. A capital is mostly the darker kind of its letter.
var paints = map[rune]paint{
	'.': unpainted, '#': mainPaint, '-': darkPaint, '+': lightPaint,

	'k': paint(cell.Black), 'U': paint(cell.Coal), 'u': paint(cell.Soot), 'c': paint(cell.Charcoal),
	'A': paint(cell.Ash), 'a': paint(cell.Grey), 's': paint(cell.Silver), 'w': paint(cell.White),
	'r': paint(cell.Red), 'x': paint(cell.Scarlet), 'R': paint(cell.DarkRed), 'X': paint(cell.Maroon),
	'o': paint(cell.Orange), 'O': paint(cell.Rust), 'y': paint(cell.Yellow), 'Y': paint(cell.Gold),
	'f': paint(cell.Skin), 'd': paint(cell.Sand), 'n': paint(cell.Brown), 'N': paint(cell.Umber), 'D': paint(cell.Clay),
	'l': paint(cell.Lime), 'g': paint(cell.Green), 'G': paint(cell.DarkGreen), 'm': paint(cell.Moss), 'M': paint(cell.Olive),
	'q': paint(cell.Cyan), 'h': paint(cell.Aqua), 'Q': paint(cell.DarkCyan), 'H': paint(cell.Teal),
	'e': paint(cell.Ice), 't': paint(cell.Steel), 'b': paint(cell.Blue), 'B': paint(cell.DarkBlue),
	'T': paint(cell.Sea), 'V': paint(cell.Navy), 'v': paint(cell.Dusk),
	'i': paint(cell.Pink), 'p': paint(cell.Purple), 'P': paint(cell.DarkPurple), 'I': paint(cell.Plum),
}

// Palette gives the inks that a drawing leaves open, so that one drawing can be any player's.
type Palette struct {
	// Main, Dark and Light stand for "#", "-" and "+".
	Main, Dark, Light cell.Style
	// Wash, if there is one, takes the place of every ink but black: for a flash, or a ghost.
	Wash cell.Style
}

// ramps has a darker and a lighter ink for each that things are tinted with.
var ramps = [cell.Inks][2]cell.Style{
	cell.White: {cell.Grey, cell.White}, cell.Silver: {cell.Ash, cell.White}, cell.Grey: {cell.Ash, cell.Silver},
	cell.Red: {cell.DarkRed, cell.Skin}, cell.Orange: {cell.Brown, cell.Yellow}, cell.Yellow: {cell.Gold, cell.Skin},
	cell.Green: {cell.DarkGreen, cell.Lime}, cell.Lime: {cell.DarkGreen, cell.White}, cell.Cyan: {cell.DarkBlue, cell.Ice},
	cell.Blue: {cell.DarkBlue, cell.Ice}, cell.Purple: {cell.Plum, cell.Ice}, cell.Pink: {cell.DarkRed, cell.Skin},
	cell.Brown: {cell.Umber, cell.Sand}, cell.Sand: {cell.Umber, cell.Skin}, cell.Ice: {cell.Steel, cell.White},
	cell.DarkGreen: {cell.Olive, cell.Moss}, cell.DarkCyan: {cell.Teal, cell.Aqua}, cell.DarkBlue: {cell.Sea, cell.Steel},
	cell.DarkPurple: {cell.Plum, cell.Purple}, cell.Steel: {cell.Sea, cell.Ice}, cell.Clay: {cell.Maroon, cell.Sand},
	cell.Gold: {cell.Olive, cell.Sand}, cell.Moss: {cell.Olive, cell.Silver}, cell.Rust: {cell.DarkRed, cell.Orange},
	cell.Aqua: {cell.Teal, cell.Ice}, cell.Dusk: {cell.Charcoal, cell.Steel}, cell.Scarlet: {cell.Maroon, cell.Red},
	cell.Brick: {cell.Umber, cell.Sand},
}

// Tint returns the palette that goes with a style's ink.
func Tint(s cell.Style) Palette {
	ink := s.Ink()
	if ink == cell.Plain {
		ink = cell.Silver
	}
	if ramp := ramps[ink]; ramp[0] != cell.Plain {
		return Palette{Main: ink, Dark: ramp[0], Light: ramp[1]}
	}
	return Palette{Main: ink, Dark: ink, Light: ink}
}

func (p *Palette) ink(of paint) cell.Style {
	switch {
	case p.Wash != cell.Plain && of != paint(cell.Black):
		return p.Wash
	case of == mainPaint:
		return p.Main
	case of == darkPaint:
		return p.Dark
	case of == lightPaint:
		return p.Light
	}
	return cell.Style(of)
}

// weight says which of two paints in a cell is its ink, which is all that a terminal with
// no backgrounds shows. What is dark becomes a hole in what is not.
func (p paint) weight() int {
	switch cell.Style(p) {
	case cell.Black, cell.Coal, cell.Soot:
		return 0
	case cell.Style(darkPaint), cell.Charcoal, cell.Maroon, cell.DarkRed, cell.Navy, cell.Plum, cell.Teal, cell.Olive:
		return 1
	}
	return 2
}
