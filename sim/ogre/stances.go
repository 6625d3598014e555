package ogre

import "github.com/schloorp/schloorp/sim"

// Stance is what a monster of level format 3 is in the middle of.
type Stance uint8

// The stances.
const (
	Upright Stance = iota
	// Submerged is an eel under water, and Bones a skeleton that has fallen. Both are Hidden.
	Submerged
	Bones
	// Frozen is a shade that somebody faces.
	Frozen
	// Rushing is a wolf's charge.
	Rushing
	// Shut is a mirror that throws shots back.
	Shut
	// Aiming holds a warning on the ground, which goes if the monster is stunned, moved or slain.
	Aiming
)

// nature is what a monster has only in the Deeps' second version.
type nature struct {
	Stance Stance
	Trait  Trait
	// name is a champion's, and knack the time until it next uses its Trait.
	name  uint8
	knack int32
	// count is how long a shade has been watched or a mirror awake, the squares left of a wolf's
	// charge, or how often a skeleton has fallen.
	count int32
	// reload is the time until a mirror can throw another shot back, or a magnet pull.
	reload int32
}

// Hidden reports whether the monster is under water or under foot, where it blocks nothing and MonsterAt misses it.
func (m Monster) Hidden() bool { return m.Stance == Submerged || m.Stance == Bones }

// Rising reports whether the monster is bones that are about to get up.
func (m Monster) Rising() bool { return m.Stance == Bones && m.rest <= second }

func (g *Game) hide(m *Monster, as Stance, time int32) {
	g.crowd[g.board.Index(m.At)] = 0
	m.Stance, m.poised, m.rest = as, false, time
}

// reveal brings a Hidden monster up, if there is room. A rampart doesn't hold it down, or an
// ambush could wait for ever on a heap of bones.
func (g *Game) reveal(m *Monster) bool {
	for i := range g.monsters {
		if &g.monsters[i] == m && g.unoccupied(m.At) {
			g.crowd[g.board.Index(m.At)], m.Stance = uint16(i+1), Upright
			return true
		}
	}
	return false
}

// transfer puts a monster on a vacant square, where it waits long enough to be seen.
func (g *Game) transfer(m *Monster, to sim.Point) {
	from := g.board.Index(m.At)
	g.crowd[from], g.crowd[g.board.Index(to)] = 0, g.crowd[from]
	g.release(m)
	m.Body, m.Stance, m.poised, m.rest = standAt(to), Upright, false, 2*second/3
}

// tendMonsters does what can't wait for a monster's turn. What it calls may add monsters.
func (g *Game) tendMonsters() {
	for i := range g.monsters {
		m := &g.monsters[i]
		if m.health == 0 || !m.Awake || m.Kind < Eel && m.Trait == NoTrait {
			continue
		}
		if m.Stunned > 0 && !m.Hidden() {
			m.Stance = Upright
		}
		if m.Kind == Mirror {
			g.turnMirror(m)
		}
		m.reload = max(m.reload-1, 0)
		if m.Stance == Bones {
			g.treadOnBones(m)
		} else if m.Trait >= Swift && !m.Hidden() {
			g.useKnack(m)
		}
	}
}

// sights returns the ground that a monster's attack would cover from where it stands.
func (g *Game) sights(m *Monster) Zone {
	b := &g.rules.breeds[m.Kind]
	z := Zone{At: m.At, Radius: b.reach, harm: g.blowOf(m), cause: b.cause, way: m.Facing}
	switch m.Kind {
	case Cinder:
		z.Kind = Burst
	case Wisp:
		z.Kind = Frost
	case Magnet:
		z.Kind = Field
	case Wolf:
		z.Kind, z.Radius = Track, g.sightLine(m.At, m.Facing, b.reach)
	case Yeti:
		z.Kind, z.Radius, z.shape = Track, g.sightLine(m.At, m.Facing, b.reach), 1
	default:
		z.Kind, z.Radius = Beam, g.sightLine(m.At, m.Facing, b.reach)
	}
	return z
}

// sightLine counts the squares from p to the first that stops a shot, up to reach.
func (g *Game) sightLine(p sim.Point, d sim.Direction, reach int32) (n int32) {
	for ; n < reach && g.board.Clear(p, d, 1); n++ {
		p = p.Step(d)
	}
	return n
}

// takeAim begins the warning of an attack on c.
func (g *Game) takeAim(m *Monster, c *Character) {
	m.Facing, m.Stance, m.poised, m.rest = Towards(m.At, c.At), Aiming, true, g.rules.breeds[m.Kind].warning
	z := g.sights(m)
	z.Left, z.held = m.rest+1, true
	g.addZone(z)
}

// letFly ends the warning with its attack.
func (g *Game) letFly(m *Monster) {
	z := g.sights(m)
	m.Stance, m.poised, m.rest = Upright, false, g.rules.breeds[m.Kind].rest
	switch m.Kind {
	case Wolf:
		m.Stance, m.rest, m.count = Rushing, 0, z.Radius
		z.Left = int32(sim.Whole(z.Radius+1) / g.rules.rushSpeed)
		g.addZone(z)
	case Yeti:
		z.Kind, z.Left, z.Radius, z.shape = Snowball, (z.Radius+1)*g.rules.rollTime, 0, 0
		g.addZone(z)
	case Magnet:
		m.rest, m.reload = 0, 3*second
		g.strike(&z)
	case Cinder:
		g.slay(m, nil)
		g.strike(&z)
	default:
		g.strike(&z)
	}
}

// blowOf returns the harm that a monster does.
func (g *Game) blowOf(m *Monster) int32 {
	harm := g.rules.breeds[m.Kind].harm
	if m.Trait != NoTrait {
		harm = harm * g.rules.traits[m.Trait].harm / 100
	}
	return harm
}
