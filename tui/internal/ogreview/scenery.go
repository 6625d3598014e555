package ogreview

import (
	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// scenery is how a place's walls and floors look.
type scenery struct {
	// name begins the names of its drawings.
	name string
	// stone has the inks of a wall: Main for its face, and Dark for its top.
	stone art.Palette
	// face is the side of a wall that is towards the viewer, at the small size.
	face cell.Glyph
}

var brickGlyph = cell.Glyph{UTF8: "┴┬"}

// regionScenery has each region of the Deeps. With few colours, no wall is in the hue of
// the first two players, or of the region's pools.
var regionScenery = map[string]scenery{
	"cisterns": {"cisterns", art.Palette{Main: cell.Moss, Dark: cell.Teal, Light: cell.Aqua}, brickGlyph},
	"caves":    {"caves", art.Palette{Main: cell.DarkPurple, Dark: cell.Plum, Light: cell.Purple}, cell.Glyph{UTF8: "╲╱"}},
	"furnace":  {"furnace", art.Palette{Main: cell.Clay, Dark: cell.Ash, Light: cell.Sand}, cell.Glyph{UTF8: "┷┯"}},
	"crypt":    {"crypt", art.Palette{Main: cell.Grey, Dark: cell.Dusk, Light: cell.Silver}, cell.Glyph{UTF8: "┌┐"}},
	"glacier":  {"glacier", art.Palette{Main: cell.Steel, Dark: cell.Slate, Light: cell.Ice}, cell.Glyph{UTF8: "╱ "}},
	"works":    {"works", art.Palette{Main: cell.Brass, Dark: cell.Umber, Light: cell.Sand}, cell.Glyph{UTF8: "═╤"}},
	"lair":     lairScenery(cell.Brick),
}

func lairScenery(stone cell.Style) scenery { return scenery{"lair", art.Tint(stone), brickGlyph} }

// stones are the inks that the campaign's walls take in turn, each with the object
// that would be hard to see against it.
var stones = [...]struct {
	ink   cell.Style
	hides object
}{
	{cell.Steel, slide}, {cell.Brick, nothing}, {cell.DarkBlue, blueGate},
	{cell.Grey, boulder}, {cell.Moss, greenGate}, {cell.DarkPurple, transporter},
}

// sceneryOf returns the scenery of a level that has some objects in it.
func sceneryOf(s scene, present *[objects]bool) scenery {
	if region := s.game.Region(); region != "lair" || s.game.Delving() {
		return regionScenery[region]
	}
	turn := s.game.Level().Number - 1
	for present[stones[turn%len(stones)].hides] {
		turn++
	}
	return lairScenery(stones[turn%len(stones)].ink)
}
