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

// positions lists where the players and the MONSTA are. One of the first two who is out
// keeps their last place. The others have none, so that they never touch a game of two.
func (g *Game) positions() (all [Seats + 1]sim.Point) {
	for seat := range g.players {
		if p := &g.players[seat]; seat < pair || p.state != Out {
			all[seat] = p.at
		}
	}
	all[Seats] = g.monsta.at
	return all
}

// nearest returns whichever of some seats is closest to p, and how far off. With no
// seats, that is farther than any board is wide.
func (g *Game) nearest(seats sim.SeatSet, p sim.Point) (best sim.Seat, least int32) {
	least = maxSquares
	for seat := range seats.Each {
		if d := g.board.distance(p, g.players[seat].at); d < least {
			best, least = seat, d
		}
	}
	return best, least
}

// threat returns where the MONSTA is, or in the Hunt the hunter nearest to p.
func (g *Game) threat(p sim.Point) sim.Point {
	if g.hunt == nil {
		return g.monsta.at
	}
	seat, _ := g.nearest(g.Who(Hunting), p)
	return g.players[seat].at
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
