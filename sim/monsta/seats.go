package monsta

import "github.com/schloorp/schloorp/sim"

// Seats is how many can be in a maze.
const Seats = 2

// Other returns the partner's seat.
func Other(seat sim.Seat) sim.Seat { return 1 - seat }

// inputs are a tick's, from the seats that this game has.
type inputs [Seats]sim.Input

// seat follows who is playing; at least one seat is taken. Until the clock has
// started, whoever is seated is on the board. After that a newcomer drops in,
// or in version 1 waits for the next maze.
func (g *Game) seat(in inputs) {
	for seat := range g.players {
		g.players[seat].seated = in[seat] != sim.Absent
	}
	for seat := range sim.Seat(Seats) {
		p := &g.players[seat]
		switch {
		case g.elapsed == 0 && p.seated:
			p.state = Free
		case g.elapsed == 0:
			p.state = Out
		case !p.seated && p.state != Out && g.phase == Running:
			g.leave(seat)
		}
	}
	for seat := range sim.Seat(Seats) {
		if p := &g.players[seat]; g.rules.dropsIn && p.seated && p.state == Out && g.phase == Running {
			g.dropIn(seat)
		}
	}
}

// dropIn puts a newcomer one move from the partner, on the side away from the
// MONSTA, or if there is no room then on the partner's square. He stops to stare,
// but only once a maze, or coming and going would hold him still.
func (g *Game) dropIn(seat sim.Seat) {
	b, m, partner := &g.board, &g.monsta, g.players[Other(seat)].at
	p := &g.players[seat]
	*p = player{seated: true, state: Free, at: partner}
	at, farthest := partner, int32(0)
	for d := range sim.Directions {
		between := b.step(partner, d)
		if b.thing(between).solid() {
			continue
		}
		if to := b.step(between, d); g.empty(to) && b.distance(to, m.at) > farthest {
			at, farthest = to, b.distance(to, m.at)
		}
	}
	p.at = at
	if !m.stared {
		m.steps, m.wait, m.stared = 0, max(m.wait, stareTicks), true
	}
	g.emit(sim.Event{Kind: DroppedIn, Seat: seat, At: at})
}

// leave takes a player off the board, and sees that the one who stays can win.
func (g *Game) leave(seat sim.Seat) {
	leaver, stayer := &g.players[seat], &g.players[Other(seat)]
	was := *leaver
	*leaver = player{at: was.at}
	switch {
	case stayer.state == Out:
		*stayer = player{seated: true, state: Free, at: was.at, clubs: was.clubs, bombs: was.bombs}
	case stayer.state == Captive:
		g.release(Other(seat), g.placeBeside(g.monsta.at, 0))
		g.throwMonsta()
	case was.state == Captive:
		g.monsta.captivity = captivity{}
	}
}
