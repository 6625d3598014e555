package ogreview

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// drawPanes draws the lair in an area: in one pane, or in two for two who have parted.
func (v *lair) drawPanes(s scene, g *cell.Grid, world cell.Rect) []pane {
	panes := v.windows.arrange(s, g, world, v.effects.tremor(s))
	for i := range panes {
		v.drawPane(s, &panes[i])
	}
	if len(panes) > 1 {
		drawDivider(s, g, panes[0], panes[1])
	}
	return panes
}

// drawHalfWorld leaves half of the screen to the one of two at a keyboard who is still
// playing, and returns the half of the one who is busy with a map or a choice.
func (v *lair) drawHalfWorld(s scene, g *cell.Grid, world cell.Rect, busy sim.Seat) (spare cell.Rect) {
	panes := v.windows.halve(s, g, world, v.effects.tremor(s))
	for i := range panes {
		if p := &panes[i]; p.subject == s.game.Steers(busy) {
			spare = p.area
		} else {
			v.drawPane(s, p)
		}
	}
	drawDivider(s, g, panes[0], panes[1])
	return spare
}

// drawPane paints from the back forwards, so that nothing for show can hide
// what bites, and nothing at all can hide a character.
func (v *lair) drawPane(s scene, p *pane) {
	if p.large() {
		v.drawGround(s, p)
	} else {
		v.drawTiles(s, p)
	}
	v.drawZones(s, p)
	drawThreat(s, p)
	drawWaysOut(s, p)
	drawNameTags(s, p)
	v.effects.drawBehind(s, p)
	drawOwnShots(s, p)
	drawPosts(s, p)
	drawMarks(s, p)
	v.drawOgre(s, p)
	v.drawMonsters(s, p)
	drawCallForHelp(s, p)
	drawShout(s, p)
	drawHostileShots(s, p)
	v.effects.drawFlashes(s, p)
	v.guide.underline(p)
	v.drawPointers(s, p)
	v.drawCharacters(s, p)
	v.survey.note(p)
}

// underline picks out in the lair what the line is naming. A line would be lost under a
// drawing, so that gets brackets.
func (g *guide) underline(p *pane) {
	switch at := p.spotOf(g.found.at); {
	case g.found.object == nothing || g.found.mark == ogreLook.mark:
	case p.large():
		for i, corner := range [...]rune{'┌', '┐', '└', '┘'} {
			p.put(at.plus(i%2*(p.w+3)-2, i/2*(p.h+1)-1), corner, cell.Silver)
		}
	default:
		p.restyle(at, func(s cell.Style) cell.Style { return s | cell.Underline })
	}
}
