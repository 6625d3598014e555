package monsta

import "github.com/schloorp/schloorp/sim"

func (g *Game) dropBomb(seat sim.Seat) {
	p := &g.players[seat]
	e := sim.Event{Kind: Dropped, Seat: seat, At: p.at}
	switch {
	case p.bombs == 0:
		e.Kind = NoBomb
	case g.board.thing(p.at) != Floor:
		e.Kind = NoRoom
	default:
		p.bombs--
		g.board.put(p.at, DroppedBomb)
	}
	g.emit(e)
}

// armBombs arms the dropped bombs where somebody stood and nobody stands now.
func (g *Game) armBombs(stood [Seats + 1]sim.Point) {
	for _, at := range stood {
		if g.board.thing(at) == DroppedBomb && !g.standsOn(at) {
			g.board.put(at, ArmedBomb)
		}
	}
}

func (g *Game) standsOn(at sim.Point) bool {
	for _, p := range &g.players {
		if (p.state == Free || p.state == Stuck) && p.at == at {
			return true
		}
	}
	return g.monsta.at == at
}

func (g *Game) explode(at sim.Point) {
	radius := 1 + g.rand.Below(maxRadius)
	g.board.blast(at, radius)
	g.emit(sim.Event{Kind: Exploded, At: at, Value: radius})
	if g.hunt != nil {
		g.blastBothSides(at, radius)
		return
	}

	for seat := range g.players {
		if p := &g.players[seat]; p.state == Free && !g.safe(*p) && g.board.within(p.at, at, radius) {
			p.state = Blown
			g.end(BlownToBits)
		}
	}
	m := &g.monsta
	if !g.board.within(m.at, at, radius) || g.board.thing(m.at) == Target {
		return
	}
	if seat, ok := g.captive(); ok {
		g.release(seat, g.placeBeside(at, radius))
	}
	g.throwMonsta()
	m.angry, m.cap = true, min(m.cap+angerSteps, highestCap)
	m.raiseP(g.difficulty.tuning().angerP)
}

// blast takes away the bomb at centre and the inner walls about it. Whatever
// else lies on the floor stays.
func (b *board) blast(centre sim.Point, radius int32) {
	b.put(centre, Floor)
	for y := range b.height {
		for x := range b.width {
			p := sim.Point{X: x, Y: y}
			if !b.inside(p) || !b.within(p, centre, radius) {
				continue
			}
			if b.thing(p).solid() {
				*b.square(p) = byte(Floor)
			}
			b.mark(p, cratered)
		}
	}
}
