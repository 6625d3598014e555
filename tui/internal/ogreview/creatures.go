package ogreview

import (
	"slices"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

func (v *lair) drawMonsters(s scene, p *pane) {
	for _, m := range s.game.Monsters() {
		at := s.spotOfBody(m.Body)
		if !p.shows(at) {
			continue
		}
		l := monsterLooks[m.Kind][0]
		if m.Facing == sim.Left {
			l = monsterLooks[m.Kind][1]
		}
		now := s.bearing(l, &m)
		p.glyph(at, now.glyph, now.style)
		v.guide.notice(s, p, l, m.At)
	}
}

var hostileShots = [...]struct {
	glyph cell.Glyph
	style cell.Style
}{
	ogre.Bolt: {fancy("•", "*"), cell.Orange | cell.Bold},
	ogre.Spit: {drawn("°", "°", "o"), cell.Green | cell.Bold},
	ogre.Rock: {fancy("▐▌", "OO"), cell.Sand | cell.Bold},
}

func (s scene) spotOfShot(shot ogre.Shot) spot {
	at := spotOf(shot.Position.Square())
	if !s.Slow {
		at.x = int((shot.Position.X*squareWidth + sim.One/4).Round())
	}
	return at
}

func drawOwnShots(s scene, p *pane) {
	for _, shot := range s.game.Shots() {
		if shot.Kind == ogre.Arrow {
			upDown := abs(int(shot.Velocity.Y)) > abs(int(shot.Velocity.X))
			p.glyph(s.spotOfShot(shot), heroShots[s.game.Character(shot.Owner).Hero][either(upDown, 1, 0)], s.Style(shot.Owner))
		}
	}
}

func drawHostileShots(s scene, p *pane) {
	for _, shot := range s.game.Shots() {
		switch {
		case shot.Kind == ogre.Rock && s.game.Guardian() == ogre.Mother:
			p.glyph(s.spotOfShot(shot), fancy("☼", "*"), cell.Pink|cell.Bold)
		case shot.Kind != ogre.Arrow:
			p.glyph(s.spotOfShot(shot), hostileShots[shot.Kind].glyph, hostileShots[shot.Kind].style)
		}
	}
}

const gracePulse = 100 * time.Millisecond

// drawCharacter always shows the way that a living character faces, whatever
// else is happening to it.
func (v *lair) drawCharacter(s scene, p *pane, who sim.Seat, at spot) {
	c, style := s.game.Character(who), s.block(who)
	switch {
	case c.State == ogre.Below:
		p.put(at, s.Mark(who), s.Style(who))
		return
	case c.State == ogre.Dead:
		p.glyph(at, s.deadGlyph(who), s.Style(who))
		return
	case v.effects.smarting(s, who, flashTime):
		style = (cell.White | cell.Bold | cell.Underline).On(cell.Red)
	case (c.Grace > 0 || c.Rejoining > 0) && s.beat(gracePulse)%2 == 0:
		style = style.In(cell.White) | cell.Underline
	case s.idle(who):
		style = s.Style(who).On(cell.Charcoal)
	}
	p.glyph(at, s.figure(who)[c.Facing], style)
}

// tagTime is how long the characters wear their names at the start of a level.
const tagTime = 3 * sim.TicksPerSecond

// drawNameTags labels the characters where there is room, as they start close: the
// highest above, the lowest below, and any others further out.
func drawNameTags(s scene, p *pane) {
	if s.game.Level().Elapsed >= tagTime || s.game.Phase() == ogre.Choosing && s.game.ForParty() {
		return
	}
	order := slices.Collect(s.game.InPlay().Each)
	rank := func(who sim.Seat) int { return 2*int(s.game.Character(who).At.Y) + either(who == s.own(), 0, 1) }
	slices.SortStableFunc(order, func(a, b sim.Seat) int { return rank(a) - rank(b) })
	above := (len(order) + 1) / 2
	for i, who := range order {
		at := s.spotOfBody(s.game.Character(who).Body)
		if at.y = int(s.game.Character(order[0]).At.Y) - above + i; i >= above {
			at.y = int(s.game.Character(order[len(order)-1]).At.Y) + 1 + i - above
		}
		p.label(at, either(len(order) > ogre.Pair, string(s.Mark(who))+" ", "")+s.name(who), s.Style(who))
	}
}
