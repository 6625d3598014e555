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

// inks gives each ink's place in the palettes of 256 and of 8 colours, and its
// brightness on a phosphor screen. The user's own theme decides what the first
// 16 of the 256 look like, so a picture uses none of those, or nothing else.
var inks = [cell.Inks]struct{ of256, of8, glow int }{
	cell.Plain:      {253, 7, 3},
	cell.White:      {231, 7, 4},
	cell.Silver:     {250, 7, 2},
	cell.Grey:       {244, 7, 1},
	cell.Charcoal:   {238, 4, 0},
	cell.Black:      {16, 4, 0},
	cell.Red:        {203, 1, 3},
	cell.Orange:     {208, 3, 3},
	cell.Yellow:     {220, 3, 4},
	cell.Green:      {77, 2, 3},
	cell.Cyan:       {81, 6, 4},
	cell.Blue:       {69, 4, 2},
	cell.Purple:     {135, 5, 2},
	cell.Pink:       {212, 5, 3},
	cell.Brown:      {130, 3, 1},
	cell.Sand:       {180, 3, 2},
	cell.DarkRed:    {88, 1, 1},
	cell.DarkGreen:  {28, 2, 1},
	cell.DarkCyan:   {30, 6, 1},
	cell.DarkBlue:   {25, 4, 1},
	cell.DarkPurple: {97, 5, 1},
	cell.Coal:       {233, 0, 0},
	cell.Soot:       {235, 0, 0},
	cell.Ash:        {241, 7, 1},
	cell.Teal:       {23, 6, 0},
	cell.Aqua:       {73, 6, 2},
	cell.Navy:       {17, 4, 0},
	cell.Sea:        {24, 4, 1},
	cell.Steel:      {67, 4, 1},
	cell.Ice:        {153, 7, 3},
	cell.Plum:       {53, 5, 0},
	cell.Dusk:       {60, 4, 1},
	cell.Maroon:     {52, 1, 0},
	cell.Scarlet:    {160, 1, 2},
	cell.Rust:       {166, 1, 2},
	cell.Clay:       {95, 1, 1},
	cell.Umber:      {94, 3, 1},
	cell.Olive:      {58, 2, 0},
	cell.Moss:       {65, 2, 1},
	cell.Lime:       {154, 2, 4},
	cell.Gold:       {136, 3, 2},
	cell.Skin:       {223, 7, 3},
}

// unpaled replaces what cannot be read on a light palette of 8 colours: yellow, and
// the brighter cyan and green that bold brings.
func unpaled(s cell.Style) cell.Style {
	switch s.Ink() {
	case cell.Yellow:
		return s.In(cell.Purple)
	case cell.Orange:
		return s.In(cell.Red)
	case cell.Sand, cell.Brown, cell.DarkPurple: // The last is for walls, which would hide the first player.
		return s.In(cell.Silver)
	case cell.Cyan, cell.Green:
		return s &^ cell.Bold
	}
	return s
}

// phosphors gives the colours of each brightness, and the one of 8 for all.
var phosphors = [...]struct {
	of256 [5]int
	of8   int
}{
	Green: {[5]int{22, 28, 34, 40, 83}, 2},
	Amber: {[5]int{94, 130, 172, 214, 220}, 3},
}

// visible returns as much of a cell's style as can be seen in a theme, on a
// terminal with so many colours, so that a change in the rest is never sent.
func (t Theme) visible(c cell.Cell, colours int) cell.Style {
	s := c.Style
	if t != Colour || colours < 256 {
		if s.Ink() == cell.Black && s.Background() != cell.Plain {
			s = s.In(s.Background()) ^ cell.Reverse
		}
		s = s.On(cell.Plain)
	}
	switch {
	case c.Rune == ' ' && s&(cell.Reverse|cell.Underline) == 0:
		return cell.Plain.On(s.Background())
	case t == Mono:
		return s.In(cell.Plain)
	}
	return s
}

// style returns what draws a visible style. The coloured themes have a black of their
// own, as their inks are lost on white.
func (t Theme) style(s cell.Style, colours int) tcell.Style {
	style := tcell.StyleDefault.Bold(s&cell.Bold != 0).Reverse(s&cell.Reverse != 0).Blink(s&cell.Blink != 0).Underline(s&cell.Underline != 0)
	row, black := inks[s.Ink()%cell.Inks], inks[cell.Black].of256
	var ink, paper int
	switch {
	case t == Mono:
		return style
	case t == Colour && colours == 256:
		ink, paper = row.of256, inks[cmp.Or(s.Background(), cell.Black)%cell.Inks].of256
	case t == Colour:
		ink = row.of8
	case colours == 256:
		ink, paper = phosphors[t].of256[row.glow], black
	default:
		ink = phosphors[t].of8
	}
	return style.Foreground(tcell.PaletteColor(ink)).Background(tcell.PaletteColor(paper))
}
