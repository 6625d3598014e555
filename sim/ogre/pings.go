package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// Call is what a ping says.
type Call uint8

// The calls.
const (
	// Here marks where the caller stands.
	Here Call = iota + 1
	Help
	// Press marks a changer.
	Press
	// Look marks any other thing.
	Look
)

// Mark is what a character has pinged.
type Mark struct {
	Call Call
	At   sim.Point
	// made is the clock at the ping.
	made int32
}

// Mark returns a character's ping, while it lasts.
func (g *Game) Mark(who sim.Seat) (m Mark, ok bool) {
	if m = g.marks[who]; m.Call == Help {
		m.At = g.chars[who].At
	}
	return m, m.Call != 0 && g.clock-m.made < markTime
}

// ping works out what c most likely means, so that one key says it all. A second
// press straight after the first is always a call for help.
func (g *Game) ping(c *Character) {
	m := Mark{Call: Here, At: c.At, made: g.clock}
	last, marked := g.Mark(c.Seat)
	switch thing, found := g.thingAhead(c); {
	case marked && g.clock-last.made < second, c.State == Dead, g.beset(c):
		m.Call = Help
	case found:
		m.Call, m.At = g.callFor(c, thing)
	case c.Energy <= MaxEnergy/4:
		m.Call = Help
	}
	g.marks[c.Seat] = m
	g.emit(Pinged, c.Seat, m.At, int32(m.Call))
}

func (g *Game) beset(c *Character) bool {
	for i := range g.monsters {
		if Span(g.monsters[i].At, c.At) <= 1 {
			return true
		}
	}
	return false
}

// thingAhead finds the gate or changer that c stands on, or else the nearest thing
// of note in the way that it faces, give or take a square to either side.
func (g *Game) thingAhead(c *Character) (at sim.Point, found bool) {
	if t := g.board.At(c.At); t.IsGate() || t.IsChanger() {
		return c.At, true
	}
	p := c.At
	for range pingRange {
		if p = p.Step(c.Facing); g.board.At(p) == tile.Wall {
			break
		}
		for _, q := range [...]sim.Point{p, p.Step(c.Facing.Turn(1)), p.Step(c.Facing.Turn(-1))} {
			if t := g.board.At(q); t != tile.Floor && t != tile.Wall && t != tile.Void && !t.IsSlide() {
				return q, true
			}
		}
	}
	return sim.Point{}, false
}

// callFor words a ping of the thing at p. One who pings a gate wants it turned, so
// the mark goes on the changer for it that the partner can walk to soonest.
func (g *Game) callFor(c *Character, p sim.Point) (Call, sim.Point) {
	t := g.board.At(p)
	if t.IsChanger() {
		return Press, p
	}
	if !t.IsGate() {
		return Look, p
	}
	s := g.search.start(&g.board, g.chars[g.Friend(c.Seat)].At)
	for v, ok := s.next(followRange); ok; v, ok = s.next(followRange) {
		if g.board.At(v.at) == t.Changer() {
			return Press, v.at
		}
		for d := range sim.Directions {
			if g.board.Open(v.at, d) {
				s.add(v, d, v.at.Step(d))
			}
		}
	}
	return Look, p
}

// dropMarks ends the pings of a thing that has been pressed or taken.
func (g *Game) dropMarks(p sim.Point) {
	for i, m := range g.marks {
		if m.At == p && m.Call >= Press {
			g.marks[i] = Mark{}
		}
	}
}
