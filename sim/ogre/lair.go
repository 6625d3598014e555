package ogre

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// wilds is what the lair as a whole keeps on one floor. It holds no slices, so that a copy of the game has its own.
type wilds struct {
	// numb is the time for which each hero stays chilled.
	numb [sim.MaxSeats]int32
	// followers counts by kind those that are yet to come down from the floor above.
	followers [len(monsterWords)]uint8
	// lull is the time with no monster near, and packs how many have wandered in.
	lull, packs int32
}

func (g *Game) populate() {
	g.wilds = wilds{followers: g.leftBehind()}
	g.fixtures, g.monsters, g.shots, g.ogre = g.fixtures[:0], g.monsters[:0], g.shots[:0], Ogre{}
	for i, mark := range g.level.Marks {
		at := g.board.Point(int32(i))
		switch t := g.board.At(at); {
		case level.IsMonster(mark):
			if m := g.addMonster(kindOf(mark), at, 0); m.Kind == Eel && t == tile.Pool {
				g.hide(m, Submerged, 0)
			}
		case mark == level.MarkOgre:
			g.ogre = Ogre{Body: standAt(at), Health: OgreHealth}
		case mark == level.MarkWallUpDown:
			g.fixtures = append(g.fixtures, fixture{at: at, heading: sim.Down})
		case t == tile.Hands:
			g.fixtures = append(g.fixtures, fixture{at: at, wait: (at.X + at.Y) * handsRipple % handsCycle})
		case t.IsGenerator(), t == tile.RandomTurret, t == tile.AimingTurret, t == tile.MovingWall, t == tile.Tomb, t == tile.Lens, t == tile.Candle:
			g.fixtures = append(g.fixtures, fixture{at: at, heading: sim.Right})
		}
	}
	g.zones = g.zones[:0]
	g.setMechanisms()
	if g.rules.forParty {
		g.crownChampions()
	}
	if g.under(earlyRage) && g.level.HasOgre() {
		g.ogre.temper = OgreHealth / 4
	}
}

// runLair is the lair's part of a tick that only a party's rules have.
func (g *Game) runLair() {
	g.tendMonsters()
	g.runCold()
	g.runPursuit()
	if g.guardianIsAwake() && g.Shootable() {
		g.watchGuardian()
	}
}

// turnsAside reports whether a monster stops a shot unharmed.
func (g *Game) turnsAside(m *Monster, s *Shot) bool {
	switch {
	case s.boons.has(wrecker):
		return false
	case m.Stance == Shut:
		g.reflect(m, s)
	case !m.Guarding() || m.Facing != s.heading().Turn(2):
		return false
	}
	m.Awake = true
	g.emit(Deflected, s.Owner, m.At, 0)
	return true
}

// heavy reports whether a monster is one of the big ones.
func (m *Monster) heavy() bool {
	return slices.Contains([]MonsterKind{Troll, Shieldbearer, Salamander, Yeti, Mirror, Magnet}, m.Kind)
}

// exposed reports whether heroes can aim at a monster, hit it and stun it.
func (m *Monster) exposed() bool { return m.health > 0 && !m.Hidden() }
