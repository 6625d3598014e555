package ogre

import (
	"cmp"
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

func (g *Game) die(c *Character) {
	c.State, c.Since = Dead, g.clock
	c.letGo()
	c.tally.Deaths++
	g.deaths++
	g.fell[c.Seat] = true
	g.emit(Died, c.Seat, c.At, int32(c.LastBlow))
	if g.rules.forParty {
		c.grave, c.Cooldown = c.At, 0
	}
	g.handOnSword(c)
}

func (g *Game) handOnSword(c *Character) {
	if other := g.friend(c); c.HasSword && other != nil {
		c.HasSword, other.HasSword = false, true
	}
}

func (g *Game) takeCross(c *Character) {
	if c.At == g.mercy {
		g.mercy = sim.Point{}
		g.mercies++
	}
	switch dead := g.those(Dead); {
	case dead == 0:
		g.crosses++
	case g.rules.forParty:
		g.raiseGhost(cmp.Or(g.buriedAt(c.At), &g.chars[dead.First()]), c)
	default:
		g.revive(g.partner(c), c)
	}
}

// revive brings a character back where it fell: anywhere else might be the
// wrong side of a gate. The blast gives it room to stand.
func (g *Game) revive(c, giver *Character) {
	c.State, c.Since, c.Energy, c.Grace = Alive, g.clock, revivalEnergy, revivalGrace
	if g.rules.sharesEnergy {
		c.takeHalf(giver)
		giver.Grace = revivalGrace
	}
	g.withdrawMercy()
	for i := range g.monsters {
		if m := &g.monsters[i]; m.health > 0 && Span(m.At, c.At) <= revivalBlast {
			g.slay(m, giver)
		}
	}
	g.emit(Revived, c.Seat, c.At, int32(giver.Seat))
}

func (c *Character) takeHalf(giver *Character) {
	c.Energy = max(giver.Energy/2, 1)
	giver.Energy = max(giver.Energy-c.Energy, 1)
}

// tendTheDead spends a kept cross on a dead character, or else sees to it, once
// a second, that the survivor can reach one.
func (g *Game) tendTheDead() {
	for i := range g.chars {
		c := &g.chars[i]
		waited := g.clock - c.Since - mournTime
		switch survivor := g.partner(c); {
		case c.State != Dead || survivor.State == Dead || waited < 0:
		case g.crosses > 0:
			g.crosses--
			g.revive(c, survivor)
		case waited%second != 0 || g.board.At(survivor.At).IsSlide():
		case g.Delving():
			g.markGrave(c)
		case !g.OutOfCrosses():
			g.offerCross(survivor, c)
		case !g.level.EndsInAFight(): // A fight can be won alone.
			g.defeat()
		}
	}
}

// seekCross reports whether there is a cross within crossRange steps of the survivor.
// If not, spot is a place for one a short walk away, or the zero Point.
func (g *Game) seekCross(survivor *Character) (spot sim.Point, found bool) {
	s := g.search.start(&g.board, survivor.At)
	for v, ok := s.next(len(g.board.Cells)); ok && v.steps <= crossRange; v, ok = s.next(len(g.board.Cells)) {
		switch t := g.board.At(v.at); {
		case t == tile.Cross:
			return v.at, true
		case t == tile.Floor && v.steps > 0 && v.steps <= crossDistance:
			spot = v.at
		}
		for d := range sim.Directions {
			if to := v.at.Step(d); g.board.Open(v.at, d) && !g.board.At(to).IsTrigger() {
				s.add(v, d, to)
			}
		}
	}
	return spot, false
}

// offerCross puts a cross a short walk from the survivor, unless there is one
// not much further already.
func (g *Game) offerCross(survivor, dead *Character) {
	spot, found := g.seekCross(survivor)
	if found {
		return
	}
	if g.mercies >= g.rules.mercies && g.board.At(g.mercy) != tile.Cross {
		// With no more to put down, one of the level's own is moved. It might lie
		// where only two can go.
		g.mercy = g.board.Point(int32(slices.Index(g.board.Cells, byte(tile.Cross))))
	}
	if spot == (sim.Point{}) { // The survivor is shut in, with no floor to put it on.
		g.mercies++
		g.revive(dead, survivor)
		return
	}
	g.withdrawMercy()
	g.mercy = spot
	g.board.Set(spot, tile.Cross)
	g.emit(CrossAppeared, survivor.Seat, spot, 0)
}

// withdrawMercy takes away a cross that a death put down, so that they can't
// be hoarded.
func (g *Game) withdrawMercy() {
	if g.board.At(g.mercy) == tile.Cross {
		g.board.Set(g.mercy, tile.Floor)
	}
	g.mercy = sim.Point{}
}

// OutOfCrosses reports whether deaths have put down all the crosses that they may,
// and the level has none either: not even behind a block or a door.
func (g *Game) OutOfCrosses() bool {
	return g.mercies >= g.rules.mercies && !slices.Contains(g.board.Cells, byte(tile.Cross))
}

// markGrave puts a cross beside a fallen hero, so that the survivor must go back in.
func (g *Game) markGrave(dead *Character) {
	if g.board.At(g.mercy) == tile.Cross {
		return
	}
	s := g.search.start(&g.board, dead.At)
	for v, ok := s.next(len(g.board.Cells)); ok; v, ok = s.next(len(g.board.Cells)) {
		if v.steps > 0 && g.board.At(v.at) == tile.Floor && g.characterAt(v.at) == nil && !g.ogre.Covers(v.at) {
			g.mercy = v.at
			g.board.Set(v.at, tile.Cross)
			g.emit(CrossAppeared, Other(dead.Seat), v.at, 0)
			return
		}
		for d := range sim.Directions {
			if g.board.Open(v.at, d) {
				s.add(v, d, v.at.Step(d))
			}
		}
	}
}
