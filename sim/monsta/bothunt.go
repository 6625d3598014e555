package monsta

import "github.com/schloorp/schloorp/sim"

// How the bot plays the Hunt. As a runner it is the classic bot, with another sense of
// danger. As a hunter it is given only what Game.heard leaves.

// hunted is danger for a runner. One who has a club walks on regardless.
func (b *bot) hunted(g *Game, p sim.Point) (danger int32) {
	if g.Player(b.seat).Clubs > 0 {
		return 0
	}
	for seat := range g.Who(Hunting).Each {
		part, steps := g.Part(seat), b.chart.distance(p, g.Player(seat).At)
		// The margin is the steps that he will still be short, by the next press.
		switch margin := steps - b.pace/g.hunt.stride(seat); {
		case int32(part.Dazed) > 2*b.pace, part.Heading == sim.Idle && steps > 0:
		case margin <= 0:
			danger += dread
		case margin <= sightRadius:
			danger += dread >> (2 * margin)
		}
	}
	return danger
}

// stalker is a hunter's memory: the place to look next, or 0,0.
type stalker struct{ goal sim.Point }

// stalk chooses a hunter's next press.
func (b *bot) stalk(seen *Game, inFlight []sim.Input) sim.Input {
	at, heading := seen.Player(b.seat).At, seen.Part(b.seat).Heading
	for _, in := range inFlight {
		if _, ok := direction(in); ok {
			heading = in
		}
	}
	s := &b.stalker
	if lead, ok := seen.Lead(at); ok {
		s.goal = lead
	}
	for s.goal == (sim.Point{}) || s.goal == at {
		s.goal = seen.board.randomCell(&b.rand)
	}
	if in := Towards(at, s.goal); in != heading {
		return in
	}
	b.sincePress = b.pace - moveTicks // No key was needed, so look again in a moment.
	return sim.Idle
}

// Lead returns the best clue for a hunter at p: the nearest runner in sight, or else a
// noise that is fresh and near.
func (g *Game) Lead(p sim.Point) (lead sim.Point, ok bool) {
	least := int32(maxSquares)
	weigh := func(at sim.Point, doubt int32) {
		if cost := doubt + p.Distance(at); cost < least {
			lead, least, ok = at, cost, true
		}
	}
	for seat := range g.Who(Free).Each {
		if at := g.Player(seat).At; at != (sim.Point{}) && g.InSight(at) {
			weigh(at, 0)
		}
	}
	for _, n := range g.Noises() {
		if n.Kind != Randomized && !g.InSight(n.At) {
			weigh(n.At, 2*sightRadius+int32(n.Age)/(second/6))
		}
	}
	return lead, ok
}

// Towards returns the move that closes the longer distance from one square to another.
func Towards(from, to sim.Point) sim.Input {
	d := to.Sub(from)
	switch across := max(d.X, -d.X) > max(d.Y, -d.Y); {
	case across && d.X > 0:
		return Right
	case across:
		return Left
	case d.Y > 0:
		return Down
	}
	return Up
}
