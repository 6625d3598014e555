package cell

// Style is how a cell looks: at most one ink, at most one background (see On)
// and any attributes, joined with "|". The zero Style is plain text.
//
// Inks are hints. The colour theme shows them, the phosphor themes keep only
// their brightness and monochrome drops them, so nothing may be told apart by
// colour alone.
type Style uint32

// The inks.
const (
	Plain Style = iota
	White
	Silver
	Grey
	Charcoal
	Black
	Red
	Orange
	Yellow
	Green
	Cyan
	Blue
	Purple
	Pink
	Brown
	Sand
	DarkRed
	DarkGreen
	DarkCyan
	DarkBlue
	DarkPurple
	// The rest are shades for drawings. Coal and Soot are floors, and black with few colours.
	Coal
	Soot
	Ash
	Teal
	Aqua
	Navy
	Sea
	Steel
	Ice
	Plum
	Dusk
	Maroon
	Scarlet
	Rust
	Clay
	Umber
	Olive
	Moss
	Lime
	Gold
	Skin
	// Walls that are grey with few colours, where their hue would be a player's or water's.
	Brass
	Brick
	Slate
	// Inks is how many inks there are.
	Inks
)

// The attributes. A VT100 has all but the last.
const (
	Bold Style = 1 << (2*inkBits + iota)
	Underline
	Reverse
	// Blink is left to the terminal, driven from the clock or switched off, as
	// suits the terminal and the settings.
	Blink
	// Faded is for what lies behind a box. It keeps its shape, in dark greys.
	Faded
)

// The styles that give every screen the same look.
const (
	Heading  = Yellow | Bold
	Border   = DarkCyan
	Hint     = Grey
	KeyName  = Cyan | Bold
	Selected = Cyan | Reverse
	Good     = Green | Bold
	Warning  = Orange | Bold
	Danger   = Red | Bold
	// FirstPlayer and SecondPlayer mark all that belongs to a seat.
	FirstPlayer  = Yellow | Bold
	SecondPlayer = Cyan | Bold
)

const (
	inkBits       = 8
	inkMask Style = 1<<inkBits - 1
)

// Ink returns the ink alone.
func (s Style) Ink() Style { return s & inkMask }

// Background returns the ink of the background, or Plain.
func (s Style) Background() Style { return s >> inkBits & inkMask }

// In returns s with another ink.
func (s Style) In(ink Style) Style { return s&^inkMask | ink.Ink() }

// On returns s with a background, which monochrome drops, as do the other themes
// where writing could not be read on it. Use Reverse for a block that must always be seen.
func (s Style) On(ink Style) Style { return s&^(inkMask<<inkBits) | ink.Ink()<<inkBits }
