package ogreview

import (
	"slices"

	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// drawPortrait draws a hero in the middle of an area, as large as fits, if at all.
func drawPortrait(g *cell.Grid, area cell.Rect, hero ogre.Hero, style cell.Style) {
	name := heroLooks[hero].drawing
	for _, d := range [...]*art.Drawing{art.Find(name + "-portrait"), art.Named(name)} {
		if fits(g, area, d) {
			d.Centered(g, area, art.Tint(style))
			return
		}
	}
}

// drawGuardianPortrait is drawPortrait for a guardian, whose small face suits any terminal.
func drawGuardianPortrait(g *cell.Grid, area cell.Rect, w ogre.Guardian) {
	l, small := guardianLooks[w], guardianFaces[w].small[calm]
	const faceWidth = 3 * squareWidth
	if d := art.Named(l.drawing.name); fits(g, area, d) {
		d.Centered(g, area, l.palette())
	} else if area.W >= faceWidth && area.H >= len(small) {
		small.draw(&pane{size: smallSquares, grid: g, area: area.Center(faceWidth, len(small))}, spot{}, l.style.Ink())
	}
}

func fits(g *cell.Grid, area cell.Rect, d *art.Drawing) bool {
	return d != nil && art.Shows(g.Charset) && d.W <= area.W && d.H <= area.H
}

// Palettes returns the inks that the lair gives each drawing, by its name or the start of it.
func Palettes() map[string]art.Palette {
	all := map[string]art.Palette{}
	looks := slices.Concat(hostileShots[:], []look{sporeLook, unlockedLook, gripLook})
	for o := wall; o < objects; o++ {
		looks = append(looks, o.looks()...)
	}
	for _, l := range looks {
		all[l.drawing.name] = l.palette()
	}
	for i, l := range heroLooks {
		all[l.drawing] = art.Tint(view.AllBadges[max(i-1, 0)].Style)
	}
	for _, place := range regionScenery {
		all[place.name] = place.stone
	}
	return all
}
