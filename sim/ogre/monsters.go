package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// MonsterKind tells the monsters apart.
type MonsterKind uint8

// The monsters.
const (
	// Rat is quick, frail and comes in swarms.
	Rat MonsterKind = iota
	// Troll is slow, takes many shots and hits hard.
	Troll
	// Spitter stands off and shoots along rows and columns.
	Spitter
	// Wraith drifts through walls, and is spent by one touch.
	Wraith

	// The rest are of level format 2.

	// Shieldbearer turns aside shots at its front, except as it strikes.
	Shieldbearer
	// Strangler seizes a character, until the other hurts it.
	Strangler
	// Mender hangs back, and heals the rest.
	Mender
	// Lobber hangs back, and throws at the ground where a character stands.
	Lobber
	// Slime falls apart into two of Droplet.
	Slime
	Droplet
)

// Monster is one of the ogre's creatures.
type Monster struct {
	Body
	Kind   MonsterKind
	Health int32
	ailments

	// Awake is false until a character has come near, or shot it.
	Awake bool
	rest  int32
	// poised is true once it has warned of an attack by pausing.
	poised bool
	// Home is 1 more than the index of the fixture that made it, or 0.
	Home int32
	// unpaid is true of one whose death earns nothing.
	unpaid bool
}

// kindOf returns the monster that a mark in a map, or a generator, stands for.
func kindOf(mark byte) MonsterKind {
	switch mark {
	case level.MarkTroll, byte(tile.TrollGenerator):
		return Troll
	case level.MarkSpitter, byte(tile.SpitterGenerator):
		return Spitter
	case level.MarkWraith, byte(tile.WraithGenerator):
		return Wraith
	case level.MarkShieldbearer:
		return Shieldbearer
	case level.MarkStrangler:
		return Strangler
	case level.MarkMender:
		return Mender
	case level.MarkLobber:
		return Lobber
	case level.MarkSlime:
		return Slime
	default:
		return Rat
	}
}

// toughened returns health raised by the level's menace.
func (g *Game) toughened(health int32) int32 {
	return health * (100 + g.menace()*menaceHealthPercent) / 100
}

func (g *Game) addMonster(kind MonsterKind, at sim.Point, home int32) *Monster {
	g.monsters = append(g.monsters, Monster{Body: standAt(at), Kind: kind, Health: g.vigour(kind), Home: home})
	g.crowd[g.board.Index(at)] = uint16(len(g.monsters))
	return &g.monsters[len(g.monsters)-1]
}

// MonsterAt returns the monster on p, a square of the board, or nil.
func (g *Game) MonsterAt(p sim.Point) *Monster {
	if n := g.crowd[g.board.Index(p)]; n > 0 {
		return &g.monsters[n-1]
	}
	return nil
}

// slay kills a monster, to the credit of a character or of nobody.
func (g *Game) slay(m *Monster, by *Character) {
	g.release(m)
	m.Health, g.crowd[g.board.Index(m.At)] = 0, 0
	if m.Home > 0 {
		g.fixtures[m.Home-1].brood--
	}
	var seat sim.Seat
	if by != nil {
		seat = by.Seat
		g.afterKill(by, m)
	}
	if by != nil && !m.unpaid {
		by.Score += g.rules.breeds[m.Kind].score * g.rules.points.killPercent / 100
	}
	g.emit(Slain, seat, m.At, int32(m.Kind))
}

// crush slays any monster on p.
func (g *Game) crush(p sim.Point, by *Character) {
	if m := g.MonsterAt(p); m != nil {
		g.slay(m, by)
	}
}

// buryMonsters closes the gaps that the slain have left in the list.
func (g *Game) buryMonsters() {
	if g.HasDepths() {
		g.splitSlimes()
	}
	for i := len(g.monsters) - 1; i >= 0; i-- {
		if g.monsters[i].Health > 0 {
			continue
		}
		last := len(g.monsters) - 1
		if i < last {
			g.monsters[i] = g.monsters[last]
			g.crowd[g.board.Index(g.monsters[i].At)] = uint16(i + 1)
		}
		g.monsters = g.monsters[:last]
	}
}

// nearestCharacter returns the living character closest to p, walls or no
// walls, if there is one within reach.
func (g *Game) nearestCharacter(p sim.Point, reach int32) *Character {
	var nearest *Character
	for i := range g.chars {
		if c := &g.chars[i]; c.State == Alive && p.Distance(c.At) <= reach {
			nearest, reach = c, p.Distance(c.At)-1
		}
	}
	return nearest
}

func (g *Game) moveMonsters() {
	for i := range g.monsters {
		m := &g.monsters[i]
		switch {
		case m.Health == 0 || m.ailments != (ailments{}) && g.ail(m) || !m.glide():
		case m.rest > 0:
			m.rest--
		case !m.Awake:
			g.stir(m)
		case m.Kind > Wraith && g.scheme(m):
		case !g.attack(m):
			m.poised = false
			if m.Kind == Wraith {
				g.drift(m)
			} else {
				g.hunt(m)
			}
			if m.Kind == Shieldbearer {
				g.faceFoe(m)
			}
		}
	}
}

func (g *Game) stir(m *Monster) {
	scent := g.scentAt(m.At)
	m.Awake = scent > 0 && scent <= wakeRange || m.Kind == Wraith && g.nearestCharacter(m.At, hauntRange) != nil
	m.rest = scentTime
}

// attack bites or spits if a character is placed for it, after a short pause
// that gives a quick player the first shot.
func (g *Game) attack(m *Monster) bool {
	c := g.nearestCharacter(m.At, 1)
	if c != nil && m.Kind != Wraith && !g.board.Open(m.At, Towards(m.At, c.At)) {
		c = nil
	}
	biting := c != nil
	if !biting && m.Kind == Spitter {
		c = g.inLine(m.At, spitRange)
	}
	if c == nil {
		return false
	}
	m.Facing = Towards(m.At, c.At)
	if !m.poised {
		m.poised, m.rest = true, g.rules.breeds[m.Kind].warning
		return true
	}
	if biting {
		g.bite(m, c)
	} else {
		m.rest = g.rules.breeds[m.Kind].rest
		g.launch(Spit, m.At, unit(m.Facing), spitHarm)
	}
	return true
}

func (g *Game) bite(m *Monster, c *Character) {
	m.poised, m.rest = true, g.rules.breeds[m.Kind].rest
	g.hurt(c, g.rules.breeds[m.Kind].harm, m.At, g.rules.breeds[m.Kind].cause)
	if m.Kind == Wraith {
		g.slay(m, nil)
	}
}

// biteParting lets the monsters beside the square that c is leaving snap at it,
// apart from one that it faces. So running through a crowd costs more than
// fighting it, and backing away costs nothing.
func (g *Game) biteParting(c *Character, left sim.Point) {
	for d := range sim.Directions {
		m := g.MonsterAt(left.Step(d))
		if m != nil && m.Awake && d != c.Facing && m.rest <= g.rules.breeds[m.Kind].warning && g.board.Open(left, d) {
			m.Facing = d.Turn(2)
			g.bite(m, c)
		}
	}
}

// hunt steps up the scent. A monster whose way is crowded may step aside, so
// that a swarm spreads round its prey.
func (g *Game) hunt(m *Monster) {
	here := g.scentAt(m.At)
	if here == 0 {
		m.rest = scentTime
		return
	}
	stray := g.rand.Chance(g.rules.breeds[m.Kind].stray)
	first := sim.Direction(g.rand.Below(int32(sim.Directions)))
	for turn := range int(sim.Directions) {
		d := first.Turn(turn)
		to := m.At.Step(d)
		if scent := g.scentAt(to); scent > 0 && (scent < here || stray) && prowls(g.board.At(m.At), g.board.At(to), d) && g.vacant(to) {
			g.moveMonster(m, d)
			return
		}
	}
	m.rest = scentTime
}

// drift takes a wraith straight towards a character, through anything.
func (g *Game) drift(m *Monster) {
	if c := g.nearestCharacter(m.At, 2*hauntRange); c != nil {
		if d := Towards(m.At, c.At); c.At != m.At && g.vacant(m.At.Step(d)) {
			g.moveMonster(m, d)
			return
		}
	}
	m.rest = scentTime
}

func (g *Game) vacant(p sim.Point) bool {
	return g.MonsterAt(p) == nil && g.characterAt(p) == nil && !g.ogre.Covers(p) && !g.warded(p)
}

func (g *Game) moveMonster(m *Monster, d sim.Direction) {
	from, to := g.board.Index(m.At), g.board.Index(m.At.Step(d))
	g.crowd[from], g.crowd[to] = 0, g.crowd[from]
	m.Facing = d
	m.stride(d, g.rules.breeds[m.Kind].speed)
}
