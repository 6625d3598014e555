package ogreview

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

func moodOf(o ogre.Ogre) mood {
	switch {
	case o.Health == 0 || o.Action == ogre.Dazed || o.Action == ogre.Sleeping:
		return dazed
	case o.Action == ogre.Stalking:
		return calm
	}
	return fierce
}

// showsOgre is true if the level has a guardian, unless it is asleep in the dark.
func (s scene) showsOgre() bool {
	o, present := s.game.Ogre()
	return present && (o.Action != ogre.Sleeping || s.revealed(o.At))
}

func (v *lair) drawOgre(s scene, p *pane) {
	if !s.showsOgre() {
		return
	}
	o, _ := s.game.Ogre()
	at, who := p.spotOfBody(s, o.Body), s.game.Guardian()
	l, wounded := guardianLooks[who], v.effects.wound.lit(s.Now)
	skin := either(o.Enraged(), cell.Red, l.style.Ink())
	burning, chilled := s.game.GuardianAils()
	switch {
	case o.Health == 0:
		skin = cell.Grey
	case wounded:
		skin = cell.White
	case o.Action == ogre.Dazed && !p.large():
		skin = cell.Sand
	}
	// What ails it comes and goes too fast to colour all of it.
	inks := art.Tint(skin)
	if burning || chilled {
		inks.Dark = either(burning, cell.Orange, cell.Ice)
	}
	switch f := guardianFaces[who].small[moodOf(o)]; {
	case o.Action == ogre.Dived && o.Health > 0:
		drawDived(p, at, inks)
	case p.large():
		drawLargeOgre(s, p, o, inks)
	default:
		if who == ogre.TheOgre && (o.Health == 0 || o.Action == ogre.Sleeping) {
			f = either(o.Health == 0, slainFace, sleepingFace)
		}
		f.draw(p, at.plus(-p.w, -p.h), skin)
	}
	drawShell(s, p, o)
	if p.shows(at) {
		v.guide.notice(s, p, l, o.At)
	}
}

func drawLargeOgre(s scene, p *pane, o ogre.Ogre, inks art.Palette) {
	who, feet := s.game.Guardian(), p.spotOfBody(s, o.Body).plus(0, p.h)
	name := guardianLooks[who].drawing.name
	body := art.Named(name)
	if o.Action == ogre.Rearing || o.Action == ogre.Hefting {
		feet.y-- // It draws itself up.
	}
	if o.Health == 0 {
		inks.Wash = cell.Charcoal
	}
	p.stand(feet, body, inks)
	if m := moodOf(o); m != calm {
		face := art.Named(name + moodDrawings[m])
		p.stand(feet.plus(0, guardianFaces[who].row+face.H-body.H), face, inks)
	}
}

func drawDived(p *pane, at spot, inks art.Palette) {
	if p.large() {
		p.stand(at.plus(0, 1), art.Named("guardian-shadow"), inks)
		return
	}
	for x := -1; x <= 1; x++ {
		p.glyph(at.plus(x*p.w, 0), divedGlyph, inks.Main)
	}
}

// drawShell marks the sides of a guardian from which shots glance off.
func drawShell(s scene, p *pane, o ogre.Ogre) {
	if o.Health == 0 || o.Action == ogre.Dazed || o.Action == ogre.Dived {
		return
	}
	at := p.spotOfBody(s, o.Body)
	for side := range sim.Directions {
		if armoured := s.game.Guardian() == ogre.Crab && side == o.Facing; !armoured && !s.game.Shielded() {
			continue
		}
		front := sim.Point{}.Step(side).Step(side)
		for _, q := range [...]sim.Point{front, front.Step(side.Turn(1)), front.Step(side.Turn(-1))} {
			if s.game.Threatened(o.At.Add(q)) { // A warning matters more.
				continue
			}
			if square := o.At.Add(q); s.game.Tile(square) == tile.Floor && !s.game.Threatened(square) || !s.game.Shielded() {
				p.show(at.plus(int(q.X)*p.w, int(q.Y)*p.h), look{glyph: shellGlyphs[side], style: cell.White | cell.Bold, drawing: as(shellDrawings[side])})
			}
		}
	}
}

// drawShout puts a word over the guardian's head.
func drawShout(s scene, p *pane) {
	o, _ := s.game.Ogre()
	word, style := s.game.Shout(), either(o.Action == ogre.Hefting, cell.Warning, cell.Danger)|cell.Reverse
	switch {
	case !s.showsOgre() || o.Health == 0:
		return
	case o.Action == ogre.Sleeping:
		word, style = "z Z z", cell.Silver
	case o.Action == ogre.Dazed:
		word, style = "* dazed *", cell.Heading
	case word == "":
		return
	default:
		word = " " + word + " "
	}
	const over = 2 // squares from its middle
	rows := wordRow(s, o.At, over) * p.h
	p.label(p.beside(p.spotOfBody(s, o.Body), rows-either(rows < 0, p.h-1, 0)), word, style)
}

// wordRow returns how far down from a square its word goes: so many rows above it,
// or as many below if someone stands there.
func wordRow(s scene, at sim.Point, rows int) int {
	const halfWidth = 2
	for who := range s.game.InPlay().Each {
		if gap := s.game.Character(who).At.Sub(at); int(gap.Y) == -rows && abs(int(gap.X)) <= halfWidth {
			return rows
		}
	}
	return -rows
}

// draw paints the outline, which is of block elements, in the skin's ink, and
// the features as holes in it.
func (f face) draw(p *pane, corner spot, skin cell.Style) {
	for y, row := range f {
		at := spot{corner.x, corner.y + y}
		for _, r := range row.In(p.grid.Charset) {
			p.put(at, r, either(r >= '▀' && r <= '▟', skin, skin|cell.Reverse))
			at.x++
		}
	}
}
