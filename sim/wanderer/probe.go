package wanderer

// mover is a kind of tile that travels once the square ahead of it is probed.
type mover struct {
	tile byte
	step square
	// side is the way round a boulder that it tries first.
	side square
	// slope is the way that a Backslash sends it.
	slope square
}

// movers are in the order in which a probe takes them.
var movers = [...]mover{
	{Boulder, down, left, right},
	{LeftArrow, left, up, up},
	{RightArrow, right, up, down},
	{Balloon, up, left, left},
}

// deadly movers kill wanderers and big monsters, and set off bombs.
func (m *mover) deadly() bool { return m.tile != Balloon }

func (m *mover) mayEnter(tile byte) bool {
	return tile == Blank ||
		tile == BigMonster && m.deadly() ||
		tile == Balloon && (m.tile == LeftArrow || m.tile == RightArrow)
}

// wake probes around a square that something has left by the given step.
func (t *turn) wake(at, step square) {
	behind, side := at-step, -mirrored(step)
	t.probeEach(at, behind, at+side, at-side, behind+side, behind-side)
}

// quiet reports that a wake would find nothing to move, as most don't.
func (b *board) quiet(at, step square) bool {
	behind, side := at-step, mirrored(step)
	return !b.thingies &&
		!b.approached(at) && !b.approached(at+side) && !b.approached(at-side) &&
		!b.approached(behind) && !b.approached(behind+side) && !b.approached(behind-side)
}

func (t *turn) probeEach(squares ...square) {
	for _, at := range squares {
		if t.thingies || t.approached(at) {
			t.probe(at)
		}
	}
}

// probe moves whatever can travel into a square, and all that this sets off.
//
// It recurses once for each step of each mover. Movers only ever advance, so the
// depth is at most the squares of the board times its width: a few megabytes of
// stack on the worst screen.
func (t *turn) probe(at square) {
	switch t.cells[at] {
	case Blank, BigMonster, Balloon, Boulder, Slash, Backslash:
	case Thingy:
		t.probeAroundThingy(at)
		return
	default:
		return
	}
	if t.takeMovers(at) && t.thingies && t.cells[at] == Blank {
		t.shoveThingy(at)
	}
}

// approached reports whether any mover is next to a square and heading for it.
// Most probes can stop at that.
func (b *board) approached(at square) bool {
	around := (*[2*stride + 1]byte)(b.cells[at+up : at+down+1]) // One bounds check for four.
	return around[0] == Boulder || around[stride+right] == LeftArrow ||
		around[stride+left] == RightArrow || around[stride+down] == Balloon
}

// takeMovers returns false if a bomb cut the probe short.
//
// Every landing is settled before anything moves, even for a mover that is not
// there yet. Screens depend on that.
func (t *turn) takeMovers(at square) bool {
	landings := [len(movers)]square{at, at, at, at}
	if tile := t.cells[at]; tile == Boulder || tile == Slash || tile == Backslash {
		for i := range movers {
			landings[i] = t.landingBeside(&movers[i], at)
		}
	}
	for i := range movers {
		m := &movers[i]
		switch from, to := at-m.step, landings[i]; {
		case t.cells[from] != m.tile:
		case m.mayEnter(t.cells[to]):
			t.travel(m, from, to)
		case t.cells[to] == Bomb && m.deadly():
			t.detonate(from, to)
			return false
		}
	}
	return true
}

// landingBeside is where a mover would slide to off a boulder or a deflector, or
// nowhere.
func (b *board) landingBeside(m *mover, at square) square {
	from := at - m.step
	switch tile := b.cells[at]; {
	case tile == Backslash && b.cells[from+m.slope] == Blank:
		return at + m.slope
	case tile == Slash && b.cells[from-m.slope] == Blank:
		return at - m.slope
	case tile != Boulder:
		return nowhere
	case b.cells[at+m.side] == Blank && b.cells[from+m.side] == Blank:
		return at + m.side
	case b.cells[at-m.side] == Blank && b.cells[from-m.side] == Blank:
		return at - m.side
	default:
		return nowhere
	}
}

func (t *turn) travel(m *mover, from, to square) {
	switch t.cells[to] {
	case BigMonster:
		t.endHunt(to)
		t.bounty = true
	case Balloon:
		t.tell(Destroyed, to, to, Balloon)
	}
	t.shift(from, to)
	ahead := to + m.step
	if t.cells[ahead] == Bomb && m.deadly() {
		t.detonate(to, ahead)
	} else {
		t.probe(ahead)
	}
	t.wake(from, m.step)
	if tile := t.cells[ahead]; isWanderer(tile) && m.deadly() {
		t.kill(wandererOf(tile), ahead, dangerOf(m.tile))
	}
}
