package monsta

import "github.com/schloorp/schloorp/sim"

// State is how things stand with a player.
type State uint8

// The states.
const (
	// Out is an empty seat, or a player who is waiting for the next maze.
	Out State = iota
	// Free is on the board.
	Free
	// Captive is inside the MONSTA.
	Captive
	// Blown is blown to bits.
	Blown
	// Stuck is caught while he had a captive, and held fast until that one is freed.
	Stuck
	// Hunting is the MONSTA of the Hunt, or a runner who has joined him.
	Hunting
	// Escaped is a runner who has reached the target.
	Escaped
)

type player struct {
	seated       bool
	state        State
	at           sim.Point
	clubs, bombs int32
	// rest counts down the ticks until the next move may be made.
	rest int32
	// waiting holds the presses that came too soon, oldest first, then Idle.
	waiting [MaxWaiting]sim.Input
}

func (p *player) write(w *sim.Writer) {
	w.Bool("seated", p.seated)
	w.Int("state", int64(p.state))
	w.Point("at", p.at)
	w.Int("clubs", int64(p.clubs))
	w.Int("bombs", int64(p.bombs))
	w.Int("rest", int64(p.rest))
	for _, in := range p.waiting {
		w.Int("waiting", int64(in))
	}
}

// pace takes this tick's input, and returns the press whose turn has come.
func (p *player) pace(in sim.Input) sim.Input {
	if in == sim.Resume {
		p.forgetPresses()
	}
	if !isPress(in) {
		in = sim.Idle
	}
	p.rest = max(p.rest-1, 0)
	due := sim.Idle
	if p.rest == 0 {
		if due = p.waiting[0]; due == sim.Idle {
			due, in = in, sim.Idle
		}
		if due != sim.Idle {
			p.rest = moveTicks
		}
		copy(p.waiting[:], p.waiting[1:])
		p.waiting[MaxWaiting-1] = sim.Idle
	}
	if n := p.countWaiting(); n < MaxWaiting {
		p.waiting[n] = in
	}
	return due
}

func (p *player) countWaiting() int {
	n := 0
	for n < MaxWaiting && p.waiting[n] != sim.Idle {
		n++
	}
	return n
}

// forgetPresses drops the presses that were meant for another place or time.
func (p *player) forgetPresses() { p.waiting = [MaxWaiting]sim.Input{} }

// safe reports whether p stands on the target, where nothing harms anyone.
func (g *Game) safe(p player) bool { return p.state == Free && g.board.thing(p.at) == Target }

func (g *Game) movePlayers(in inputs) {
	for seat := range sim.Seat(Seats) {
		p := &g.players[seat]
		if p.state == Out || g.phase != Running {
			continue
		}
		press := p.pace(in[seat])
		d, isMove := direction(press)
		switch {
		case p.state == Hunting && (isMove || press == DropBomb):
			g.hunt.parts[seat].heading = press
		case p.state == Captive && isMove:
			g.monsta.steer = press
		case p.state == Free && isMove:
			g.walk(seat, d)
		case p.state == Free && press == DropBomb:
			g.dropBomb(seat)
		case p.state == Free && press == GiveClub:
			g.give(seat, Club)
		case p.state == Free && press == GiveBomb:
			g.give(seat, Bomb)
		}
	}
}

// walk makes a two-square move. Only a wall matters on the square between, so
// it hops over the MONSTA.
func (g *Game) walk(seat sim.Seat, d sim.Direction) {
	p, b := &g.players[seat], &g.board
	between := b.step(p.at, d)
	if b.thing(between).solid() {
		g.bump(seat, between, d)
		return
	}
	to := b.step(between, d)
	for _, q := range [...]sim.Point{p.at, between, to} {
		b.tread(q, seat)
	}
	p.at = to
	g.monsta.raiseP(g.difficulty.tuning().stepP)
	g.land(seat)
}

// bump shows a wall with the corner at each end, so that it joins its neighbours.
func (g *Game) bump(seat sim.Seat, wall sim.Point, d sim.Direction) {
	b := &g.board
	for _, q := range [...]sim.Point{wall, b.step(wall, d.Turn(-1)), b.step(wall, d.Turn(1))} {
		if b.thing(q).solid() {
			b.mark(q, shown)
		}
	}
	g.emit(sim.Event{Kind: Bumped, Seat: seat, At: wall})
	if b.thing(wall) == Randomizer {
		g.randomize(seat)
	}
}

func (g *Game) randomize(seat sim.Seat) {
	p := &g.players[seat]
	from := p.at
	p.at = g.randomPlace(func(q sim.Point) bool { return g.board.distance(q, g.threat(q)) >= elbowRoom })
	p.forgetPresses()
	g.provoke()
	g.monsta.raiseP(g.difficulty.tuning().randomizedP)
	g.emit(sim.Event{Kind: Randomized, Seat: seat, From: from, At: p.at})
}

// land deals with whatever is on the square that a player has moved to.
func (g *Game) land(seat sim.Seat) {
	p := &g.players[seat]
	switch t := g.board.thing(p.at); t {
	case Club, Bomb:
		*p.pocket(t)++
		g.board.put(p.at, Floor)
		g.provoke()
		g.emit(sim.Event{Kind: PickedUp, Seat: seat, At: p.at, Value: int32(t)})
	case ArmedBomb:
		g.explode(p.at)
	case Target:
		p.forgetPresses() // Or a held key would carry the first to arrive off again.
	}
	if p.state == Free && p.at == g.monsta.at {
		g.meet()
	}
}
