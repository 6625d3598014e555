package wandererview

import (
	"sync"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// The size of a large square, in cells.
const (
	largeWidth  = 4
	largeHeight = 2
)

// The tiles of things that are drawn, but are on no board. Lettering is never a control character.
const (
	openExitTile rune = iota + 1
	corpseTile
	plaqueTile
	rockTopTile
	stonyEarthTile
	// dozingTile is the first wanderer with nobody to steer, and the next is the second.
	dozingTile
)

// drawings has each tile's at the large size. They are in art's sheet "wanderer".
var drawings = sync.OnceValue(func() map[rune]*art.Drawing {
	all := map[rune]*art.Drawing{}
	for tile, name := range map[rune]string{
		wanderer.Player: "first", wanderer.Partner: "second", dozingTile: "first-dozing", dozingTile + 1: "second-dozing",
		wanderer.Diamond: "diamond", wanderer.Exit: "exit", openExitTile: "exit-open", corpseTile: "dead",
		wanderer.Boulder: "boulder", wanderer.LeftArrow: "arrow", wanderer.Balloon: "balloon", wanderer.Slash: "slash",
		wanderer.Landmine: "landmine", wanderer.BigMonster: "big-monster", wanderer.SmallMonster: "small-monster",
		wanderer.Cage: "cage", wanderer.Teleport: "teleport", wanderer.Capsule: "capsule", wanderer.Bomb: "bomb",
		wanderer.Thingy: "thingy", wanderer.Arrival: "arrival", wanderer.Filler: "filler",
		wanderer.Earth: "earth", stonyEarthTile: "earth-stony", wanderer.SoftRock: "soft-rock",
		wanderer.Rock: "rock", rockTopTile: "rock-top", plaqueTile: "plaque",
	} {
		all[tile] = art.Named("wanderer-" + name)
	}
	all[wanderer.RightArrow], all[wanderer.Backslash] = all[wanderer.LeftArrow].Mirrored(), all[wanderer.Slash].Mirrored()
	return all
})

// DrawLarge draws a piece at the large size, anywhere, and returns the column after it.
func (p Piece) DrawLarge(g *cell.Grid, x, y int) int {
	p.drawWithin(g, g.Bounds(), x, y)
	return x + largeWidth
}

func (p Piece) drawWithin(g *cell.Grid, clip cell.Rect, x, y int) {
	if d := drawings()[p.Tile]; d != nil {
		d.Draw(g, clip, x, y, art.Tint(p.Style))
	}
}

// weathered returns what to draw for a tile where it lies, so that rock catches the
// light from above, and earth is not all the same.
func weathered(tile rune, p sim.Point, above rune) rune {
	_, plain := PieceOf(above)
	switch {
	case tile == wanderer.Rock && above != wanderer.Rock && plain:
		return rockTopTile
	case tile == wanderer.Earth && (p.X*p.X*3+p.Y*p.Y*5+p.X*p.Y)%7 == 0:
		return stonyEarthTile
	}
	return tile
}
