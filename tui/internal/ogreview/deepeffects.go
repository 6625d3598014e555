package ogreview

import (
	"fmt"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// showDepths starts the effects of an event of the Deeps, or of the later level formats.
func (fx *effects) showDepths(s scene, e sim.Event) {
	hero := s.Style(e.Seat)
	trail := func(kind effectKind, style cell.Style) {
		steps := max(abs(int(e.At.X-e.From.X)), abs(int(e.At.Y-e.From.Y)))
		for n := range int32(steps) {
			gap := e.At.Sub(e.From)
			fx.add(s, effect{kind: kind, at: e.From.Add(sim.Point{X: gap.X * n / int32(steps), Y: gap.Y * n / int32(steps)}), style: style})
		}
	}
	switch e.Kind {
	case ogre.AbilityUsed:
		trail(spark, hero)
	case ogre.Stung:
		trail(either(e.Value == 1, burst, spark), hero)
	case ogre.Cannonade:
		fx.jolt.strike(s.Now)
		trail(burst, hero)
	case ogre.Wailed:
		fx.add(s, effect{kind: ripple, at: e.At, style: hero, radius: int(e.Value) + 1})
		fx.add(s, effect{kind: float, at: e.At, style: hero, text: "BOO!"})
	case ogre.Arrived:
		fx.add(s, effect{kind: beacon, at: e.At, style: hero, radius: 4})
	case ogre.Departed:
		fx.add(s, effect{kind: burst, at: e.At, style: hero})
	case ogre.Lobbed:
		trail(spark, cell.Warning)
	case ogre.Mended:
		trail(spark, cell.Good)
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
	case ogre.Swept:
		fx.add(s, effect{kind: sweep, at: e.At, style: either(isCold(ogre.ZoneKind(e.Value)), cell.Ice, cell.Warning)})
	case ogre.Blinked, ogre.Dragged:
		trail(spark, cell.Purple)
	case ogre.Howled:
		fx.add(s, effect{kind: float, at: e.At, style: cell.Danger, text: "AWOO!"})
	case ogre.Numbed:
		fx.add(s, effect{kind: float, at: e.At, style: cell.Ice | cell.Bold, text: "brrr"})
	case ogre.Surfaced, ogre.Collapsed, ogre.TombOpened:
		fx.add(s, effect{kind: ripple, at: e.At, style: cell.Silver, radius: 2})
	case ogre.Pursued, ogre.ChampionWoke, ogre.Relit:
		fx.add(s, effect{kind: beacon, at: e.At, style: cell.Danger, radius: 3})
	case ogre.ChampionSlain, ogre.Staggered:
		fx.jolt.strike(s.Now)
		fx.add(s, effect{kind: ripple, at: e.At, style: cell.Heading, radius: 6})
	case ogre.Bought:
		fx.add(s, effect{kind: beacon, at: e.At, style: hero, radius: 4})
	case ogre.PortcullisMoved:
		fx.jolt.strike(s.Now)
		fx.add(s, effect{kind: ripple, at: e.At, style: cell.Heading, radius: 5})
	}
}

// explode shows a hero's blast only by its edge, as boons set off a great many. The lair's
// covers the ground that it hit.
func (fx *effects) explode(s scene, e sim.Event) {
	const largest = 4 // A lane is longer.
	z := ogre.Zone{Kind: ogre.ZoneKind(e.Value), At: e.At, Radius: min(e.From.X, largest)}
	style := either(z.Kind.IsSpell(), s.Style(e.Seat), cell.Warning)
	fx.add(s, effect{kind: burst, at: e.At, style: style})
	if z.Radius > 2 {
		fx.jolt.strike(s.Now)
	}
	if s.Slow { // The burst must do.
		return
	}
	if z.Kind.IsSpell() {
		fx.add(s, effect{kind: ripple, at: e.At, style: style, radius: int(z.Radius) + 1})
		return
	}
	for y := -z.Radius; y <= z.Radius; y++ {
		for x := -z.Radius; x <= z.Radius; x++ {
			if at := e.At.Add(sim.Point{X: x, Y: y}); z.Covers(at) {
				fx.add(s, effect{kind: sweep, at: at, style: style})
			}
		}
	}
}
