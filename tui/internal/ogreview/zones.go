package ogreview

import (
	"fmt"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

var (
	warningLook = look{markedGround, threatGlyph, cell.Red.On(cell.DarkRed), noMark}
	// zoneLooks has the heroes' zones, which take their owner's ink if they have none.
	zoneLooks = [...]look{
		ogre.Bomb:    {object: bomb, glyph: fancy("●*", "Q*")},
		ogre.Flames:  {object: flames, glyph: fancy("ΛΛ", "Vv"), style: cell.Yellow},
		ogre.Vortex:  {object: vortex, glyph: fancy("∞∞", "88")},
		ogre.Rampart: {object: rampart, glyph: fancy("▓▓", "EE")},
	}
	tetherLook = look{object: tether, glyph: fancy("∙∙", "++"), style: cell.White}
	gripGlyph  = fancy("≡≡", "=~")
)

const whirlPulse = 70 * time.Millisecond

// drawZones marks the ground: what heroes have done to it, and over that what is
// about to hit it.
func (v *lair) drawZones(s scene, p *pane) {
	paint := func(at sim.Point, l look) {
		if t := s.game.Tile(at); t == tile.Floor || t == tile.Rail && !s.game.Lit(at) {
			p.glyph(spotOf(at), l.glyph, l.style)
			v.guide.notice(s, p, l, at)
		} else if l.object == markedGround && t.Admits(sim.Up) {
			p.restyle(spotOf(at), func(s cell.Style) cell.Style { return s.On(cell.DarkRed) })
		}
	}
	for at := range s.game.Tether {
		paint(at, tetherLook)
	}
	first, last := p.squares()
	for _, warnings := range [...]bool{false, true} {
		for _, z := range s.game.Zones() {
			if warnings != (z.Kind < ogre.Bomb) {
				continue
			}
			for y := max(z.At.Y-z.Radius, first.Y); y <= min(z.At.Y+z.Radius, last.Y); y++ {
				for x := max(z.At.X-z.Radius, first.X); x <= min(z.At.X+z.Radius, last.X); x++ {
					if l, shows := s.zoneLook(&z, sim.Point{X: x, Y: y}); shows {
						paint(sim.Point{X: x, Y: y}, l)
					}
				}
			}
		}
	}
	drawGrip(s, p)
}

func (s scene) zoneLook(z *ogre.Zone, at sim.Point) (l look, shows bool) {
	const lastMoment = sim.TicksPerSecond / 3
	if !z.Covers(at) {
		return look{}, false
	}
	if z.Kind < ogre.Bomb {
		l = warningLook
		if z.Left < lastMoment {
			l.style = l.style.In(cell.Yellow) | cell.Bold
		}
		return l, true
	}
	if l = zoneLooks[z.Kind]; l.style == cell.Plain {
		l.style = s.Style(z.Owner)
	}
	gap := at.Sub(z.At)
	ring := max(abs(int(gap.X)), abs(int(gap.Y)))
	switch z.Kind {
	case ogre.Rampart:
		// It crumbles in its last second.
		return l, ring == int(z.Radius) && (z.Left > sim.TicksPerSecond || (at.X+at.Y)%2 == 0)
	case ogre.Vortex:
		if ring > 0 {
			l.glyph = fancy("· ", ". ")
		}
		return l, ring == 0 || (ring+s.beat(whirlPulse))%3 == 0
	case ogre.Bomb:
		return l, ring == 0 && z.Left > 1
	default:
		return l, z.Radius == 0 || (scatter(int(at.X), int(at.Y))+s.beat(2*whirlPulse))%2 == 0
	}
}

// drawGrip draws a strangler's arm out to the one it holds.
func drawGrip(s scene, p *pane) {
	for who := range s.game.InPlay().Each {
		c := s.game.Character(who)
		for i := 0; c.Seized > 0 && i < len(s.game.Monsters()); i++ {
			if m := &s.game.Monsters()[i]; m.Gripping {
				for at, n := m.At, m.At.Distance(c.At); n > 1; n-- {
					at = at.Step(m.Facing)
					p.glyph(spotOf(at), gripGlyph, cell.Pink|cell.Bold)
				}
				p.label(spot{spotOf(c.At).x, int(c.At.Y) + either(m.Facing == sim.Up, -1, 1)}, " HELP! ", cell.Danger|cell.Reverse)
			}
		}
	}
}

// showDepths starts the effects of an event of the Deeps, or of level format 2.
func (fx *effects) showDepths(s scene, e sim.Event) {
	hero := s.Style(e.Seat)
	trail := func(style cell.Style) {
		steps := max(abs(int(e.At.X-e.From.X)), abs(int(e.At.Y-e.From.Y)))
		for n := range int32(steps) {
			gap := e.At.Sub(e.From)
			fx.add(s, effect{kind: spark, at: e.From.Add(sim.Point{X: gap.X * n / int32(steps), Y: gap.Y * n / int32(steps)}), style: style})
		}
	}
	switch e.Kind {
	case ogre.AbilityUsed, ogre.Stung:
		trail(hero)
	case ogre.Wailed:
		fx.add(s, effect{kind: ripple, at: e.At, style: hero, radius: int(e.Value) + 1})
		fx.add(s, effect{kind: float, at: e.At, style: hero, text: "BOO!"})
	case ogre.Arrived:
		fx.add(s, effect{kind: beacon, at: e.At, style: hero, radius: 4})
	case ogre.Departed:
		fx.add(s, effect{kind: burst, at: e.At, style: hero})
	case ogre.Lobbed:
		trail(cell.Warning)
	case ogre.Mended:
		trail(cell.Good)
		fx.add(s, effect{kind: flash, at: e.At, style: cell.Green})
	case ogre.Combined:
		fx.add(s, effect{kind: float, at: e.At, style: hero, text: "x2"})
	case ogre.Healed:
		fx.add(s, effect{kind: float, at: e.At, style: cell.Good, text: fmt.Sprintf("+%d", e.Value)})
	case ogre.Deflected:
		fx.add(s, effect{kind: float, at: e.At, style: cell.Silver, text: "tink"})
	case ogre.Exploded:
		fx.explode(s, e)
	case ogre.Switched:
		fx.add(s, effect{kind: either(tile.Tile(e.Value) == tile.Rune, beacon, ripple), at: e.At, style: cell.Good, radius: 2})
	case ogre.PortcullisMoved:
		fx.tremorUntil = s.Now + tremorTime
		fx.add(s, effect{kind: ripple, at: e.At, style: cell.Heading, radius: 5})
	}
}

func (fx *effects) explode(s scene, e sim.Event) {
	const largest = 4 // A lane is longer, and has no ring.
	style := either(ogre.ZoneKind(e.Value) == ogre.Bomb, s.Style(e.Seat), cell.Warning)
	z := ogre.Zone{Kind: ogre.ZoneKind(e.Value), At: e.At, Radius: min(e.From.X, largest)}
	for y := -z.Radius; y <= z.Radius; y++ {
		for x := -z.Radius; x <= z.Radius; x++ {
			if at := e.At.Add(sim.Point{X: x, Y: y}); z.Covers(at) && (x+y)%2 == 0 && s.game.Tile(at) == tile.Floor {
				fx.add(s, effect{kind: burst, at: at, style: style})
			}
		}
	}
	if z.Radius > 2 {
		fx.tremorUntil = s.Now + tremorTime/2
	}
}
