package ogreview

import (
	"cmp"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// monsterLooks has each monster facing right, and facing left.
var monsterLooks = [...][2]look{
	ogre.Rat:     facing(rat, "rat", fancy("~●", "_r"), fancy("●~", "r_"), cell.Red|cell.Bold),
	ogre.Troll:   facing(troll, "troll", fancy("ÒÓ", "TT"), fancy("ÒÓ", "TT"), cell.Red|cell.Reverse),
	ogre.Spitter: facing(spitter, "spitter", fancy("Θ<", "sC"), fancy(">Θ", "Js"), cell.Green|cell.Bold),
	ogre.Wraith:  facing(wraith, "wraith", fancy("ΩΩ", "ww"), fancy("ΩΩ", "ww"), cell.White|cell.Bold),

	ogre.Shieldbearer: facing(shieldbearer, "shieldbearer", shieldGlyphs[sim.Right], shieldGlyphs[sim.Left], cell.Orange|cell.Bold),
	ogre.Strangler:    facing(strangler, "strangler", fancy("ƒƒ", "ff"), fancy("ƒƒ", "ff"), cell.Orange|cell.Reverse),
	ogre.Mender:       facing(mender, "mender", plain("M+"), plain("+M"), cell.Green|cell.Reverse),
	ogre.Lobber:       facing(lobber, "lobber", fancy("L°", "Lo"), fancy("°L", "oL"), cell.Orange|cell.Reverse),
	ogre.Slime:        facing(slime, "slime", fancy("●●", "oo"), fancy("●●", "oo"), cell.Green|cell.Bold),
	ogre.Droplet:      facing(slime, "droplet", plain(".e"), plain("e."), cell.Green|cell.Bold),

	ogre.Eel:        facing(eel, "eel", fancy("∫є", "Je"), fancy("э∫", "eJ"), cell.Lime|cell.Bold),
	ogre.Cinder:     facing(cinder, "cinder", fancy("ж*", "c*"), fancy("*ж", "*c"), cell.Orange|cell.Bold),
	ogre.Salamander: facing(salamander, "salamander", fancy("шÐ", "zD"), fancy("Єш", "Cz"), cell.Red|cell.Bold),
	ogre.Skeleton:   facing(skeleton, "skeleton", fancy("Ÿ/", "Kl"), fancy(`\Ÿ`, "lK"), cell.Sand|cell.Bold),
	ogre.Shade:      facing(shade, "shade", fancy("▼▲", "VW"), fancy("▲▼", "WV"), cell.Purple|cell.Bold),
	ogre.Wolf:       facing(wolf, "wolf", fancy("π^", "m^"), fancy("^π", "^m"), cell.Silver|cell.Bold),
	ogre.Yeti:       facing(yeti, "yeti", fancy("ÖÖ", "MM"), fancy("ÖÖ", "MM"), cell.Ice|cell.Reverse),
	ogre.Wisp:       facing(wisp, "wisp", fancy("›¤", "`*"), fancy("¤‹", "*`"), cell.Blue|cell.Bold),
	ogre.Sentry:     facing(sentry, "sentry", fancy("Ф=", "Ir"), fancy("=Ф", "7I"), cell.Red|cell.Bold),
	ogre.Mirror:     facing(mirror, "mirror", fancy("(●", "(e"), fancy("●)", "e)"), cell.Purple|cell.Bold),
	ogre.Magnet:     facing(magnet, "magnet", fancy("∪∪", "LJ"), fancy("∪∪", "LJ"), cell.Red|cell.Bold),
}

func facing(o object, drawing string, right, left cell.Glyph, s cell.Style) [2]look {
	return [...]look{{o, right, s, noMark, as(drawing)}, {o, left, s, noMark, as(drawing)}}
}

// stanceLooks has the monsters that look quite different at times.
var stanceLooks = [...]look{
	ogre.Submerged: {eel, fancy("∫˛", "j."), cell.Lime.On(cell.Navy), noMark, as("eel-submerged")},
	ogre.Bones:     {skeleton, fancy("▬˛", "_k"), cell.Sand, noMark, as("skeleton-bones")},
	ogre.Frozen:    {shade, fancy("▽△", "Vw"), cell.Grey | cell.Bold, noMark, as("shade-frozen")},
	ogre.Shut:      {mirror, fancy("◄►", "(D"), cell.Purple | cell.Bold, noMark, as("mirror-shut")},
}

var (
	// shieldGlyphs and shieldDrawings show on which side a shieldbearer has its shield.
	shieldGlyphs = [sim.Directions]cell.Glyph{
		sim.Up: fancy("N▀", `N"`), sim.Right: fancy("N▐", "N]"), sim.Down: fancy("N▄", "N_"), sim.Left: fancy("▌N", "[N"),
	}
	shieldDrawings  = [sim.Directions]string{"shieldbearer-up", "shieldbearer", "shieldbearer-down", "shieldbearer"}
	unshieldedGlyph = plain("N!")
)

// bearing returns a monster's look as it is just now: how it stands, what ails it, and in
// a level with depths whether it is about to strike. A drawing has a sign over it for that.
func (s scene) bearing(l look, m *ogre.Monster) (now look, sign string) {
	switch {
	case m.Guarding() && m.Kind == ogre.Shieldbearer:
		l.glyph, l.drawing = shieldGlyphs[m.Facing], as(shieldDrawings[m.Facing])
	case m.Kind == ogre.Shieldbearer:
		l.glyph, l.drawing = unshieldedGlyph, as("shieldbearer-open")
	case int(m.Stance) < len(stanceLooks) && stanceLooks[m.Stance].object == l.object:
		l = stanceLooks[m.Stance]
	}
	switch {
	case m.Stunned > 0:
		l.drawing.tint = l.style.Ink() // A drawing has no need to change.
		l.style, sign = cell.Sand|cell.Underline, "**"
	case m.Rising() || m.Stance == ogre.Aiming || m.Poised() && (s.game.Delving() || m.Kind > ogre.Wraith):
		l.style, sign = (cell.Yellow | cell.Bold | cell.Underline).On(cell.DarkRed), "!!"
	case m.Burning > 0:
		l.style = l.style.In(cell.Orange)
	case m.Chilled > 0:
		l.style = l.style.In(cell.Blue)
	case m.Trait == ogre.Vengeful:
		l.style = l.style.In(cell.Scarlet)
	}
	return l, sign
}

// drawMonsters goes down the pane a row at a time, so that a tall one stands in front of
// those behind it.
func (v *lair) drawMonsters(s scene, p *pane) {
	first, last := p.squares()
	monsters := s.game.Monsters()
	v.inSight = v.inSight[:0]
	for i := range monsters {
		if m := &monsters[i]; m.At.X >= first.X-1 && m.At.X <= last.X+1 && m.At.Y >= first.Y-1 && m.At.Y <= last.Y+1 {
			v.inSight = append(v.inSight, i)
		}
	}
	// One that lies low is under whatever walks over it.
	depth := func(i int) int { return 2*int(monsters[i].At.Y) + either(monsters[i].Hidden(), 0, 1) }
	slices.SortStableFunc(v.inSight, func(a, b int) int { return depth(a) - depth(b) })
	for _, i := range v.inSight {
		if m := &monsters[i]; s.revealed(m.At) {
			drawTitleOf(s, p, m)
		}
	}
	for _, i := range v.inSight {
		v.drawMonster(s, p, &monsters[i])
	}
}

func (v *lair) drawMonster(s scene, p *pane, m *ogre.Monster) {
	at, l := p.spotOfBody(s, m.Body), monsterLooks[m.Kind][either(m.Facing == sim.Left, 1, 0)]
	switch now, sign := s.bearing(l, m); {
	case !s.revealed(m.At) && !m.Awake:
		return
	case !s.revealed(m.At):
		l = eyesLook
		p.show(at, l)
	case p.large():
		v.drawLargeMonster(s, p, m, now, sign)
	default:
		p.glyph(at, now.glyph, now.style)
	}
	if p.shows(at) {
		v.guide.notice(s, p, l, m.At)
	}
}

func (v *lair) drawLargeMonster(s scene, p *pane, m *ogre.Monster, l look, sign string) {
	at, d, inks := p.spotOfBody(s, m.Body), art.Named(l.drawing.name), l.palette()
	if m.Lag > sim.One/2 {
		d = cmp.Or(art.Find(l.drawing.name+"-step"), d)
	}
	if m.Facing == sim.Left {
		d = d.Mirrored()
	}
	inks.Wash = v.effects.flashOn(m.At)
	p.stand(at, d, inks)
	overhead := at.plus(0, p.h-d.H-1)
	if _, crowned := m.Champion(); crowned {
		p.paint(overhead, art.Named("crown"), inks)
	}
	p.glyph(overhead.plus(1, 0), plain(sign), l.style&^cell.Underline|cell.Bold)
}

// drawTitleOf puts a champion's name over it, lit up as far as it has life left.
func drawTitleOf(s scene, p *pane, m *ogre.Monster) {
	champion, ok := m.Champion()
	if !ok {
		return
	}
	name, _, _ := strings.Cut(champion.String(), " ")
	name = " " + name + " "
	at, life := p.beside(p.spotOfBody(s, m.Body), -p.h), int(s.game.Vitality(*m)*sim.Fixed(len(name))/sim.One)
	at.x += (p.w - len(name)) / 2
	for i, r := range name {
		p.put(at.plus(i, 0), r, either(i <= life, cell.Warning|cell.Reverse, cell.Warning))
	}
}
