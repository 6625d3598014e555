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

	// The next are of level format 2.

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

	// The rest are of level format 3. See their Lore.

	Eel
	Cinder
	Salamander
	Skeleton
	Shade
	Wolf
	Yeti
	Wisp
	Sentry
	Mirror
	Magnet
)

// Monster is one of the ogre's creatures.
type Monster struct {
	Body
	Kind   MonsterKind
	health int32
	ailments
	nature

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

var markedKinds = [256]MonsterKind{
	level.MarkTroll: Troll, tile.TrollGenerator: Troll, level.MarkSpitter: Spitter, tile.SpitterGenerator: Spitter,
	level.MarkWraith: Wraith, tile.WraithGenerator: Wraith,
	level.MarkShieldbearer: Shieldbearer, level.MarkStrangler: Strangler, level.MarkMender: Mender, level.MarkLobber: Lobber, level.MarkSlime: Slime,
	level.MarkEel: Eel, level.MarkCinder: Cinder, level.MarkSalamander: Salamander, level.MarkSkeleton: Skeleton, level.MarkShade: Shade, level.MarkWolf: Wolf,
	level.MarkYeti: Yeti, level.MarkWisp: Wisp, level.MarkSentry: Sentry, level.MarkMirror: Mirror, level.MarkMagnet: Magnet,
}

// kindOf returns the monster that a mark in a map, or a generator, stands for.
func kindOf(mark byte) MonsterKind { return markedKinds[mark] }

// toughened returns health raised by the level's menace.
func (g *Game) toughened(health int32) int32 {
	return health * (100 + g.menace()*menaceHealthPercent) / 100
}

func (g *Game) addMonster(kind MonsterKind, at sim.Point, home int32) *Monster {
	g.monsters = append(g.monsters, Monster{Body: standAt(at), Kind: kind, health: g.vigour(kind), Home: home})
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
	if m.health = 0; !m.Hidden() {
		g.crowd[g.board.Index(m.At)] = 0
	}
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
	g.lastGasp(m, by)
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
		if g.monsters[i].health > 0 {
			continue
		}
		last := len(g.monsters) - 1
		if i < last {
			g.monsters[i] = g.monsters[last]
			if !g.monsters[i].Hidden() {
				g.crowd[g.board.Index(g.monsters[i].At)] = uint16(i + 1)
			}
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

// vigour is the health with which a monster begins.
func (g *Game) vigour(kind MonsterKind) int32 {
	return g.toughened(g.rules.breeds[kind].health * g.grain())
}

// NearestMonster returns the closest within reach of p, but not one on square but.
func (g *Game) NearestMonster(p sim.Point, reach int32, but sim.Point) (nearest *Monster) {
	for i := range g.monsters {
		if m := &g.monsters[i]; Span(m.At, p) <= reach && m.exposed() && m.At != but {
			nearest, reach = m, Span(m.At, p)-1
		}
	}
	return nearest
}

// Poised reports whether the monster is warning of an attack.
func (m Monster) Poised() bool { return m.poised }

// StrikesWithin reports whether the attack that it is warning of comes within so many ticks.
func (m Monster) StrikesWithin(ticks int32) bool { return m.poised && m.rest <= ticks }

// Guarding reports whether shots at the monster's front glance off its shield.
func (m Monster) Guarding() bool { return m.Kind == Shieldbearer && !m.poised && m.Stunned == 0 }

// harm wounds or slays a monster.
func (g *Game) harm(m *Monster, harm int32, by *Character) {
	switch m.Stance {
	case Submerged:
		return
	case Frozen:
		harm = harm * g.rules.frozenPercent / 100
	default:
	}
	harm = g.blunted(g.sharpened(m, harm, by))
	if by.Seized == 0 {
		g.release(m)
	}
	if m.health <= harm {
		if !g.collapse(m, by) {
			g.slay(m, by)
		}
		return
	}
	m.health, m.Awake = m.health-harm, true
	g.emit(Struck, by.Seat, m.At, 0)
}

// splitSlimes lets two droplets out of each slime that has just been slain.
func (g *Game) splitSlimes() {
	for i := range len(g.monsters) {
		if m := &g.monsters[i]; m.health == 0 && m.Kind == Slime {
			at, facing := m.At, m.Facing // A droplet may move the list.
			for d, made := sim.Up, 0; d < sim.Directions && made < 2; d++ {
				if g.spawn(Droplet, at.Step(facing.Turn(1+int(d)*2+int(d)/2)), at, 0) {
					made++
				}
			}
		}
	}
}

// Throng counts the monsters that are awake near a square.
func (g *Game) Throng(at sim.Point, reach int32) (n int32) {
	for i := range g.monsters {
		if m := &g.monsters[i]; m.exposed() && m.Awake && Span(m.At, at) <= reach {
			n++
		}
	}
	return n
}
