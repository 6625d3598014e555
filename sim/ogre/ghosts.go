package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// In a party, a dead hero is a ghost until a friend takes the cross on their grave. A
// ghost walks through monsters, touches nothing, and has a wail in place of its ability.

// haunt takes a ghost's next step.
func (g *Game) haunt(c *Character) {
	fresh := c.StepOwed
	if c.StepOwed = false; !fresh && (c.gait == standing || c.gait == held && g.clock-c.pressed < tapTime) {
		return
	}
	if c.gait == stepping {
		c.halt()
	}
	if g.board.Open(c.At, c.Way) || g.board.At(c.At.Step(c.Way)) == tile.Pool {
		c.stride(c.Way, g.rules.ghostSpeed)
		g.look(c.At)
	}
}

// wail stuns what is near a ghost, which the living then hit twice as hard.
func (g *Game) wail(c *Character) {
	c.Cooldown = g.rules.wailTime
	for i := range g.monsters {
		if m := &g.monsters[i]; m.health > 0 && m.Awake && Span(m.At, c.At) <= g.rules.wailRange {
			g.stun(m, c, stunTime)
		}
	}
	g.emit(Wailed, c.Seat, c.At, g.rules.wailRange)
}

// tendGhost spends a kept cross on a dead hero, or else sees that their grave has one. Each
// death on a floor makes the next wait longer, or a party could live on crosses alone.
func (g *Game) tendGhost(c *Character) {
	switch giver := g.strongest(g.Living()); {
	case giver == nil || g.under(noCrosses) || g.clock-c.Since < mournTime+(c.tally.Deaths-1)*g.rules.longerMourning:
	case g.crosses > 0:
		g.crosses--
		g.raiseGhost(c, giver)
	case g.clock-c.Since >= g.rules.ghostPatience: // Nobody is coming.
		g.raiseGhost(c, giver)
	case g.board.At(c.grave) != tile.Cross || g.buriedAt(c.grave) != c:
		if at := g.freeSquare(c.grave); g.board.At(at) == tile.Floor {
			c.grave = at
			g.board.Set(at, tile.Cross)
			g.emit(CrossAppeared, giver.Seat, at, 0)
		}
	}
}

// buriedAt returns the dead hero whose grave is p, or nil.
func (g *Game) buriedAt(p sim.Point) *Character {
	for i := range g.chars {
		if c := &g.chars[i]; c.State == Dead && c.grave == p {
			return c
		}
	}
	return nil
}

// clearGrave takes away a dead hero's cross, so that they can't be hoarded.
func (g *Game) clearGrave(c *Character) {
	if g.board.At(c.grave) == tile.Cross && g.level.Board.At(c.grave) != tile.Cross && g.buriedAt(c.grave) == c {
		g.board.Set(c.grave, tile.Floor)
	}
}

// raiseGhost brings a hero back at their grave, wherever their ghost has got to.
func (g *Game) raiseGhost(c, giver *Character) {
	g.clearGrave(c)
	c.letGo()
	c.Body, c.grave, c.Rejoining = standAt(g.freeSquare(c.grave)), sim.Point{}, 0
	g.revive(c, giver)
}

// IsGhost reports whether a character is dead, and walks.
func (g *Game) IsGhost(c *Character) bool { return c.State == Dead && g.rules.forParty }
