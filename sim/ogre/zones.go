package ogre

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// ZoneKind says what is going on in a stretch of ground.
type ZoneKind uint8

// The zones. The first four are warnings, of a blow that lands as they end.
const (
	// Blast hurts the characters in a circle, and Spores the monsters too.
	Blast ZoneKind = iota
	Spores
	// Lane hurts those in a row and a column.
	Lane
	// Lash is where a strangler is about to reach.
	Lash

	// Bomb is a hero's, and harms only the lair.
	Bomb
	Flames
	Vortex
	Rampart
)

// Zone is ground on which something is happening, or is about to.
type Zone struct {
	Kind   ZoneKind
	At     sim.Point
	Radius int32
	// Left is the ticks until it ends.
	Left int32
	// Owner is the hero who made one that is no warning.
	Owner sim.Seat

	harm  int32
	cause Cause
	// way is the direction of a line.
	way sim.Direction
	// shape is a Track's width to each side, a Ring's inner radius, or the point of the compass of a Cone or an Arm.
	shape int32
	// held is true of a warning that lasts while the monster on At is Aiming, which then deals the blow.
	held bool
}

// Covers reports whether p is in the zone.
func (z *Zone) Covers(p sim.Point) bool {
	if Span(z.At, p) > z.Radius {
		return false
	}
	switch gap := p.Sub(z.At); z.Kind {
	case Rampart:
		return true
	case Lane:
		return gap.X == 0 || gap.Y == 0
	case Lash:
		return (gap.X == 0) != (gap.Y == 0) && Towards(z.At, p) == z.way
	case Track, Beam:
		along, aside := z.bearing(p)
		return along > 0 && aside <= z.shape
	case Cone, Arm:
		return z.fans(gap)
	case Ring:
		return inCircle(gap, z.Radius) && !inCircle(gap, z.shape)
	default:
		return inCircle(gap, z.Radius)
	}
}

// Zones returns the zones. The caller must not change them.
func (g *Game) Zones() []Zone { return g.zones }

func (g *Game) addZone(z Zone) {
	if len(g.zones) < maxZones {
		g.zones = append(g.zones, z)
	}
}

// Threatened reports whether a blow that has been warned of will cover p.
func (g *Game) Threatened(p sim.Point) bool {
	for i := range g.zones {
		if g.zones[i].Threatens(p) {
			return true
		}
	}
	return g.board.At(p) == tile.Spikes && g.spikesDue(p) < spikeWarning+spikeTime || g.ogreThreatens(p)
}

func (g *Game) runZones() {
	// One that goes off can start others, which wait for the next tick.
	for i := range len(g.zones) {
		g.zones[i].Left--
		switch z := g.zones[i]; {
		case z.Kind.IsSpell():
			g.runSpell(i)
		case z.Kind >= Track:
			g.runBlow(i)
		case z.Left == 0 && z.Kind != Lash:
			g.detonate(&z)
		}
	}
	g.zones = slices.DeleteFunc(g.zones, func(z Zone) bool { return z.Left <= 0 })
}

func (g *Game) detonate(z *Zone) {
	g.emitFrom(Exploded, z.Owner, z.At, sim.Point{X: z.Radius}, int32(z.Kind))
	for i := range g.chars {
		if c := &g.chars[i]; z.Kind != Bomb && z.Covers(c.At) {
			g.hurt(c, z.harm, z.At, z.cause)
		}
	}
	harm := z.harm
	switch z.Kind {
	case Spores:
		harm = blastHarm * g.grain() / grain
	case Bomb:
	default:
		return
	}
	g.ravage(z, harm)
	for y := -z.Radius; y <= z.Radius; y++ {
		for x := -z.Radius; x <= z.Radius; x++ {
			if p := z.At.Add(sim.Point{X: x, Y: y}); g.board.At(p).IsBreakable() && z.Covers(p) {
				g.batter(&g.chars[z.Owner], p, harm)
			}
		}
	}
}

// spikesDue counts down each cycle of the spikes on p. They are up at its end.
func (g *Game) spikesDue(p sim.Point) int32 {
	return spikeCycle - 1 - (g.clock+(p.X+p.Y)*spikeRipple)%spikeCycle
}

// SpikesUp reports whether the spikes on p hurt just now.
func (g *Game) SpikesUp(p sim.Point) bool { return g.spikesDue(p) < spikeTime }

// endanger lets the ground itself attack a character.
func (g *Game) endanger(c *Character) {
	if g.board.At(c.At) == tile.Spikes && g.SpikesUp(c.At) && c.Grace == 0 {
		g.hurt(c, spikeHarm, c.At, bySpikes)
		c.Grace = max(c.Grace, spikeTime)
	}
	if g.board.At(c.At) == tile.Icicles {
		g.loosen(c)
	}
	if g.level.Region != level.Furnace || g.clock%eruptionTime != 0 {
		return
	}
	// The more lava there is about, the likelier it is to spit.
	const side = 2*eruptionRange + 1
	if from := c.At.Add(sim.Point{X: g.rand.Below(side) - eruptionRange, Y: g.rand.Below(side) - eruptionRange}); g.board.At(from) == tile.Pool {
		g.lob(from, c, byLava)
	}
}

func (g *Game) lob(from sim.Point, c *Character, cause Cause) {
	g.addZone(Zone{Kind: Blast, At: c.At, Radius: 1, Left: lobFuse, harm: lobHarm, cause: cause})
	g.emitFrom(Lobbed, c.Seat, c.At, from, 0)
}
