package editor

import (
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/keys"
	"github.com/schloorp/schloorp/tui/internal/wandererview"
)

// palette has each tile's character and a short name, in columns.
var palette = [...][]string{
	{"@start", "&partner", "Xexit", "*diamond"},
	{"#rock", "=soft", ":earth", "!mine"},
	{"Oboulder", "<arrow", ">arrow", "^balloon"},
	{"/deflect", `\deflect`, "Tteleport", "Aarrival"},
	{"Mmonster", "Ssmall", "+cage", "Ctime"},
	{"Bbomb", "~thingy", " blank"},
}

// largePaletteRows is what the palette needs at the large size.
const largePaletteRows = 11

// drawPalette lists the characters that place tiles. A click on one makes it the brush.
// It returns the row below.
func (e *Editor) drawPalette(g *cell.Grid, l wandererview.Layout) cell.Rect {
	area, gap, pitch := l.Footer, 2, 1
	large := l.Large && l.Below.Y+l.Below.H-area.Y >= largePaletteRows+3
	if large {
		area.H = largePaletteRows + 3
		area, gap, pitch = area.Inset(area.W/8, 0).Below(1), 7, 3
	} else {
		area = area.Center(cell.MinWidth, area.H)
	}
	x, next := area.X, area.X
	for _, column := range palette {
		x = next
		for i, entry := range column {
			tile, y := rune(entry[0]), area.Y+i*pitch
			after := drawSample(g, x, y, tile, l.Look, large)
			style := cell.Silver
			if tile == e.brush {
				style = cell.White | cell.Bold | cell.Underline
			}
			after = g.Text(after, y, entry[1:], style)
			g.OnClick(cell.Rect{X: x, Y: y, W: after - x, H: pitch}, func() keys.Key { return e.pick(tile) })
			next = max(next, after+gap)
		}
	}
	y := area.Y + 3*pitch
	after := g.Text(g.Text(x, y, `"`, cell.KeyName)+1, y, "lettering", cell.Silver)
	if e.mode == placing {
		g.Clickable(cell.Rect{X: x, Y: y, W: after - x, H: 1}, '"')
	}
	return cell.Rect{X: l.Footer.X, Y: area.Row(-1).Y, W: l.Footer.W, H: 1}
}

// drawSample draws a tile's key and how the tile looks, and returns where its name goes.
func drawSample(g *cell.Grid, x, y int, tile rune, look wandererview.Look, large bool) int {
	if tile == wanderer.Blank {
		return g.Text(x, y, "Space ", cell.KeyName)
	}
	if look != wandererview.Classic {
		x = g.Text(x, y, string(tile)+" ", cell.KeyName)
	}
	piece, _ := wandererview.PieceOf(tile)
	if piece = look.Dress(piece); large {
		return piece.DrawLarge(g, x, y) + 1
	}
	return g.Glyph(x, y, piece.Glyph, piece.Style) + 1
}
