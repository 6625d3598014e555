package monsta

import "github.com/schloorp/schloorp/sim"

type monsta struct {
	at sim.Point
	// wait counts down the ticks to his next move, and steps is what is left of
	// this one.
	wait, steps int32
	// Once he is provoked, p is the chance of each further step in a move, up to
	// cap steps.
	provoked bool
	p        sim.Fixed
	cap      int32
	angry    bool
	// stared means that he has stopped for a newcomer.
	stared bool
	captivity
}

func (m *monsta) write(w *sim.Writer) {
	w.Point("at", m.at)
	w.Int("wait", int64(m.wait))
	w.Int("steps", int64(m.steps))
	w.Bool("provoked", m.provoked)
	w.Int("p", int64(m.p))
	w.Int("cap", int64(m.cap))
	w.Bool("angry", m.angry)
	m.captivity.write(w)
}

func (m *monsta) raiseP(by sim.Fixed) { m.p = min(m.p+by, highestP) }

func (g *Game) provoke() {
	if !g.monsta.provoked {
		g.monsta.provoked = true
		g.emit(sim.Event{Kind: Provoked, At: g.monsta.at})
	}
}

// period is the ticks from one move of his to the next. A crowd has more clubs in hand
// and more rescuers, so his pace depends on how many are in the maze.
func (g *Game) period() int32 {
	if extra := g.InMaze().Count() - pair; extra > 0 {
		return crowdPeriods[g.difficulty][extra-1]
	}
	return g.difficulty.tuning().period
}

func (g *Game) moveMonsta() {
	m := &g.monsta
	if g.phase != Running {
		return
	}
	if m.wait--; m.wait <= 0 {
		m.wait, m.steps = g.period(), 1
		for m.provoked && m.steps < m.cap && g.rand.Chance(m.p) {
			m.steps++
		}
	}
	if m.steps > 0 && m.wait%strideTicks == 0 {
		m.steps--
		g.stepMonsta()
	}
}

func (g *Game) stepMonsta() {
	m := &g.monsta
	to, steered := g.steeredStep()
	if !steered {
		to = g.stepTowards(g.quarry())
	}
	m.at = to
	if seat, ok := g.captive(); ok {
		g.players[seat].at = to
	}
	if g.board.thing(to) == ArmedBomb {
		g.explode(to)
		return
	}
	g.meet()
}

// quarry returns where the nearer free player is. One who is safe on the target
// comes second, or they could keep him there while the partner strolled home.
func (g *Game) quarry() sim.Point {
	best, least := g.monsta.at, int32(2*maxSquares)
	for _, p := range g.players {
		if p.state != Free {
			continue
		}
		d := g.board.distance(g.monsta.at, p.at)
		if g.safe(p) {
			d += maxSquares
		}
		if d < least || d == least && p.at != best && g.rand.Below(2) == 0 {
			best, least = p.at, d
		}
	}
	return best
}

// stepTowards picks among the steps that bring him closer: first one that is not
// into a wall, then along the longer axis, then by chance.
func (g *Game) stepTowards(quarry sim.Point) sim.Point {
	b, from := &g.board, g.monsta.at
	across, down := b.gap(from, quarry)
	best, bestMerit, ties := from, int32(0), int32(0)
	for d := range sim.Directions {
		to := b.step(from, d)
		if b.distance(to, quarry) >= across+down {
			continue
		}
		merit := across
		if to.X == from.X {
			merit = down
		}
		if !b.thing(to).solid() {
			merit += maxSquares
		}
		if merit > bestMerit {
			bestMerit, ties = merit, 0
		}
		if merit == bestMerit {
			if ties++; g.rand.Below(ties) == 0 {
				best = to
			}
		}
	}
	return best
}

// meet settles things between the MONSTA and the players on his square.
func (g *Game) meet() {
	switch seat, clubs, met := g.encounter(g.monsta.at); {
	case clubs:
		g.club(seat)
	case met:
		g.catch(seat)
	}
}

// encounter returns which of the players on a square has to do with him there. A club
// in anybody's hand saves them all; otherwise it is one of them by chance.
func (g *Game) encounter(at sim.Point) (seat sim.Seat, clubs, met bool) {
	here := make([]sim.Seat, 0, Seats)
	for seat := range sim.Seat(Seats) {
		p := &g.players[seat]
		if p.state != Free || p.at != at || g.safe(*p) {
			continue
		}
		if p.clubs > 0 {
			return seat, true, true
		}
		here = append(here, seat)
	}
	if len(here) == 0 {
		return 0, false, false
	}
	return here[g.rand.Below(int32(len(here)))], false, true
}

func (g *Game) club(seat sim.Seat) {
	p := &g.players[seat]
	p.clubs--
	g.throwMonsta()
	g.emit(sim.Event{Kind: Clubbed, Seat: seat, From: p.at, At: g.monsta.at})
	if captive, ok := g.captive(); ok {
		g.release(captive, p.at)
	}
}

// throwMonsta sends him to a random place, and ends his move.
func (g *Game) throwMonsta() {
	g.monsta.steps = 0
	g.monsta.at = g.randomPlace(func(q sim.Point) bool {
		for _, p := range g.players {
			if p.state != Out && g.board.distance(q, p.at) < elbowRoom {
				return false
			}
		}
		return true
	})
}
