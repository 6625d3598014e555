package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// steered reports whether a player has this character in hand.
func (g *Game) steered(c *Character) bool { return g.present[g.Steers(c.Seat)] }

// active returns the character that a lone player steers.
func (g *Game) active() *Character {
	if g.steered(&g.chars[0]) {
		return &g.chars[0]
	}
	return &g.chars[1]
}

func (g *Game) swap() {
	g.active().letGo()
	g.swapped = !g.swapped
	g.emit(Swapped, g.active().Seat, g.active().At, 0)
}

// handOver gives a lone player the other character when theirs leaves play. One
// who has gone down the trap door waits for a follower that is on its way.
func (g *Game) handOver() {
	c := g.active()
	other := g.partner(c)
	switch {
	case !g.Alone() || c.State == Alive || other.State == Dead:
	case c.State == Dead:
		g.swap()
	case c.Since == g.clock && other.State == Alive:
		if _, steps := g.wayToLeader(other); !g.following || steps == 0 {
			g.swap()
		}
	}
}

// trail takes the idle character a step after the other.
func (g *Game) trail(c *Character) {
	leader := g.partner(c)
	// One who stands still looks about only now and then, to spare the search.
	if leader.State == Dead || c.From == c.At && g.clock%scentTime != 0 {
		return
	}
	d, steps := g.wayToLeader(c)
	// To stop in a gate is to be caught when it turns.
	if steps > followGap || steps > 0 && (leader.State == Below || g.board.At(c.At).IsGate()) {
		c.Facing = d
		g.advance(c, d)
	}
}

// wayToLeader returns a follower's first step and the length of its way, which
// is 0 if there is none. It opens doors and rides slides and transporters, but
// leaves changers, potions and boulders alone, and goes past hands only if it must.
func (g *Game) wayToLeader(c *Character) (first sim.Direction, steps int32) {
	if first, steps = g.wayTo(c, g.partner(c).At, true); steps == 0 {
		return g.wayTo(c, g.partner(c).At, false)
	}
	return first, steps
}

func (g *Game) wayTo(c *Character, goal sim.Point, wary bool) (first sim.Direction, steps int32) {
	s := g.search.start(&g.board, c.At)
	for v, ok := s.next(followRange); ok; v, ok = s.next(followRange) {
		if v.at == goal {
			return v.first, v.steps
		}
		here := g.board.At(v.at)
		for d := range sim.Directions {
			to := v.at.Step(d)
			switch t := g.board.At(to); {
			case t == tile.Wall, t != tile.Transporter && s.reached(to):
			case !g.board.Open(v.at, d) && (here.Bars(d) || !g.Unlocks(to)), here.IsSlide() && d != here.Flow() && g.board.Open(v.at, here.Flow()):
			case t == tile.Transporter:
				s.add(v, d, g.level.Arrival(to))
			case to == goal && t.IsChanger():
				return v.first, v.steps
			case to == goal, t.IsSlide(), !t.IsTrigger() && (!wary || !g.besideHands(to)):
				s.add(v, d, to)
			}
		}
	}
	return 0, 0
}

func (g *Game) besideHands(p sim.Point) bool {
	for d := range sim.Directions {
		if g.level.Board.At(p.Step(d)) == tile.Hands {
			return true
		}
	}
	return false
}
