package ogre

import "github.com/schloorp/schloorp/sim"

// The zones of level format 3. All but the Lasting are warnings of a blow that lands as they end.
const (
	// Track is the way of a wolf or a snowball, and does nothing itself.
	Track ZoneKind = Rampart + 1 + iota
	// Beam is a line from a lens, a sentry or an eel.
	Beam
	// Burst and Icefall are circles that hurt monsters too.
	Burst
	Icefall
	// Ring is a band round a square.
	Ring
	// Cone and Arm go out from a square towards a point of the compass. A Cone widens, and chills.
	Cone
	Arm
	// Frost is a circle that chills, Field one that drags heroes in, and Slag one that leaves Embers.
	Frost
	Field
	Slag
	// Embers hurt a hero who stays on them.
	Embers
	// Snowball rolls on until it hits a hero or a wall.
	Snowball
)

// The shots of level format 3.
const (
	// Glint is a shot that a mirror has thrown back.
	Glint ShotKind = Rock + 1 + iota
	// Skull is the Lich's.
	Skull
)

// Hostile reports whether a zone is the lair's.
func (k ZoneKind) Hostile() bool { return !k.IsSpell() }

// Lasting reports whether a hostile zone hurts all the time, and not as it ends.
func (k ZoneKind) Lasting() bool { return k == Embers || k == Snowball }

// Threatens reports whether a zone is hostile, and covers p or soon will.
func (z *Zone) Threatens(p sim.Point) bool {
	const foresight = 7
	if z.Kind == Snowball {
		along, aside := z.bearing(p)
		return along >= -z.Radius && along <= min(foresight, z.Left/4) && aside <= 1
	}
	return z.Covers(p) && z.Kind.Hostile()
}

// bearing returns how far p is along a zone's way, and how far to one side.
func (z *Zone) bearing(p sim.Point) (along, aside int32) {
	gap, way := p.Sub(z.At), sim.Point{}.Step(z.way)
	return gap.X*way.X + gap.Y*way.Y, abs(gap.X*way.Y + gap.Y*way.X)
}

// fans reports whether a Cone or an Arm covers the square that is so far from its start.
func (z *Zone) fans(gap sim.Point) bool {
	way, x, y := compass(z.shape), sim.Fixed(gap.X), sim.Fixed(gap.Y)
	along, aside, width := way.X*x+way.Y*y, way.X*y-way.Y*x, 5*sim.One/4
	if z.Kind == Cone {
		width = sim.One + along/4
	}
	return along > 0 && along <= sim.Whole(z.Radius) && max(aside, -aside) <= width
}

func inCircle(gap sim.Point, radius int32) bool { return gap.X*gap.X+gap.Y*gap.Y <= radius*(radius+1) }

// hurl starts a zone that has been thrown at a hero.
func (g *Game) hurl(z Zone, from sim.Point, at *Character) {
	g.addZone(z)
	g.emitFrom(Lobbed, at.Seat, z.At, from, 0)
}

// runBlow runs a tick of a zone of level format 3.
func (g *Game) runBlow(i int) {
	const emberPulse = second / 2
	switch z := g.zones[i]; {
	case z.held:
		g.zones[i].Left = 0
		if m := g.MonsterAt(z.At); m != nil && m.Stance == Aiming && m.poised {
			g.zones[i].Left = m.rest + 1
		}
	case z.Kind == Snowball:
		g.roll(i)
	case z.Kind == Embers:
		if z.Left%emberPulse == 0 && z.Left > 0 {
			g.hurtAllIn(&z)
		}
	case z.Left == 0 && z.Kind != Track:
		g.strike(&z)
	}
}

// hurtAllIn lands a zone on the heroes, and reports whether it caught any.
func (g *Game) hurtAllIn(z *Zone) (caught bool) {
	for i := range g.chars {
		c := &g.chars[i]
		if c.State != Alive || !z.Covers(c.At) {
			continue
		}
		if caught = true; z.Kind == Frost || z.Kind == Cone {
			g.benumb(c)
		}
		if z.Kind == Field {
			g.drag(c, z.At)
		} else {
			g.hurt(c, z.harm, z.At, z.cause)
		}
	}
	return caught
}

// strike lands the blow that a zone has warned of.
func (g *Game) strike(z *Zone) {
	switch z.Kind {
	case Burst, Icefall, Slag:
		g.emitFrom(Exploded, 0, z.At, sim.Point{X: z.Radius}, int32(z.Kind))
	case Field:
	default:
		g.showSweep(z)
	}
	g.hurtAllIn(z)
	switch {
	case z.Kind == Burst:
		g.backfireOn(z)
		g.singeSmith(z.At)
	case z.Kind == Icefall && z.cause == byIcicles, z.cause == byLens:
		g.backfireOn(z)
	case z.Kind == Slag:
		g.smoulder(z.At, z.Radius, 2*g.rules.emberTime)
	}
}

func (g *Game) showSweep(z *Zone) {
	for y := -z.Radius; y <= z.Radius; y++ {
		for x := -z.Radius; x <= z.Radius; x++ {
			if p := z.At.Add(sim.Point{X: x, Y: y}); z.Covers(p) && !g.board.At(p).IsSolid() {
				g.emitFrom(Swept, 0, p, z.At, int32(z.Kind))
			}
		}
	}
}

// backfireOn harms the monsters that are up and about in a zone. A yeti is used to snow.
func (g *Game) backfireOn(z *Zone) {
	by := g.bystander(z.At)
	for i := range g.monsters {
		if m := &g.monsters[i]; m.exposed() && m.Awake && z.Covers(m.At) && (z.Kind != Snowball || m.Kind != Yeti) {
			g.harm(m, g.rules.backfire, by)
		}
	}
}

// smoulder sets ground alight. Half of the zones are kept for warnings, which must never be dropped.
func (g *Game) smoulder(at sim.Point, radius, time int32) {
	if len(g.zones) < maxZones/2 {
		g.addZone(Zone{Kind: Embers, At: at, Radius: radius, Left: time, harm: g.rules.emberHarm, cause: byEmbers})
	}
}

// roll moves a snowball on, which is at its full width from its second square.
func (g *Game) roll(i int) {
	z := g.zones[i]
	if z.Left%g.rules.rollTime == 0 && z.Left > 0 {
		if next := z.At.Step(z.way); g.board.Open(z.At, z.way) && !g.warded(next) {
			z.At, z.Radius, z.shape = next, z.shape, 1
			g.backfireOn(&z)
		} else {
			z.Left = 0
		}
	}
	if z.Left == 0 || g.hurtAllIn(&z) {
		z.Left = 0
		g.emitFrom(Exploded, 0, z.At, sim.Point{X: z.Radius}, int32(Snowball))
	}
	g.zones[i] = z
}

// lastGasp is what a monster's death sets off, in the Deeps' second version. Its
// caller may be going through the monsters, so it adds none.
func (g *Game) lastGasp(m *Monster, by *Character) {
	const radius, fuse = 2, 70
	switch {
	case m.Trait >= Swift:
		g.dethrone(m, by)
	case m.Kind == Cinder && by != nil:
		g.addZone(Zone{Kind: Bomb, At: m.At, Radius: radius, Left: 1, Owner: by.Seat, harm: g.rules.backfire / 2})
		g.singeSmith(m.At)
	}
	if m.heavy() && g.under(lastGasps) {
		g.addZone(Zone{Kind: Blast, At: m.At, Radius: radius, Left: fuse, harm: g.rules.gaspHarm, cause: g.rules.breeds[m.Kind].cause})
	}
}
