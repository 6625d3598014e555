package wanderer

import "github.com/schloorp/schloorp/sim"

// The events of a turn, in the order in which things happened. Seat is whose key
// it was. Applying Moved, Crawled and Placed to the tiles before the turn gives
// the tiles after it, unless there is a Skipped.
const (
	// Turned opens a turn of wanderer number Value, who stands At.
	Turned sim.EventKind = iota + 1
	// Moved is the tile Value leaving From blank and replacing whatever was At.
	Moved
	// Crawled is a small monster covering At, which may be just off the board.
	// What it left on From is told before, by a Placed. A step from blank to
	// blank that disturbs nothing is a plain Moved.
	Crawled
	// Placed is At becoming the tile Value.
	Placed
	// Blocked is the wanderer on From failing to get to At.
	Blocked
	// Collected is the Diamond, Earth or Capsule in Value being taken At.
	Collected
	// Teleported is the teleport on From sending a wanderer to At.
	Teleported
	// Destroyed is the BigMonster or Balloon in Value meeting its end At.
	Destroyed
	// Caged is a small monster turning the cage At into a diamond.
	Caged
	// Exploded is the bomb At going off. Each square that it clears is Placed.
	Exploded
	// Died is the wanderer on From dying At, of the Cause in Value.
	Died
	// Exited is wanderer number Value leaving From by the exit At.
	Exited
	// Solved is the screen being won.
	Solved
	// Skipped stands for the rest of a tick that had too many events to tell.
	// Only Died and the kinds after it are still told.
	Skipped
)

// The events between turns. After Undone and Started the board is drawn afresh.
const (
	// Undone is Seat taking back a turn of the seat in Value or, if Value is
	// negative, a restart.
	Undone sim.EventKind = iota + 32
	// Started is screen number Value being set out, for the first time or again.
	Started
	// Swapped is Seat changing to wanderer number Value, who stands At.
	Swapped
)

// maxEvents is several times what the biggest classic avalanche needs.
const maxEvents = 4096

// journal collects the events of one tick.
type journal struct {
	events []sim.Event
	seat   sim.Seat
}

func (j *journal) add(kind sim.EventKind, at, from square, value int32) {
	if n := len(j.events); n >= maxEvents && kind < Died {
		if j.events[n-1].Kind == Skipped {
			return
		}
		kind = Skipped
	}
	// Filling the event in where it lies is much faster than copying one there.
	j.events = append(j.events, sim.Event{})
	e := &j.events[len(j.events)-1]
	e.Kind, e.Seat, e.At, e.From, e.Value = kind, j.seat, at.point(), from.point(), value
}

func (t *turn) tell(kind sim.EventKind, at, from square, value int32) {
	if t.journal != nil {
		t.journal.add(kind, at, from, value)
	}
}

// shift and place are how rules change tiles, so that every change is told.
func (t *turn) shift(from, to square) {
	tile := t.cells[from]
	t.cells[from], t.cells[to] = Blank, tile
	t.tell(Moved, to, from, int32(tile))
}

func (t *turn) place(at square, tile byte) {
	t.cells[at] = tile
	t.tell(Placed, at, at, int32(tile))
}
