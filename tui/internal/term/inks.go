package term

import "github.com/schloorp/schloorp/tui/internal/cell"

// The 16 colours. A terminal with 8 has the first half, and may brighten them in bold.
const (
	black = iota
	red
	green
	yellow
	blue
	magenta
	cyan
	white
	// bright is added to one of those. Bright black is a grey.
	bright
	grey = bright + black
)

// inks says how each ink is shown. The user's own theme decides what the first 16 of the
// 256 colours look like, so a picture uses none of those, or nothing else.
var inks = [cell.Inks]struct {
	of256 uint8
	// text is its colour of the 16 in writing, and area as a background or in a drawing,
	// where the darkest inks are black. Bright yellow, cyan and magenta each stand for
	// one ink alone, which is a player's.
	text, area uint8
	// glow is its brightness on a phosphor screen, from 0 to 4.
	glow uint8
}{
	cell.Plain:      {253, white, white, 3},
	cell.White:      {231, bright + white, bright + white, 4},
	cell.Silver:     {250, white, white, 2},
	cell.Grey:       {244, grey, grey, 1},
	cell.Ash:        {241, grey, grey, 1},
	cell.Charcoal:   {238, grey, black, 0},
	cell.Soot:       {235, black, black, 0},
	cell.Coal:       {233, black, black, 0},
	cell.Black:      {16, black, black, 0},
	cell.Red:        {203, bright + red, bright + red, 3},
	cell.Scarlet:    {160, bright + red, bright + red, 2},
	cell.Rust:       {166, red, red, 2},
	cell.DarkRed:    {88, red, red, 1},
	cell.Maroon:     {52, red, black, 0},
	cell.Yellow:     {220, bright + yellow, bright + yellow, 4},
	cell.Orange:     {208, yellow, yellow, 3},
	cell.Gold:       {136, yellow, yellow, 2},
	cell.Brown:      {130, yellow, yellow, 1},
	cell.Umber:      {94, grey, grey, 1},
	cell.Sand:       {180, white, white, 2},
	cell.Skin:       {223, white, white, 3},
	cell.Lime:       {154, bright + green, bright + green, 4},
	cell.Green:      {77, bright + green, bright + green, 3},
	cell.Moss:       {65, green, green, 1},
	cell.DarkGreen:  {28, green, green, 1},
	cell.Olive:      {58, green, black, 0},
	cell.Ice:        {153, white, white, 3},
	cell.Cyan:       {39, bright + cyan, bright + cyan, 4},
	cell.Aqua:       {73, cyan, cyan, 2},
	cell.DarkCyan:   {30, cyan, cyan, 1},
	cell.Teal:       {23, green, black, 0},
	cell.Blue:       {69, bright + blue, bright + blue, 2},
	cell.Steel:      {67, bright + blue, bright + blue, 1},
	cell.Dusk:       {60, grey, grey, 1},
	cell.DarkBlue:   {25, blue, blue, 1},
	cell.Sea:        {24, blue, blue, 1},
	cell.Navy:       {17, blue, blue, 0},
	cell.Pink:       {198, bright + magenta, bright + magenta, 3},
	cell.Purple:     {135, magenta, magenta, 2},
	cell.DarkPurple: {97, magenta, magenta, 1},
	cell.Plum:       {53, magenta, black, 0},
	cell.Clay:       {95, grey, grey, 1},
	cell.Brass:      {136, grey, grey, 2},
	cell.Brick:      {130, grey, grey, 1},
	cell.Slate:      {24, grey, grey, 1},
}

// unlit reports whether an ink is as good as black.
func unlit(ink cell.Style) bool { return inks[ink].text == black }

// phosphors gives the colours of each brightness, and the one of 8 for all.
var phosphors = [...]struct {
	of256 [5]uint8
	of8   uint8
}{
	Green: {[5]uint8{22, 28, 34, 40, 83}, green},
	Amber: {[5]uint8{94, 130, 172, 214, 220}, yellow},
}

// faded gives the grey for each brightness in a drawing that is behind a box.
var faded = [5]uint8{234, 235, 237, 238, 239}

// paler returns the colour of the 256 that is half way to white, or for one that is
// white already, a little darker.
func paler(c uint8) uint8 {
	const cube, greys, side = 16, 232, 6
	if c == inks[cell.White].of256 || c >= greys {
		return inks[cell.Silver].of256
	}
	half := func(level uint8) uint8 { return (level%side + side) / 2 }
	c -= cube
	return cube + half(c/side/side)*side*side + half(c/side)*side + half(c)
}
