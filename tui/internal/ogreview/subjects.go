package ogreview

import (
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// DrawSubject draws the hero, the guardian or the monster that the rules call by a name, if any, in the middle of an area.
func DrawSubject(g *cell.Grid, area cell.Rect, name string) {
	for _, form := range ogre.Forms() {
		if form.First() && form.Hero().String() == name {
			drawPortrait(g, area, form.Hero(), cell.FirstPlayer)
		}
	}
	for _, w := range ogre.Guardians() {
		if w.String() == name {
			drawGuardianPortrait(g, area, w)
		}
	}
	for _, kind := range ogre.MonsterKinds() {
		l := monsterLooks[kind][0]
		if d := art.Find(l.drawing.name); kind.String() == name && fits(g, area, d) {
			d.Centered(g, area, l.palette())
		}
	}
}
