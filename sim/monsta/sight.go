package monsta

import "github.com/schloorp/schloorp/sim"

// This file is all that a view can learn of a game.

// Square is one square as the players know it.
type Square struct {
	// Thing is Floor for a wall that has not been found, until the maze ends.
	Thing Thing
	// Found is a wall that was showing before the maze ended.
	Found bool
	// Crater is ground that a blast has cleared.
	Crater bool
	// Walked says who has passed this way.
	Walked sim.SeatSet
	// Prowled is where a hunter has been. It shows only with the hidden walls.
	Prowled bool
}

// Player is one seat as the players know it.
type Player struct {
	// Seated and Out together mean a player who is waiting for the next maze.
	Seated       bool
	State        State
	At           sim.Point
	Clubs, Bombs int
	// Waiting counts the presses whose turn has not come, up to MaxWaiting.
	Waiting int
}

// Monsta is the MONSTA as the players know him.
type Monsta struct {
	At sim.Point
	// Provoked means that he may take several steps in a move, each further one
	// with a chance of Percent: the P of the status line.
	Provoked bool
	Percent  int
	// Angry means that he has been in a blast.
	Angry bool
	// Captivity is the time left to free a captive, and Steer is the captive's
	// latest move or Idle.
	Captivity sim.Tick
	Steer     sim.Input
}

// Stock counts what is still to be found on the board.
type Stock struct{ Randomizers, Clubs, Bombs int }

// Phase returns how far this maze has got.
func (g *Game) Phase() Phase { return g.phase }

// Size returns the board's width and height in squares.
func (g *Game) Size() sim.Point { return sim.Point{X: g.board.width, Y: g.board.height} }

// Wraps is true in MONSTB.
func (g *Game) Wraps() bool { return g.board.wraps }

// InBlast reports whether a blast of that radius at centre reaches p.
func (g *Game) InBlast(p, centre sim.Point, radius int32) bool {
	return g.board.within(p, centre, radius)
}

// Square returns what is known of p. Beyond the edge of the board that is the
// other side if it wraps, and otherwise nothing.
func (g *Game) Square(p sim.Point) Square { return g.look(p, g.phase.Ended()) }

// Revealed is Square with no wall hidden, for those who only watch.
func (g *Game) Revealed(p sim.Point) Square { return g.look(p, true) }

func (g *Game) look(p sim.Point, revealed bool) Square {
	b := &g.board
	if p = b.wrap(p); p.X < 0 || p.Y < 0 || p.X >= b.width || p.Y >= b.height {
		return Square{}
	}
	s := *b.square(p)
	if !revealed {
		s = visible(s)
	}
	return Square{
		Thing:  Thing(s & thingBits),
		Found:  s&shown != 0,
		Crater: s&cratered != 0,
		Walked: b.trodden(p),

		Prowled: revealed && g.hunt != nil && g.hunt.prowled.has(b.index(p)),
	}
}

// visible returns a square without any wall that has yet to be found.
func visible(s byte) byte {
	if s&shown == 0 && Thing(s&thingBits).solid() {
		return byte(Floor)
	}
	return s
}

// Player returns what is known of a seat.
func (g *Game) Player(seat sim.Seat) Player {
	p := &g.players[seat]
	return Player{
		Seated: p.seated, State: p.state, At: p.at,
		Clubs: int(p.clubs), Bombs: int(p.bombs), Waiting: p.countWaiting(),
	}
}

// Monsta returns what is known of the MONSTA.
func (g *Game) Monsta() Monsta {
	m := &g.monsta
	return Monsta{
		At: m.at, Provoked: m.provoked, Percent: int((m.p * 100).Round()), Angry: m.angry,
		Captivity: sim.Tick(m.ticksLeft), Steer: m.steer,
	}
}

// Stock returns the randomizers not yet shown, and the clubs and bombs that can
// still be picked up.
func (g *Game) Stock() Stock {
	b := &g.board
	return Stock{Randomizers: b.count(Randomizer), Clubs: b.count(Club), Bombs: b.count(Bomb)}
}

// MovesShort returns, once the maze has ended, how far from the target a player
// was by the shortest way. It is 0 if there is no telling.
func (g *Game) MovesShort(seat sim.Seat) int {
	if !g.phase.Ended() {
		return 0
	}
	at := g.players[seat].at
	order, moves := g.board.walk(sim.Point{X: at.X | 1, Y: at.Y | 1})
	for _, p := range order {
		if g.board.thing(p) == Target {
			return int(moves[g.board.cell(p)])
		}
	}
	return 0
}
