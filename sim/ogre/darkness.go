package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// A party's floor is dark until they come near. Light goes round corners but not through
// walls, and further than a monster wakes or a shot flies.
const (
	lightRadius = wakeRange + 1
	lightSteps  = lightRadius + 4
)

// What Game.revealed holds for a square.
const (
	dark byte = iota
	lit
	// lookedFrom is a square from which there is nothing more to see.
	lookedFrom
)

// Revealed reports whether the heroes have explored p. All of the campaign's lair is in plain sight.
func (g *Game) Revealed(p sim.Point) bool {
	if !g.rules.forParty {
		return !g.Delving() || g.Seen(p)
	}
	return g.board.Contains(p) && g.revealed[g.board.Index(p)] != dark
}

// light reveals the ground round a square, and the walls that bound it.
func (g *Game) light(from sim.Point) {
	if g.revealed[g.board.Index(from)] == lookedFrom {
		return
	}
	s := g.search.start(&g.board, from)
	for v, ok := s.next(len(g.board.Cells)); ok; v, ok = s.next(len(g.board.Cells)) {
		here, t, gap := &g.revealed[g.board.Index(v.at)], g.board.At(v.at), v.at.Sub(from)
		*here = max(*here, lit)
		if v.steps > 0 && t.IsSolid() && t != tile.Portcullis {
			continue
		}
		if v.steps <= 1 {
			*here = lookedFrom
		}
		if v.steps >= lightSteps || gap.X*gap.X+gap.Y*gap.Y >= lightRadius*lightRadius {
			continue
		}
		for d := range sim.Directions {
			to := v.at.Step(d)
			if !g.board.Contains(to) {
				continue
			}
			s.add(v, d, to)
			// A room's corner touches none of its floor.
			if corner := to.Step(d.Turn(1)); g.board.At(to) == tile.Wall && g.board.At(corner) == tile.Wall {
				g.revealed[g.board.Index(corner)] = lit
			}
		}
	}
}
