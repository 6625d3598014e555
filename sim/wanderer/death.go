package wanderer

import "github.com/schloorp/schloorp/sim"

// Cause is what ended an attempt at a screen.
type Cause uint8

// The causes. The zero Cause is none.
const (
	ByBoulder Cause = iota + 1
	ByArrow
	ByLandmine
	ByBigMonster
	BySmallMonster
	ByBomb
	ByMoveLimit
	ByGivingUp
)

// String words the cause to follow a name, or "You".
func (c Cause) String() string {
	switch c {
	case ByBoulder:
		return "got flattened by a boulder"
	case ByArrow:
		return "got skewered by an arrow"
	case ByLandmine:
		return "trod on a landmine"
	case ByBigMonster:
		return "got eaten by the big monster"
	case BySmallMonster:
		return "got bitten by a small monster"
	case ByBomb:
		return "got blown up by a bomb"
	case ByMoveLimit:
		return "ran out of moves"
	case ByGivingUp:
		return "gave up"
	default:
		return ""
	}
}

// Death says who died, where and how.
type Death struct {
	Cause Cause
	// Who is the wanderer: 0 for the Player, 1 for the Partner.
	Who int
	At  sim.Point
}

// kill stops play. Whatever is moving still comes to rest, and of several deaths
// in one turn the first is told.
func (t *turn) kill(who int, at square, cause Cause) {
	if t.outcome == sim.Playing {
		t.outcome, t.death = sim.Lost, Death{Cause: cause, Who: who, At: at.point()}
		t.tell(Died, at, t.wanderers[who], int32(cause))
	}
}
