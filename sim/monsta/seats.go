package monsta

import "github.com/schloorp/schloorp/sim"

// Seats is the most that can be in a maze. Before version 3 it is a pair.
const (
	Seats = 4
	pair  = 2
)

// inputs are a tick's, with Idle for a seat that is empty.
type inputs [Seats]sim.Input

// Who returns the players who are in a state.
func (g *Game) Who(s State) (seats sim.SeatSet) {
	for seat := range sim.Seat(Seats) {
		if g.players[seat].state == s {
			seats = seats.With(seat)
		}
	}
	return seats
}

// InMaze returns the players who have a part in this maze.
func (g *Game) InMaze() sim.SeatSet { return (1<<Seats - 1) &^ g.Who(Out) }

// Seated returns the seats that are taken.
func (g *Game) Seated() (seats sim.SeatSet) {
	for seat := range sim.Seat(Seats) {
		if g.players[seat].seated {
			seats = seats.With(seat)
		}
	}
	return seats
}

// seat follows who is playing; at least one seat is taken. Until the clock has
// started, whoever is seated is on the board. After that a newcomer drops in,
// or in version 1 waits for the next maze.
func (g *Game) seat() {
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

// dropIn puts a newcomer one move from a free player, on the side away from the
// MONSTA, or if there is no room then on that player's square. He stops to stare,
// but only once a maze, or coming and going would hold him still.
func (g *Game) dropIn(seat sim.Seat) {
	b, m, partner := &g.board, &g.monsta, g.meetingPlace()
	p := &g.players[seat]
	*p = player{seated: true, state: Free, at: partner}
	at, farthest := partner, int32(0)
	for d := range sim.Directions {
		between := b.step(partner, d)
		if b.thing(between).solid() {
			continue
		}
		if to := b.step(between, d); g.empty(to) && b.distance(to, g.threat(to)) > farthest {
			at, farthest = to, b.distance(to, g.threat(to))
		}
	}
	p.at = at
	if !m.stared {
		m.steps, m.wait, m.stared = 0, max(m.wait, stareTicks), true
	}
	g.emit(sim.Event{Kind: DroppedIn, Seat: seat, At: at})
}

// meetingPlace is where a free player stands: if it can be, one who has yet to reach the target.
func (g *Game) meetingPlace() (at sim.Point) {
	for seat := range g.Who(Free).Each {
		if at = g.players[seat].at; !g.safe(g.players[seat]) {
			break
		}
	}
	return at
}

// leave takes a player off the board, and sees that those who stay can win.
func (g *Game) leave(seat sim.Seat) {
	was := g.players[seat]
	g.players[seat] = player{at: was.at}
	if was.state == Captive {
		g.replaceCaptive()
	}
	if captive, ok := g.captive(); ok && g.Who(Free) == 0 {
		g.release(captive, g.placeBeside(g.monsta.at, 0))
		g.throwMonsta()
	} else if ok {
		g.provideClub()
	} else if g.InMaze() == 0 {
		g.players[g.Seated().First()] = player{seated: true, state: Free, at: was.at, clubs: was.clubs, bombs: was.bombs}
	}
}

// replaceCaptive has him swallow somebody who is stuck, with no more time on the clock.
func (g *Game) replaceCaptive() {
	m, stuck := &g.monsta, g.Who(Stuck)
	if stuck == 0 {
		m.captivity = captivity{}
		return
	}
	next := &g.players[stuck.First()]
	next.state, next.at, m.steer = Captive, m.at, sim.Idle
}
