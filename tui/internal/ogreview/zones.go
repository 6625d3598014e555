package ogreview

import (
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

var (
	warningLook = look{markedGround, fancy("╳╳", "xx"), cell.Skin.On(cell.DarkRed), noMark, as("warning")}
	// zoneLooks has the zones that are no mere warning. A hero's takes their ink if it has none.
	zoneLooks = [...]look{
		ogre.Bomb:      {bomb, fancy("●’", "Q'"), cell.Reverse, noMark, as("bomb")},
		ogre.Flames:    {flames, fancy("ΛΛ", "^,"), cell.Plain, noMark, as("flames")},
		ogre.Vortex:    {vortex, fancy("∞∞", "88"), cell.Plain, noMark, as("vortex")},
		ogre.Rampart:   {rampart, fancy("╫╫", "EE"), cell.Plain, noMark, as("rampart")},
		ogre.Whirlwind: {whirlwind, fancy("×‘", "'x"), cell.Plain, noMark, as("whirlwind")},
		ogre.Snare:     {snare, fancy("╰╯", `\/`), cell.Plain, noMark, as("snare")},
		ogre.Blizzard:  {blizzard, fancy("∴ ", ": "), cell.Plain, noMark, as("blizzard")},
		ogre.Turret:    {ownTurret, fancy("╒╤", "TL"), cell.Plain, noMark, as("gun")},
		ogre.Embers:    {embers, fancy("жж", "wW"), (cell.Orange | cell.Bold).On(cell.DarkRed), noMark, as("embers")},
		ogre.Snowball:  {snowball, fancy("**", "%*"), cell.Ice | cell.Reverse, noMark, as("snowball")},
	}
	dustLook   = look{vortex, fancy("· ", ". "), cell.Plain, noMark, as("vortex-dust")}
	tetherLook = look{tether, fancy("++", "++"), cell.White, noMark, as("tether")}
	wickLook   = look{candle, fancy("ıı", "i."), cell.Grey, noMark, as("candle-out")}
	gripLook   = look{strangler, fancy("≈≡", "=~"), cell.Orange | cell.Bold, noMark, as("grip")}
)

const (
	whirlPulse = 120 * time.Millisecond
	pullPulse  = 200 * time.Millisecond
)

// drawZones marks the ground: what heroes have done to it, and over that what is
// about to hit it.
func (v *lair) drawZones(s scene, p *pane) {
	paint := func(at sim.Point, l look, hostile bool) {
		if markGround(s, p, at, l, hostile) {
			v.guide.notice(s, p, l, at)
		}
	}
	for at := range s.game.Wicks {
		paint(at, wickLook, false)
	}
	for at := range s.game.Tether {
		paint(at, tetherLook, false)
	}
	first, last := p.squares()
	zones := s.game.Zones()
	for _, hostile := range [...]bool{false, true} {
		for i := range zones {
			z := &zones[i]
			if hostile != z.Kind.Hostile() {
				continue
			}
			const snowballsWay = 8
			reach := either(z.Kind == ogre.Snowball, snowballsWay, z.Radius)
			for y := max(z.At.Y-reach, first.Y); y <= min(z.At.Y+reach, last.Y); y++ {
				for x := max(z.At.X-reach, first.X); x <= min(z.At.X+reach, last.X); x++ {
					if l, shows := s.zoneLook(z, sim.Point{X: x, Y: y}); shows {
						paint(sim.Point{X: x, Y: y}, l, hostile)
					}
				}
			}
		}
	}
	drawGrip(s, p)
}

// markGround draws a look on a square that has nothing to show of its own, and reports
// whether it did. What is hostile shows in the dark too, and reddens what it can't cover.
func markGround(s scene, p *pane, at sim.Point, l look, hostile bool) bool {
	switch t, dark := s.game.Tile(at), !s.revealed(at); {
	case dark && !hostile, t.IsSolid():
	case dark, t == tile.Floor, t == tile.Icicles, t == tile.Rail && !s.game.Lit(at):
		p.show(p.spotOf(at), l)
		return true
	case hostile && t.Admits(sim.Up):
		p.restyle(p.spotOf(at), func(s cell.Style) cell.Style { return s.On(cell.DarkRed) })
	}
	return false
}

func (s scene) zoneLook(z *ogre.Zone, at sim.Point) (l look, shows bool) {
	switch {
	case z.Kind.Lasting() && z.Covers(at):
		return zoneLooks[z.Kind], true
	case z.Kind == ogre.Field:
		return pullAt(z, at, s.beat(pullPulse))
	case z.Kind.Hostile():
		return warningOf(z), z.Threatens(at)
	case !z.Covers(at) || z.Kind == ogre.Shock:
		return look{}, false
	}
	ring := int(ogre.Span(at, z.At))
	l = either(z.Kind == ogre.Vortex && ring > 0, dustLook, zoneLooks[z.Kind])
	l.style |= s.Style(z.Owner)
	switch z.Kind {
	case ogre.Rampart:
		// It crumbles in its last second.
		return l, ring == int(z.Radius) && (z.Left > sim.TicksPerSecond || (at.X+at.Y)%2 == 0)
	case ogre.Vortex:
		return l, ring == 0 || (ring+s.beat(whirlPulse))%3 == 0
	case ogre.Bomb, ogre.Snare, ogre.Turret:
		return l, ring == 0 && z.Left > 1
	case ogre.Whirlwind:
		return l, ring == int(z.Radius) && (int(at.X+at.Y)+s.beat(whirlPulse))%2 == 0
	case ogre.Blizzard:
		return l, scatter(int(at.X), int(at.Y)-s.beat(whirlPulse))%3 == 0
	default:
		return l, z.Radius == 0 || (scatter(int(at.X), int(at.Y))+s.beat(2*whirlPulse))%2 == 0
	}
}

// pullAt is rings of arrows that close in, for a field that drags and doesn't hit. Its edge stays.
func pullAt(z *ogre.Zone, at sim.Point, beat int) (l look, shows bool) {
	const ringGap = 3
	way := ogre.Towards(at, z.At)
	l = tileLooks[[...]tile.Tile{sim.Up: tile.SlideUp, sim.Right: tile.SlideRight, sim.Down: tile.SlideDown, sim.Left: tile.SlideLeft}[way]]
	l.object, l.style = nothing, cell.Red|cell.Bold
	edge := !z.Covers(at.Step(way.Turn(2)))
	return l, z.Covers(at) && (edge || (int(ogre.Span(at, z.At))+beat)%ringGap == 0)
}

// warningOf returns the look of ground that a zone is about to hit.
func warningOf(z *ogre.Zone) look {
	const lastMoment = sim.TicksPerSecond / 3
	l := warningLook
	switch {
	case isCold(z.Kind):
		l.style = cell.Ice.On(cell.DarkRed)
	case z.Left < lastMoment:
		l.style = l.style.In(cell.Yellow) | cell.Bold
	}
	return l
}

func isCold(k ogre.ZoneKind) bool { return k == ogre.Frost || k == ogre.Cone || k == ogre.Snowball }

// drawThreat marks the ground that a guardian's charge or stomp will cover.
func drawThreat(s scene, p *pane) {
	if o, _ := s.game.Ogre(); o.Action != ogre.Pawing && o.Action != ogre.Charging && o.Action != ogre.Rearing {
		return
	}
	first, last := p.squares()
	for at := first; at.Y <= last.Y; at.Y++ {
		for at.X = first.X; at.X <= last.X; at.X++ {
			if s.game.Threatened(at) {
				markGround(s, p, at, warningLook, true)
			}
		}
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
					p.show(p.spotOf(at), gripLook)
				}
				p.label(p.beside(p.spotOf(c.At), either(m.Facing == sim.Up, -1, 1)), " HELP! ", cell.Danger|cell.Reverse)
			}
		}
	}
}
