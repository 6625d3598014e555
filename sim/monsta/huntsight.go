package monsta

import "github.com/schloorp/schloorp/sim"

// This file is what views and bots can learn of the Hunt, besides what sight.go tells.

// Round is how a match of the Hunt stands.
type Round struct {
	// Number is 0 before the first. Of is how many there will be, if nobody comes or goes.
	Number, Of int
	// Him is the MONSTA.
	Him    sim.Seat
	Target sim.Point
	// Elapsed is the round's time so far, and Rest the time from its end to the next.
	Elapsed, Rest sim.Tick
}

// Part is how one seat is doing in the Hunt.
type Part struct {
	// Points are the match's, and Gained those of this round.
	Points, Gained int
	// Bumps are a runner's in this round, and Mishaps the times that a hunter was thrown.
	Bumps, Mishaps int
	// Heading is the move that a hunter is walking by, or Idle.
	Heading sim.Input
	// Dazed is the time until a hunter can walk and catch.
	Dazed sim.Tick
	// Tickle means that a runner is about to sneeze.
	Tickle bool
}

// Round returns how the Hunt stands.
func (g *Game) Round() Round {
	h := g.hunt
	r := Round{Number: int(h.round), Of: int(h.round), Him: h.him, Target: h.target, Elapsed: g.elapsed, Rest: sim.Tick(h.wait)}
	if g.phase != MatchOver {
		r.Of = int(g.rounds())
	}
	return r
}

// Part returns how a seat is doing in the Hunt.
func (g *Game) Part(seat sim.Seat) Part {
	const warning = 3 * second
	p := &g.hunt.parts[seat]
	part := Part{
		Points: int(g.hunt.points[seat]), Gained: int(p.gained), Bumps: int(p.bumps), Mishaps: int(p.mishaps),
		Dazed: sim.Tick(p.dazed), Tickle: p.still >= sneezeTicks-warning,
	}
	if _, walking := direction(p.heading); walking {
		part.Heading = p.heading
	}
	return part
}

// Contest implements sim.Contested. Only the Hunt is one.
func (g *Game) Contest() (c sim.Contest) {
	if g.hunt == nil {
		return c
	}
	// A spectator's machine may be a little ahead of ours, and into the next round already.
	imminent := g.phase == RoundOver && g.hunt.wait < second && g.Seated().Count() >= pair
	c = sim.Contest{Hidden: g.phase == Running || imminent, Escaped: int(g.hunt.escaped), Caught: int(g.hunt.caught)}
	best := int32(g.huntStatus().Score)
	for seat, points := range g.hunt.points {
		if points == best && best > 0 {
			c.Leaders = c.Leaders.With(sim.Seat(seat))
		}
	}
	return c
}

// InGlow reports whether a square is too near the Hunt's target for a hunter to linger.
func (g *Game) InGlow(p sim.Point) bool { return g.board.within(p, g.hunt.target, glowRadius) }

// InSight reports whether a square is very near to a hunter.
func (g *Game) InSight(p sim.Point) bool {
	for seat := range g.players {
		if q := &g.players[seat]; q.state == Hunting && g.board.within(p, q.at, sightRadius) {
			return true
		}
	}
	return false
}

// AsHeSees returns a round with all taken out that the hunters may not know. What is left
// is the outer wall, the target, the noises, their own side, and the walls and runners that
// are very near. Those walls are told by Revealed. A runner out of sight is Free, but at 0,0.
// The copy can't be played on.
func (g *Game) AsHeSees() *Game {
	c := g.heard()
	for y := range g.board.height {
		for x := range g.board.width {
			switch p := (sim.Point{X: x, Y: y}); {
			case !g.board.inside(p):
				*c.board.square(p) = byte(Wall) | shown
			case g.board.thing(p).solid() && g.InSight(p):
				*c.board.square(p) = byte(Wall)
			}
		}
	}
	return c
}

// heard is AsHeSees without the walls, which are nothing to a hunter.
func (g *Game) heard() *Game {
	c := &Game{rules: g.rules, phase: g.phase, elapsed: g.elapsed, board: board{shape: g.board.shape}, hunt: new(*g.hunt)}
	c.board.put(g.hunt.target, Target)
	for seat, p := range g.players {
		if p.state != Hunting {
			c.hunt.parts[seat] = part{noises: g.hunt.parts[seat].noises, gained: g.hunt.parts[seat].gained}
			if p = (player{seated: p.seated, state: p.state}); p.state == Free && g.InSight(g.players[seat].at) {
				p.at = g.players[seat].at
			}
		}
		c.players[seat] = p
	}
	return c
}
