package monsta

import "github.com/schloorp/schloorp/sim"

// part is what a seat has, besides its player, in one round of the Hunt.
type part struct {
	// left is the state in which the player went from the seat, or Out.
	left State
	// A hunter walks on by heading, if that is a move, each time wait has run down.
	heading sim.Input
	wait    int32
	// dazed counts down the ticks for which a hunter can neither walk nor catch.
	dazed int32
	// glare rises while a hunter is by the target, and falls while they are not.
	glare int32
	// still counts the ticks since a runner came to stood, or last made a noise.
	still  int32
	stood  sim.Point
	noises [keptNoises]noise
	// These are for the round's summary. A hunter's throws are counted as mishaps.
	gained, bumps, mishaps int32
}

func (p *part) write(w *sim.Writer) {
	w.Int("left", int64(p.left))
	w.Int("heading", int64(p.heading))
	w.Int("wait", int64(p.wait))
	w.Int("dazed", int64(p.dazed))
	w.Int("glare", int64(p.glare))
	w.Int("still", int64(p.still))
	w.Point("stood", p.stood)
	for _, n := range p.noises {
		n.write(w)
	}
	w.Int("gained", int64(p.gained))
	w.Int("bumps", int64(p.bumps))
	w.Int("mishaps", int64(p.mishaps))
}

// stride returns the ticks from one step of a hunter's to the next.
func (h *hunt) stride(seat sim.Seat) int32 {
	if seat == h.him {
		return h.tuning().stride
	}
	return h.tuning().shuffle
}

func (g *Game) moveHunters() {
	for seat := range g.Who(Hunting).Each {
		part := &g.hunt.parts[seat]
		if part.dazed > 0 {
			part.dazed--
			continue
		}
		g.stepHunter(seat)
		if !g.InGlow(g.players[seat].at) {
			part.glare = max(part.glare-1, 0)
		} else if part.glare++; part.glare >= glareTicks {
			g.throwHunter(seat, sim.Event{Kind: Scorched, Seat: seat})
		}
	}
}

// stepHunter goes on the way last chosen, through all but the outer wall.
func (g *Game) stepHunter(seat sim.Seat) {
	h, p := g.hunt, &g.players[seat]
	part := &h.parts[seat]
	d, walking := direction(part.heading)
	to := p.at.Step(d)
	if part.wait = max(part.wait-1, 0); part.wait > 0 || !walking || !g.board.inside(to) {
		return
	}
	p.at, part.wait = to, h.stride(seat)
	if h.prowled.add(g.board.index(to)); g.board.thing(to) == ArmedBomb {
		g.explode(to)
	}
}

// farPlace picks a cell for a hunter, so far from the runners and well clear of the glow.
func (g *Game) farPlace(distance int32) sim.Point {
	runners := g.Who(Free)
	return g.randomPlace(func(q sim.Point) bool {
		_, away := g.nearest(runners, q)
		return away >= distance && g.board.distance(q, g.hunt.target) >= 2*glowRadius
	})
}

// throwHunter sends one far from the runners and the target, and completes the event.
func (g *Game) throwHunter(seat sim.Seat, e sim.Event) {
	p, part := &g.players[seat], &g.hunt.parts[seat]
	e.From, p.at = p.at, g.farPlace(elbowRoom)
	p.forgetPresses()
	part.heading, part.dazed, part.glare, part.mishaps = sim.Idle, dazeTicks, 0, part.mishaps+1
	e.At = p.at
	g.emit(e)
}

// meetHunters settles things between each hunter and the runners on their square.
func (g *Game) meetHunters() {
	for hunter := range g.Who(Hunting).Each {
		if g.hunt.parts[hunter].dazed > 0 {
			continue
		}
		switch seat, clubs, met := g.encounter(g.players[hunter].at); {
		case clubs:
			g.players[seat].clubs--
			g.throwHunter(hunter, sim.Event{Kind: Clubbed, Seat: seat, Value: int32(hunter)})
		case met:
			g.hunt.award(hunter, CatchPoints)
			g.hunt.parts[hunter].dazed = swallowTicks
			g.recruit(sim.Event{Kind: Caught, Seat: seat, Value: int32(hunter)}, hunter == g.hunt.him)
		}
	}
}

// recruit puts the runner of an event on his side, with empty hands.
func (g *Game) recruit(e sim.Event, byHim bool) {
	h, p := g.hunt, &g.players[e.Seat]
	*p = player{seated: true, state: Hunting, at: p.at}
	h.parts[e.Seat].dazed = dazeTicks
	if h.caught++; !byHim {
		h.award(h.him, SharePoints)
	}
	e.At = p.at
	g.emit(e)
}

// blastBothSides throws the hunters in a crater, and gives him the bits of the runners.
func (g *Game) blastBothSides(at sim.Point, radius int32) {
	for seat := range g.InMaze().Each {
		switch p := g.players[seat]; {
		case !g.board.within(p.at, at, radius):
		case p.state == Hunting:
			g.throwHunter(seat, sim.Event{Kind: Blasted, Seat: seat})
		case p.state == Free && !g.safe(p):
			g.recruit(sim.Event{Kind: BlownUp, Seat: seat}, false)
		}
	}
}
