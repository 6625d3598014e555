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
	Way  sim.Direction
	// aslant is true while a second key is held, for direction also.
	aslant      bool
	also        sim.Direction
	keepsFacing bool
	// StepOwed is true from a press until its first step, so that a tap which
	// ends in mid-stride still counts.
	StepOwed bool
	// barred is true once a bump has been reported for this press.
	barred bool
	// pressed is the clock at the last press of a direction, or 0.
	pressed int32

	trigger, ShotOwed bool
}

// Latched reports whether the character walks on with no key held.
func (o *orders) Latched() bool { return o.gait == latched }

func (o *orders) halt() { o.gait, o.StepOwed = standing, false }

func (o *orders) letGo() { *o = orders{} }

// order takes an input of the given group that has a direction.
func (g *Game) order(c *Character, group sim.Input, d sim.Direction) {
	same := d == c.Way
	repeat := same && c.pressed > 0 && g.clock-c.pressed < repeatTime
	if group == holdInputs && c.gait == held && (same || c.aslant && d == c.also) {
		if c.aslant { // One of two keys has been let go.
			c.Way, c.aslant = d, false
			c.face(d)
		}
		return
	}
	c.pressed = g.clock + 1
	if group == latchInputs && (repeat || same && c.gait == latched) || c.State == Dead && !g.IsGhost(c) || c.State == Away {
		return
	}
	if c.State == Below {
		if c.Way = d; g.phase != Exploring || g.clock-c.Since < climbTime {
			return
		}
		g.climb(c)
	}
	c.Way, c.aslant, c.StepOwed, c.barred = d, false, true, false
	c.Rejoining = 0
	c.face(d)
	switch group {
	case holdInputs:
		c.gait = held
	case latchInputs:
		c.gait = latched
	case stepInputs:
		c.gait = stepping
	default:
		c.Facing = d
		c.halt()
	}
}

// orderBoth takes two held directions at right angles.
func (g *Game) orderBoth(c *Character, d, also sim.Direction) {
	if g.order(c, holdInputs, d); c.State == Alive {
		c.aslant, c.also = true, also
	}
}

// face turns a walker, unless it is keeping its facing.
func (c *Character) face(d sim.Direction) {
	if !c.keepsFacing {
		c.Facing = d
	}
}

func (g *Game) climb(c *Character) {
	c.State, c.Since = Alive, g.clock
	g.crush(c.At, c)
	g.emit(Climbed, c.Seat, c.At, 0)
}

// walk takes the next step that a character's orders call for.
func (g *Game) walk(c *Character) {
	fresh, exact := c.StepOwed, c.gait == stepping
	c.StepOwed = false
	if exact {
		c.halt()
	}
	if !fresh && (c.gait == standing || c.gait == held && g.clock-c.pressed < tapTime) {
		return
	}
	if c.aslant && g.walkAslant(c) {
		return
	}
	ahead := c.At.Step(c.Way)
	t := g.board.At(ahead)
	if c.gait == latched && !fresh && (t == tile.Potion || t == tile.Transporter || t == tile.TrapDoor) {
		c.halt()
		g.emit(Halted, c.Seat, ahead, int32(t))
		return
	}
	switch {
	case g.advance(c, c.Way):
		if t == tile.Boulder && c.gait == latched {
			c.halt()
		}
	case t == tile.Wall || t == tile.Hands || t == tile.ReachingHands:
		if side, ok := g.wayRound(c); ok && !exact {
			g.advance(c, side)
		}
	case !c.barred && !g.Occupied(c, ahead) && (t == tile.Door || t == tile.Portcullis || t == tile.Boulder || t.IsGate() || t.IsSlide()):
		c.barred = true
		g.emit(Barred, c.Seat, ahead, int32(t))
	}
}

// walkAslant takes a diagonal step, or else a straight one in either of the two
// directions. It tries first the one that it did not just take, so that a walk
// along a wall turns in at an opening.
func (g *Game) walkAslant(c *Character) bool {
	ways := [...]sim.Direction{c.Way, c.also}
	if c.From.Step(c.Way) == c.At {
		ways[0], ways[1] = ways[1], ways[0]
	}
	from, corner := c.At, c.At.Step(c.Way).Step(c.also)
	for _, d := range ways {
		if by := from.Step(d); !g.board.At(from).IsGate() && g.isBare(c, by) && g.isBare(c, corner) {
			c.At = by
			c.face(c.Way)
			g.enterFrom(c, from, Towards(by, corner), g.pace(c)*aslantShare/1000)
			c.From = from
			return true
		}
	}
	for _, d := range ways {
		if g.board.At(from.Step(d)) != tile.Boulder && g.advance(c, d) {
			c.face(d)
			return true
		}
	}
	return false
}

// isBare reports whether c could cut across square p to no effect.
func (g *Game) isBare(c *Character, p sim.Point) bool {
	return g.board.At(p) == tile.Floor && !g.Occupied(c, p)
}

// wayRound finds a sidestep for a character who is walking at a wall: onwards
// to an opening for which the turn came early, or round a corner one square off.
func (g *Game) wayRound(c *Character) (side sim.Direction, ok bool) {
	sides := [...]sim.Direction{c.Way.Turn(1), c.Way.Turn(-1)}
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
		if !g.board.Open(p, side) || g.board.At(p.Step(side)).IsTrigger() {
			return false
		}
		p = p.Step(side)
		if g.board.Open(p, c.Way) || g.board.At(p.Step(c.Way)) == tile.Door {
			return true
		}
	}
	return false
}
