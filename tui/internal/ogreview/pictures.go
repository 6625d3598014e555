package ogreview

import (
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// The sizes of the pictures on cards. A large window has them at twice that.
const (
	portraitWidth, portraitRows = 16, 8
	emblemRows, faceRows        = 5, 3
)

// pictureHeights lists those that the cards of some offers can have, the tallest first.
func pictureHeights(o ogre.Offer, width int, charset cell.Charset) (heights []int) {
	switch {
	case !art.Shows(charset):
		return either(o.Kind == ogre.WayOffer, []int{faceRows}, nil)
	case o.Kind == ogre.HeroOffer || o.Kind == ogre.WayOffer:
		heights = []int{2 * portraitRows, portraitRows, faceRows}
	case emblemOf(o) != nil:
		heights = []int{2 * emblemRows, emblemRows}
	default:
		return nil
	}
	return heights[either(width < 2*portraitWidth, 1, 0):]
}

// emblemOf returns that of a form, or of a boon's family, or nil.
func emblemOf(o ogre.Offer) *art.Drawing {
	return art.Find(strings.ToLower(either(o.Kind == ogre.FormOffer, o.Name, o.Family)) + "-emblem")
}

// drawPicture draws an offer's, as large as fits.
func (s scene) drawPicture(g *cell.Grid, area cell.Rect, who sim.Seat, o ogre.Offer) {
	switch o.Kind {
	case ogre.HeroOffer:
		drawHero(g, area, o.Hero, s.Style(who))
	case ogre.WayOffer:
		guardian := ogre.RegionOf(o.Region).Guardian
		if l := guardianLooks[guardian]; !drawDoubled(g, area, art.Find(l.drawing.name), l.palette()) {
			drawGuardianPortrait(g, area, guardian)
		}
	default:
		if d, tint := emblemOf(o), art.Tint(s.Style(who)); fits(g, area, d) && !drawDoubled(g, area, d, tint) {
			d.Centered(g, area, tint)
		}
	}
}

func drawHero(g *cell.Grid, area cell.Rect, hero ogre.Hero, style cell.Style) {
	if !drawDoubled(g, area, art.Find(strings.ToLower(hero.String())+"-portrait"), art.Tint(style)) {
		drawPortrait(g, area, hero, style)
	}
}

// drawDoubled draws at twice the size, if that fits.
func drawDoubled(g *cell.Grid, area cell.Rect, d *art.Drawing, p art.Palette) (drew bool) {
	if drew = fits(g, cell.Rect{W: area.W / 2, H: area.H / 2}, d); drew {
		d.Doubled().Centered(g, area, p)
	}
	return drew
}
