package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

type gait uint8

const (
	standing gait = iota
	held
	latched
	stepping
)

// orders is what a player has asked of a character.
type orders struct {
	gait gait
	way  sim.Direction
	// stepOwed is true from a press until its first step, so that a tap which
	// ends in mid-stride still counts.
	stepOwed bool
	// barred is true once a bump has been reported for this press.
	barred bool
	// pressed is the clock at the last press of a direction, or 0.
	pressed int32

	trigger, shotOwed bool
}

func (o *orders) halt() { o.gait, o.stepOwed = standing, false }

func (o *orders) letGo() { *o = orders{} }

// order takes an input of the given group that has a direction.
func (g *Game) order(c *Character, group sim.Input, d sim.Direction) {
	same := d == c.way
	repeat := same && c.pressed > 0 && g.clock-c.pressed < repeatTime
	if group == holdInputs && same && c.gait == held {
		return
	}
	c.pressed = g.clock + 1
	if group == latchInputs && (repeat || same && c.gait == latched) || c.State == Dead {
		return
	}
	if c.State == Below {
		if c.way = d; g.phase != Exploring || g.clock-c.since < climbTime {
			return
		}
		g.climb(c)
	}
	c.way, c.Facing, c.stepOwed, c.barred = d, d, true, false
	switch group {
	case holdInputs:
		c.gait = held
	case latchInputs:
		c.gait = latched
	case stepInputs:
		c.gait = stepping
	default:
		c.halt()
	}
}

func (g *Game) climb(c *Character) {
	c.State, c.since = Alive, g.clock
	g.crush(c.At, c)
	g.emit(Climbed, c.seat, c.At, 0)
}

// walk takes the next step that a character's orders call for.
func (g *Game) walk(c *Character) {
	fresh, exact := c.stepOwed, c.gait == stepping
	c.stepOwed = false
	if exact {
		c.halt()
	}
	if !fresh && (c.gait == standing || c.gait == held && g.clock-c.pressed < tapTime) {
		return
	}
	ahead := c.At.Step(c.way)
	t := g.board.At(ahead)
	if c.gait == latched && !fresh && (t == tile.Potion || t == tile.Transporter || t == tile.TrapDoor) {
		c.halt()
		g.emit(Halted, c.seat, ahead, int32(t))
		return
	}
	switch {
	case g.advance(c, c.way):
		if t == tile.Boulder && c.gait == latched {
			c.halt()
		}
	case t == tile.Wall || t == tile.Hands || t == tile.ReachingHands:
		if side, ok := g.wayRound(c); ok && !exact {
			g.advance(c, side)
		}
	case !c.barred && !g.occupied(c, ahead) && (t == tile.Door || t == tile.Boulder || t.IsGate() || t.IsSlide()):
		c.barred = true
		g.emit(Barred, c.seat, ahead, int32(t))
	}
}

// wayRound finds a sidestep for a character who is walking at a wall: onwards
// to an opening for which the turn came early, or round a corner one square off.
func (g *Game) wayRound(c *Character) (side sim.Direction, ok bool) {
	sides := [...]sim.Direction{c.way.Turn(1), c.way.Turn(-1)}
	for _, side := range sides {
		if c.From.Step(side) == c.At && g.openingWithin(c, side, earlyTurn) {
			return side, true
		}
	}
	for _, side := range sides {
		if g.openingWithin(c, side, 1) {
			return side, true
		}
	}
	return 0, false
}

// openingWithin reports whether c could go its way after a few harmless steps
// to one side.
func (g *Game) openingWithin(c *Character, side sim.Direction, steps int) bool {
	p := c.At
	for range steps {
		if !g.board.Open(p, side) || isTrigger(g.board.At(p.Step(side))) {
			return false
		}
		p = p.Step(side)
		if g.board.Open(p, c.way) || g.board.At(p.Step(c.way)) == tile.Door {
			return true
		}
	}
	return false
}

// isTrigger is true of tiles that nobody should be put on without asking.
func isTrigger(t tile.Tile) bool {
	return t == tile.Potion || t == tile.Transporter || t == tile.TrapDoor || t.IsChanger() || t.IsSlide()
}
