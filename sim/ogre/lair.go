package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// wilds is what the lair as a whole keeps on one floor. It holds no slices, so that a copy of the game has its own.
type wilds struct{}

func (g *Game) populate() {
	g.fixtures, g.monsters, g.shots, g.ogre = g.fixtures[:0], g.monsters[:0], g.shots[:0], Ogre{}
	for i, mark := range g.level.Marks {
		at := g.board.Point(int32(i))
		switch t := g.board.At(at); {
		case level.IsMonster(mark):
			g.addMonster(kindOf(mark), at, 0)
		case mark == level.MarkOgre:
			g.ogre = Ogre{Body: standAt(at), Health: OgreHealth}
		case mark == level.MarkWallUpDown:
			g.fixtures = append(g.fixtures, fixture{at: at, heading: sim.Down})
		case t == tile.Hands:
			g.fixtures = append(g.fixtures, fixture{at: at, wait: (at.X + at.Y) * handsRipple % handsCycle})
		case t.IsGenerator(), t == tile.RandomTurret, t == tile.AimingTurret, t == tile.MovingWall:
			g.fixtures = append(g.fixtures, fixture{at: at, heading: sim.Right})
		}
	}
	g.zones, g.wilds = g.zones[:0], wilds{}
	g.setMechanisms()
}

// runLair is the lair's part of a tick that only a party's rules have.
func (g *Game) runLair() {}

// turnsAside reports whether a monster stops a shot unharmed.
func (g *Game) turnsAside(m *Monster, s *Shot) bool {
	if !m.Guarding() || m.Facing != s.heading().Turn(2) || s.boons.has(wrecker) {
		return false
	}
	m.Awake = true
	g.emit(Deflected, s.Owner, m.At, 0)
	return true
}

// Heavy reports whether a monster is one of the big ones.
func (m *Monster) Heavy() bool { return m.Kind == Troll || m.Kind == Shieldbearer }

// exposed reports whether heroes can aim at a monster, hit it and stun it.
func (m *Monster) exposed() bool { return m.health > 0 }
