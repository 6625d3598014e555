package monsta

import "github.com/schloorp/schloorp/sim"

// empty reports whether nothing and nobody is on p.
func (g *Game) empty(p sim.Point) bool {
	for _, q := range g.positions() {
		if p == q {
			return false
		}
	}
	return g.board.thing(p) == Floor
}

// positions lists where the players and the MONSTA are. A player who is out
// keeps their last one.
func (g *Game) positions() [Seats + 1]sim.Point {
	return [...]sim.Point{g.players[0].at, g.players[1].at, g.monsta.at}
}

// randomPlace draws evenly from the empty cells that suit, or if none does from
// all the empty cells. A maze has hundreds more cells than things to put in them.
func (g *Game) randomPlace(suits func(sim.Point) bool) sim.Point {
	places := make([]sim.Point, 0, maxCells)
	for _, choosy := range [...]bool{true, false} {
		for p := range g.board.cells() {
			if g.empty(p) && (!choosy || suits(p)) {
				places = append(places, p)
			}
		}
		if len(places) > 0 {
			break
		}
	}
	return places[g.rand.Below(int32(len(places)))]
}

// placeBeside returns the empty cell nearest to centre but outside a radius.
func (g *Game) placeBeside(centre sim.Point, radius int32) sim.Point {
	nearest := int32(maxSquares)
	for p := range g.board.cells() {
		if g.empty(p) && !g.board.within(p, centre, radius) {
			nearest = min(nearest, g.board.distance(p, centre))
		}
	}
	return g.randomPlace(func(p sim.Point) bool {
		return g.board.distance(p, centre) == nearest && !g.board.within(p, centre, radius)
	})
}

// scatter puts n of a thing on empty cells of a new maze.
func (g *Game) scatter(t Thing, n int32) {
	for n > 0 {
		if p := g.board.randomCell(&g.rand); g.empty(p) {
			g.board.put(p, t)
			n--
		}
	}
}
