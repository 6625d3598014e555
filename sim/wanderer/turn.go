package wanderer

import "github.com/schloorp/schloorp/sim"

// What things are worth.
const (
	earthPoints    = 1
	capsulePoints  = 5
	diamondPoints  = 10
	teleportPoints = 20
	cagePoints     = 20
	monsterPoints  = 100
	exitPoints     = 250

	capsuleMoves = 250
)

// turn applies the rules to a board.
type turn struct {
	*board
	// journal is nil when nobody is looking: in an undo, or a bot's planning.
	journal *journal
}

// cost is what a wanderer's action sets going.
type cost uint8

const (
	// noTurn is walking into the partner.
	noTurn cost = iota
	// blocked and free use no move, but the monsters take their turn.
	blocked
	free
	oneMove
	// final leaves the monsters no turn.
	final
)

// play is one whole turn of a wanderer who is on a board still in play. It
// reports whether anything happened that could be undone.
func (t *turn) play(who int, in sim.Input) bool {
	t.tell(Turned, t.wanderers[who], t.wanderers[who], int32(who))
	switch t.act(who, in) {
	case noTurn:
		return false
	case blocked:
		if t.hunter == nowhere && !t.bounty && len(t.crawlers) == 0 {
			return false
		}
	case free:
	case oneMove:
		t.countMove(who)
	case final:
		return true
	}
	t.hunt()
	t.crawl()
	t.letGuestIn()
	return true
}

func (t *turn) act(who int, in sim.Input) cost {
	switch in {
	case Wait:
		return oneMove
	case GiveUp:
		t.kill(who, t.wanderers[who], ByGivingUp)
		return final
	default:
		return t.walk(who, stepTowards(sim.Direction(in-Up)))
	}
}

func (t *turn) walk(who int, step square) cost {
	from := t.wanderers[who]
	to := from + step
	if to == t.wanderers[1-who] {
		t.tell(Blocked, to, from, 0)
		return noTurn
	}
	result := blocked
	switch tile := t.cells[to]; tile {
	case Blank, Earth, Diamond, Capsule:
		t.collect(to)
		t.carry(who, to)
		t.wake(from, step)
		return oneMove
	case Boulder, Balloon, LeftArrow, RightArrow, Thingy:
		result = t.push(who, step)
	case Landmine, BigMonster, SmallMonster:
		t.kill(who, to, dangerOf(tile))
		return final
	case Exit:
		if t.diamonds >= t.needed {
			t.leave(who, step)
			return final
		}
	case Teleport:
		result = t.teleport(who, to)
	case Rock:
		if !to.onBoard() {
			t.tell(Blocked, to, from, 0)
			return oneMove
		}
	}
	if result == blocked || result == noTurn {
		t.tell(Blocked, to, from, 0)
	}
	return result
}

func dangerOf(tile byte) Cause {
	switch tile {
	case Landmine:
		return ByLandmine
	case BigMonster:
		return ByBigMonster
	case SmallMonster:
		return BySmallMonster
	case Boulder:
		return ByBoulder
	default:
		return ByArrow
	}
}

// carry moves a wanderer whatever its square shows: a monster that it has
// teleported onto takes its tile away on stepping off.
func (t *turn) carry(who int, to square) {
	from := t.wanderers[who]
	t.cells[from] = wandererTile(who)
	t.shift(from, to)
	t.wanderers[who] = to
}

func (t *turn) collect(at square) {
	switch t.cells[at] {
	case Earth:
		t.score += earthPoints
	case Diamond:
		t.score += diamondPoints
		t.diamonds++
	case Capsule:
		t.score += capsulePoints
		if t.movesLeft != unlimited {
			t.movesLeft += capsuleMoves
		}
	default:
		return
	}
	t.tell(Collected, at, at, int32(t.cells[at]))
}

func (t *turn) push(who int, step square) cost {
	from := t.wanderers[who]
	to, beyond := from+step, from+2*step
	tile, sideways := t.cells[to], step == left || step == right
	if tile != Thingy && sideways != (tile == Boulder || tile == Balloon) {
		return blocked
	}
	if t.cells[beyond] == BigMonster && tile != Balloon {
		t.endHunt(beyond)
		t.score += monsterPoints
	} else if t.cells[beyond] != Blank {
		return blocked
	}
	t.shift(to, beyond)
	t.carry(who, to)
	switch tile {
	case Boulder:
		t.probeEach(beyond+down, from-step, from, from+up, from+down)
	case Balloon:
		t.probeEach(beyond+up, from-step, from, from+down, from+up)
	case Thingy:
		t.wake(from, step)
	default:
		upper := min(from, to)
		t.probeEach(from, upper+left, upper+right, beyond+left, beyond+right)
	}
	return oneMove
}

func (t *turn) teleport(who int, pad square) cost {
	if t.arrival != nowhere && t.arrival == t.wanderers[1-who] {
		return noTurn
	}
	t.place(pad, Blank)
	if t.arrival == nowhere {
		return free
	}
	from := t.wanderers[who]
	t.score += teleportPoints
	t.tell(Teleported, t.arrival, pad, 0)
	t.carry(who, t.arrival)
	t.probeEach(pad, from, from+up+right, from+down+right, from+down+left, from+up+left)
	return free
}

func (t *turn) leave(who int, step square) {
	from := t.wanderers[who]
	t.score += exitPoints
	t.wanderers[who] = nowhere
	t.place(from, Blank)
	t.tell(Exited, from+step, from, int32(who))
	if t.party == duo && t.wanderers[1-who] != nowhere {
		t.wake(from, step)
		return
	}
	t.outcome = sim.Won
	t.tell(Solved, from+step, from, 0)
}

func (t *turn) countMove(who int) {
	if t.movesLeft == unlimited {
		return
	}
	if t.movesLeft--; t.movesLeft == 0 {
		t.kill(who, t.wanderers[who], ByMoveLimit)
	}
}

func (t *turn) letGuestIn() {
	if t.entry != nowhere && t.cells[t.entry] == Blank && t.entry != t.wanderers[0] && t.outcome == sim.Playing {
		t.wanderers[1], t.entry = t.entry, nowhere
		t.place(t.wanderers[1], Partner)
	}
}
