package ogreview

import (
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/party"
	"github.com/schloorp/schloorp/tui/internal/art"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

var arrowheads = [sim.Directions]cell.Glyph{
	sim.Up: fancy("▲", "^"), sim.Right: fancy("►", ">"), sim.Down: fancy("▼", "v"), sim.Left: fancy("◄", "<"),
}

// heroLooks tells the heroes apart: by a drawing, and at the small size by the head that
// shows which way they face.
var heroLooks = [...]struct {
	drawing string
	heads   [sim.Directions]cell.Glyph
}{
	ogre.NoHero: {"adventurer", arrowheads},
	ogre.Warden: {"warden", arrowheads},
	ogre.Thief:  {"thief", [...]cell.Glyph{fancy("↑", "^"), fancy("→", "-"), fancy("↓", "v"), fancy("←", "-")}},
	ogre.Witch:  {"witch", [...]cell.Glyph{fancy("△", "^"), fancy("▷", "}"), fancy("▽", "v"), fancy("◁", "{")}},
	ogre.Gunner: {"gunner", [...]cell.Glyph{fancy("⇑", "^"), fancy("⇒", "~"), fancy("⇓", "v"), fancy("⇐", "~")}},
}

// heroGlyphs has each badge's mark with each hero's heads.
var heroGlyphs = func() (all [len(heroLooks)][party.Badges][sim.Directions]cell.Glyph) {
	for hero, l := range heroLooks {
		for i, badge := range view.AllBadges {
			body := string(badge.Mark)
			for d, head := range l.heads {
				all[hero][i][d] = fancy(body+head.UTF8, body+head.ASCII)
			}
			head := l.heads[sim.Left]
			all[hero][i][sim.Left] = fancy(head.UTF8+body, head.ASCII+body)
		}
	}
	return all
}()

// characterGlyphs are those of the campaign, which has no heroes.
var characterGlyphs = heroGlyphs[ogre.NoHero]

// figure is a character, facing each way.
func (s scene) figure(who sim.Seat) *[sim.Directions]cell.Glyph {
	return &heroGlyphs[s.game.Character(who).Hero][s.Badges.Of(who)]
}

// deadGlyph is a character who has fallen.
func (s scene) deadGlyph(who sim.Seat) cell.Glyph {
	return fancy(string(s.Mark(who))+"×", string(s.Mark(who))+"x")
}

// block is a solid block of the character's colour.
func (s scene) block(who sim.Seat) cell.Style { return s.Style(who) | cell.Reverse }

const gracePulse = 180 * time.Millisecond

// drawCharacter draws a character's glyph, which at the large size is on their chest. It
// always shows the way that the living face, whatever else is happening to them.
func (v *lair) drawCharacter(s scene, p *pane, who sim.Seat, at spot) {
	c, style := s.game.Character(who), s.block(who)
	at = at.plus((p.w-squareWidth)/2, p.h-1)
	switch {
	case c.State == ogre.Below:
		p.put(at.plus(0, 1-p.h), s.Mark(who), either(p.large(), style, s.Style(who)))
		return
	case c.State == ogre.Dead:
		p.glyph(at, s.deadGlyph(who), s.Style(who))
		return
	case v.effects.smarting(s, who, flashTime):
		style = (cell.White | cell.Bold | cell.Underline).On(cell.Red)
	case s.shimmers(&c):
		style = style.In(cell.White) | cell.Underline
	case s.idle(who):
		style = s.Style(who).On(cell.Charcoal)
	case s.game.Chilled(who):
		style |= cell.Underline
	}
	if p.large() {
		p.glyph(at, characterGlyphs[s.Badges.Of(who)][c.Facing], style)
	} else {
		p.glyph(at, s.figure(who)[c.Facing], style)
	}
}

// shimmers is true, on and off, of a character whom nothing can hurt.
func (s scene) shimmers(c *ogre.Character) bool {
	return (c.Grace > 0 || c.Rejoining > 0) && s.beat(gracePulse)%2 == 0
}

// drawBody draws the rest of a character at the large size.
func (v *lair) drawBody(s scene, p *pane, who sim.Seat, at spot) {
	c, inks := s.game.Character(who), art.Tint(s.Style(who))
	switch {
	case c.State == ogre.Below:
		p.stand(at, art.Named("below"), inks)
		return
	case c.State == ogre.Dead:
		p.stand(at, art.Named(either(s.ghost(who), "ghost", "grave")), inks)
		return
	case v.effects.smarting(s, who, flashTime):
		inks.Wash = cell.Red
	case s.shimmers(&c):
		inks.Main = inks.Light
	case s.idle(who):
		inks.Main = inks.Dark
	}
	if below := p.squareOf(at.plus(p.w/2, p.h)); !s.game.Tile(below).IsSolid() {
		stride := either((at.x/2+at.y)%2 == 0, "feet-left", "feet-right")
		p.paint(at.plus(0, p.h), art.Named(either(c.Lag > 0, stride, "feet")), inks)
	}
	p.stand(at, heroDrawing(c.Hero, c.Facing), inks)
	if s.game.Chilled(who) {
		p.stand(at, art.Named("frost"), inks)
	} else if c.Warded() {
		p.stand(at, art.Named("ward"), inks)
	}
}

func heroDrawing(hero ogre.Hero, facing sim.Direction) *art.Drawing {
	switch name := heroLooks[hero].drawing; facing {
	case sim.Up:
		return art.Named(name + "-back")
	case sim.Left:
		return art.Named(name).Mirrored()
	default:
		return art.Named(name)
	}
}

// tagTime is how long the characters wear their names at the start of a level.
const tagTime = 3 * sim.TicksPerSecond

// drawNameTags labels the characters where there is room, as they start close: the
// highest above, the lowest below, and any others further out.
func drawNameTags(s scene, p *pane) {
	if s.game.Level().Elapsed >= tagTime || s.game.Phase() != ogre.Exploring && s.game.ForParty() {
		return
	}
	order := slices.Collect(s.game.InPlay().Each)
	rank := func(who sim.Seat) int { return 2*int(s.game.Character(who).At.Y) + either(who == s.own(), 0, 1) }
	slices.SortStableFunc(order, func(a, b sim.Seat) int { return rank(a) - rank(b) })
	above := (len(order) + 1) / 2
	for i, who := range order {
		at := p.beside(p.spotOf(s.game.Character(order[0]).At), i-above)
		if i >= above {
			at = p.beside(p.spotOf(s.game.Character(order[len(order)-1]).At), p.h+i-above)
		}
		at.x = p.spotOfBody(s, s.game.Character(who).Body).x
		p.label(at, either(len(order) > ogre.Pair, string(s.Mark(who))+" ", "")+s.name(who), s.Style(who))
	}
}
