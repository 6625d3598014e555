package monsta

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
)

// captivity is zero unless the MONSTA is carrying a player.
type captivity struct {
	// ticksLeft counts down to the end of the captive.
	ticksLeft int32
	// carried counts his steps since the captive's last turn to steer.
	carried int32
	// steer is the captive's latest move, which holds until the next.
	steer sim.Input
}

func (c captivity) write(w *sim.Writer) {
	w.Int("ticksLeft", int64(c.ticksLeft))
	w.Int("carried", int64(c.carried))
	w.Int("steer", int64(c.steer))
}

func (g *Game) captive() (sim.Seat, bool) {
	held := g.Who(Captive)
	return held.First(), held != 0
}

// catch SCHLOORPs a player, or if he is full leaves them stuck where they stand. The
// game goes on if anybody is left to free them.
func (g *Game) catch(seat sim.Seat) {
	p := &g.players[seat]
	if _, full := g.captive(); full && g.Who(Free).Count() > 1 {
		p.state = Stuck
	} else {
		p.state = Captive
	}
	p.forgetPresses()
	g.emit(sim.Event{Kind: Caught, Seat: seat, At: p.at})
	if g.Who(Free) == 0 {
		g.end(Schloorped)
		return
	}
	m := &g.monsta
	if p.state == Captive {
		m.captivity = captivity{ticksLeft: captivityTicks}
	}
	m.steps, m.wait = 0, max(m.wait, swallowTicks)
	g.provideClub()
}

// provideClub puts one near a free player, if there is none to be had.
func (g *Game) provideClub() {
	free := g.Who(Free)
	for seat := range free.Each {
		if g.players[seat].clubs > 0 {
			return
		}
	}
	if g.board.count(Club) == 0 {
		order, moves := g.board.walk(g.players[free.First()].at)
		g.board.put(g.randomPlace(func(q sim.Point) bool {
			return moves[g.board.cell(q)] <= rescueMoves && slices.Contains(order, q)
		}), Club)
	}
}

// steeredStep counts a step, and returns where it goes if the captive decides.
func (g *Game) steeredStep() (sim.Point, bool) {
	m := &g.monsta
	if _, ok := g.captive(); !ok {
		return m.at, false
	}
	m.carried = (m.carried + 1) % steerEvery
	d, steering := direction(m.steer)
	to := g.board.step(m.at, d)
	return to, m.carried == 0 && steering && g.board.inside(to)
}

// release lets the captive out at a place, and all who are stuck go where they stand.
func (g *Game) release(captive sim.Seat, at sim.Point) {
	g.players[captive].at = at
	g.monsta.captivity = captivity{}
	for seat := range g.Who(Stuck).With(captive).Each {
		p := &g.players[seat]
		p.state = Free
		p.forgetPresses()
		g.emit(sim.Event{Kind: Freed, Seat: seat, At: p.at})
	}
}

func (g *Game) digest() {
	if _, ok := g.captive(); ok && g.phase == Running {
		if g.monsta.ticksLeft--; g.monsta.ticksLeft <= 0 {
			g.end(Digested)
		}
	}
}
