package wanderer

// mover is a kind of tile that travels once the square ahead of it is probed.
type mover struct {
	tile byte
	step square
	// side is the way round a boulder that it tries first.
	side square
}

// movers are in the order in which a probe takes them.
var movers = [...]mover{
	{Boulder, down, left},
	{LeftArrow, left, up},
	{RightArrow, right, up},
	{Balloon, up, left},
}

// deadly movers kill wanderers and big monsters, and set off bombs.
func (m mover) deadly() bool { return m.tile != Balloon }

func (m mover) mayEnter(tile byte) bool {
	return tile == Blank ||
		tile == BigMonster && m.deadly() ||
		tile == Balloon && (m.tile == LeftArrow || m.tile == RightArrow)
}

// wake probes around a square that something has left by the given step.
func (t *turn) wake(at, step square) {
	behind, side := at-step, -mirrored(step)
	t.probe(at)
	t.probe(behind)
	t.probe(at + side)
	t.probe(at - side)
	t.probe(behind + side)
	t.probe(behind - side)
}

func (t *turn) probeEach(squares ...square) {
	for _, at := range squares {
		t.probe(at)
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
	if t.approached(at) && !t.takeMovers(at) {
		return
	}
	if t.cells[at] == Blank {
		t.shoveThingy(at)
	}
}

// approached spares most probes the work of takeMovers.
func (t *turn) approached(at square) bool {
	return t.cells[at+up] == Boulder || t.cells[at+right] == LeftArrow ||
		t.cells[at+left] == RightArrow || t.cells[at+down] == Balloon
}

// takeMovers returns false if a bomb cut the probe short.
//
// Every landing is settled before anything moves, even for a mover that is not
// there yet. Screens depend on that.
func (t *turn) takeMovers(at square) bool {
	var landings [len(movers)]square
	for i, m := range movers {
		landings[i] = t.landing(m, at)
	}
	for i, m := range movers {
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

// landing is where a mover heading for a square would end up, or nowhere.
func (t *turn) landing(m mover, at square) square {
	from := at - m.step
	switch tile := t.cells[at]; tile {
	case Slash, Backslash:
		side := mirrored(m.step)
		if tile == Slash {
			side = -side
		}
		if t.cells[from+side] == Blank {
			return at + side
		}
	case Boulder:
		for _, side := range [...]square{m.side, -m.side} {
			if t.cells[at+side] == Blank && t.cells[from+side] == Blank {
				return at + side
			}
		}
	default:
		return at
	}
	return nowhere
}

func (t *turn) travel(m mover, from, to square) {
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
