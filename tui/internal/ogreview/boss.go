package ogreview

import (
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// face is the ogre's picture: three rows of six columns.
type face [3]cell.Glyph

var horns = fancy("▙▄▄▄▄▟", `\____/`)

var (
	sleepingFace = face{horns, fancy(" ─  ─ ", "(-  -)"), fancy("▜▲──▲▛", "(V--V)")}
	stalkingFace = face{horns, fancy(" Ò  Ó ", `(O\/O)`), fancy("▜▲══▲▛", "(V==V)")}
	roaringFace  = face{horns, fancy(" Ò╲╱Ó ", `(O\/O)`), fancy("▜▼▲▲▼▛", "(VWWV)")}
	dazedFace    = face{horns, fancy(" *  * ", "(*  *)"), fancy("▜▲~~▲▛", "(V~~V)")}
	slainFace    = face{horns, fancy(" X  X ", "(X  X)"), fancy("▜▲──▲▛", "(V--V)")}
)

// moods has the face that goes with each action, and the word over his head.
var moods = [...]struct {
	face  face
	word  string
	style cell.Style
}{
	ogre.Sleeping: {sleepingFace, "z Z z", cell.Silver},
	ogre.Stalking: {stalkingFace, "", cell.Plain},
	ogre.Pawing:   {roaringFace, " CHARGE! ", cell.Danger | cell.Reverse},
	ogre.Charging: {roaringFace, "", cell.Plain},
	ogre.Rearing:  {roaringFace, " STOMP! ", cell.Danger | cell.Reverse},
	ogre.Hefting:  {roaringFace, " ROCKS! ", cell.Warning | cell.Reverse},
	ogre.Dazed:    {dazedFace, "* dazed *", cell.Heading},
}

func (v *lair) drawOgre(s scene, p *pane) {
	o, present := s.game.Ogre()
	if !present {
		return
	}
	mood, at := moods[o.Action], s.spotOfBody(o.Body)
	l := guardianLooks[s.game.Guardian()]
	skin := either(o.Enraged(), cell.Red, l.style.Ink())
	switch {
	case o.Health == 0:
		mood.face, mood.word, skin = slainFace, "", cell.Grey
	case s.Now < v.effects.woundUntil:
		skin = cell.White
	case o.Action == ogre.Dazed:
		skin = cell.Sand
	}
	mood.face, mood.word = s.guise(o, mood.face, mood.word)
	drawShell(s, p, o)
	mood.face.draw(p, spot{at.x - squareWidth, at.y - 1}, skin)
	if mood.word != "" {
		p.label(spot{at.x, at.y + wordRow(s, o.At, 2)}, mood.word, mood.style)
	}
	if p.shows(at) {
		v.guide.notice(s, p, l, o.At)
	}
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

var threatGlyph = fancy("╳╳", "xx")

// drawThreat marks the ground that the ogre's next blow will cover.
func drawThreat(s scene, p *pane) {
	if o, _ := s.game.Ogre(); o.Action != ogre.Pawing && o.Action != ogre.Charging && o.Action != ogre.Rearing {
		return
	}
	first, last := p.squares()
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			switch at := (sim.Point{X: x, Y: y}); {
			case !s.game.Threatened(at):
			case s.game.Tile(at) == tile.Floor:
				p.glyph(spotOf(at), threatGlyph, cell.Red.On(cell.DarkRed))
			case !s.game.Tile(at).IsSolid():
				p.restyle(spotOf(at), func(s cell.Style) cell.Style { return s.On(cell.DarkRed) })
			}
		}
	}
}

// drawOgreHealth shows his health once he can be hurt, whom he is after, and
// what the player can do about it.
func drawOgreHealth(s scene, g *cell.Grid, row cell.Rect) {
	o, present := s.game.Ogre()
	if !present || !s.swordDrawn() && s.game.Guardian() == ogre.TheOgre && !s.game.Delving() || o.Action == ogre.Sleeping || o.Health == 0 || s.game.Phase() != ogre.Exploring {
		return
	}
	title := " " + strings.ToUpper(s.game.Guardian().String()) + " "
	const barWidth, after = 36, " is after "
	area := row.Center(len(title)+barWidth+len(after)+squareWidth+1+len(strikeCue), 1)
	g.Fill(area, ' ', cell.Plain)
	x := g.Text(area.X, area.Y, title, cell.Danger)
	drawBar(g, cell.Rect{X: x, Y: area.Y, W: barWidth, H: 1}, int(o.Health), ogre.OgreHealth, cell.Red)
	if s.game.Guardian() == ogre.Mother {
		return
	}
	x = g.Text(x+barWidth, area.Y, after, cell.Silver)
	x = g.Glyph(x, area.Y, s.figure(o.Quarry)[sim.Right], s.block(o.Quarry))
	if also, ok := s.game.SecondQuarry(); ok {
		x = g.Glyph(x+1, area.Y, s.figure(also)[sim.Right], s.block(also))
	}
	g.Text(x+1, area.Y, s.cue(o), cell.Good|cell.Reverse)
}

const strikeCue, shootCue = " STRIKE! ", " SHOOT! "

// cue is the player's part in the fight just now. Where each has a screen, the one
// without the sword is told only when to draw him off the other.
func (s scene) cue(o ogre.Ogre) string {
	own := s.own()
	switch bearer, drawn := s.swordBearer(); {
	case drawn && bearer != own && s.local(own) && !s.Shared() && !s.game.Alone():
		return either(o.Quarry != own && s.alive(own), shootCue, "")
	case o.Action == ogre.Dazed || drawn && bearer != o.Quarry:
		return strikeCue
	}
	return ""
}
