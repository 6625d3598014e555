package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// unlock opens the door at p, with every other square of the same door, if the
// team has its key.
func (g *Game) unlock(c *Character, p sim.Point) {
	lock := g.level.Lock(p)
	if g.keys&lock == 0 {
		return
	}
	g.keys &^= lock
	for i, cell := range g.board.Cells {
		if tile.Tile(cell) != tile.Door {
			continue
		}
		if at := g.board.Point(int32(i)); g.level.Lock(at) == lock {
			g.board.Set(at, tile.Floor)
			g.emit(DoorOpened, c.Seat, at, 0)
		}
	}
}

// turnGates works a changer. Whoever stands in a gate is unharmed, but can
// leave it only the new way.
func (g *Game) turnGates(by *Character, at sim.Point, changer tile.Tile) {
	for _, p := range g.level.Gates {
		if gate := g.board.At(p); gate.Changer() == changer {
			g.board.Set(p, gate.Turned())
		}
	}
	g.emit(GatesTurned, by.Seat, at, int32(changer))
}

// push rolls a boulder one square, and on to the end of any slide there. It
// flattens monsters, and presses a changer on which it comes to rest.
func (g *Game) push(c *Character, from sim.Point, d sim.Direction) {
	at := from
	// A ring of slides has no end, so no ride is longer than the board is large.
	for range g.board.Cells {
		next := at.Step(d)
		if !g.board.At(next).Bears(d) || g.holdsAnybody(next) || g.ogre.Covers(next) {
			break
		}
		at = next
		g.crush(at, c)
		if !g.board.At(at).IsSlide() {
			break
		}
		d = g.board.At(at).Flow()
	}
	if at == from {
		return
	}
	under := g.board.At(at)
	g.board.Set(from, g.level.Ground(from))
	g.board.Set(at, tile.Boulder)
	g.emitFrom(Pushed, c.Seat, at, from, 0)
	if under.IsChanger() {
		g.turnGates(c, at, under)
	}
}

// holdsAnybody reports whether a character is on p, or in a Pair will come back to it.
func (g *Game) holdsAnybody(p sim.Point) bool {
	for i := range g.chars {
		if c := &g.chars[i]; c.At == p && c.State != Away && !g.IsGhost(c) {
			return true
		}
	}
	return false
}

// carry lets a trap door, transporter or slide take a character who stands on
// it, and reports whether one did.
func (g *Game) carry(c *Character) bool {
	arriving := c.Arriving
	c.Arriving = false
	switch t := g.board.At(c.At); {
	case t == tile.TrapDoor && arriving:
		c.State, c.Since = Below, g.clock
		c.halt()
		g.emit(Descended, c.Seat, c.At, 0)
	case t == tile.Transporter && arriving:
		g.transport(c)
	case t.IsSlide() && g.board.Open(c.At, t.Flow()):
		g.crush(c.At.Step(t.Flow()), c)
		g.enter(c, t.Flow(), slideSpeed)
	default:
		return false
	}
	return true
}

func (g *Game) transport(c *Character) {
	from, to := c.At, g.level.Arrival(c.At)
	g.crush(to, c)
	c.At, c.From, c.Lag, c.Speed = to, to, sim.One, pushSpeed // A moment to see where one is.
	if c.gait == latched {
		c.halt()
	}
	g.look(to)
	g.emitFrom(Transported, c.Seat, to, from, 0)
}
