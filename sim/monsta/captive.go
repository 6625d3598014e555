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
	for seat := range sim.Seat(Seats) {
		if g.players[seat].state == Captive {
			return seat, true
		}
	}
	return 0, false
}

// catch SCHLOORPs a player. The game goes on if a partner is left to free them.
func (g *Game) catch(seat sim.Seat) {
	p, partner := &g.players[seat], g.players[Other(seat)]
	p.state = Captive
	p.forgetPresses()
	g.emit(sim.Event{Kind: Caught, Seat: seat, At: p.at})
	if partner.state != Free {
		g.end(Schloorped)
		return
	}
	m := &g.monsta
	m.captivity = captivity{ticksLeft: captivityTicks}
	m.steps, m.wait = 0, max(m.wait, swallowTicks)
	if partner.clubs == 0 && g.board.count(Club) == 0 {
		order, moves := g.board.walk(partner.at)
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

func (g *Game) release(seat sim.Seat, at sim.Point) {
	p := &g.players[seat]
	p.state, p.at = Free, at
	p.forgetPresses()
	g.monsta.captivity = captivity{}
	g.emit(sim.Event{Kind: Freed, Seat: seat, At: at})
}

func (g *Game) digest() {
	if _, ok := g.captive(); ok && g.phase == Running {
		if g.monsta.ticksLeft--; g.monsta.ticksLeft <= 0 {
			g.end(Digested)
		}
	}
}
