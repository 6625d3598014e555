package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

func (g *Game) die(c *Character) {
	c.State, c.since = Dead, g.clock
	c.letGo()
	g.emit(Died, c.seat, c.At, 0)
	if other := g.partner(c); c.HasSword {
		c.HasSword, other.HasSword = false, true
	}
}

func (g *Game) takeCross(c *Character) {
	if c.At == g.mercy {
		g.mercy = sim.Point{}
	}
	if other := g.partner(c); other.State == Dead {
		g.revive(other)
	} else {
		g.crosses++
	}
}

// revive brings a character back where it fell: anywhere else might be the
// wrong side of a gate. The blast gives it room to stand.
func (g *Game) revive(c *Character) {
	c.State, c.since, c.Energy, c.Grace = Alive, g.clock, revivalEnergy, revivalGrace
	g.withdrawMercy()
	for i := range g.monsters {
		if m := &g.monsters[i]; m.Health > 0 && span(m.At, c.At) <= revivalBlast {
			g.slay(m, g.partner(c))
		}
	}
	g.emit(Revived, c.seat, c.At, 0)
}

// tendTheDead spends a kept cross on a dead character, or else sees to it, once
// a second, that the survivor can reach one.
func (g *Game) tendTheDead() {
	for i := range g.chars {
		c := &g.chars[i]
		waited := g.clock - c.since - mournTime
		switch survivor := g.partner(c); {
		case c.State != Dead || survivor.State == Dead || waited < 0:
		case g.crosses > 0:
			g.crosses--
			g.revive(c)
		case waited%second == 0 && !g.board.At(survivor.At).IsSlide():
			g.offerCross(survivor, c)
		}
	}
}

// offerCross puts a cross a short walk from the survivor, unless there is one
// not much further already.
func (g *Game) offerCross(survivor, dead *Character) {
	var spot sim.Point
	s := g.search.start(&g.board, survivor.At)
	for v, ok := s.next(len(g.board.Cells)); ok && v.steps <= crossRange; v, ok = s.next(len(g.board.Cells)) {
		switch t := g.board.At(v.at); {
		case t == tile.Cross:
			return
		case t == tile.Floor && v.steps > 0 && v.steps <= crossDistance:
			spot = v.at
		}
		for d := range sim.Directions {
			if to := v.at.Step(d); g.board.Open(v.at, d) && !isTrigger(g.board.At(to)) {
				s.add(v, d, to)
			}
		}
	}
	if spot == (sim.Point{}) { // The survivor is shut in, with no floor to put it on.
		g.revive(dead)
		return
	}
	g.withdrawMercy()
	g.mercy = spot
	g.board.Set(spot, tile.Cross)
	g.emit(CrossAppeared, survivor.seat, spot, 0)
}

// withdrawMercy takes away a cross that a death put down, so that they can't
// be hoarded.
func (g *Game) withdrawMercy() {
	if g.board.At(g.mercy) == tile.Cross {
		g.board.Set(g.mercy, tile.Floor)
	}
	g.mercy = sim.Point{}
}
