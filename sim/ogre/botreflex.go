package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

const (
	// dodgeTime is how far ahead the bot follows a shot.
	dodgeTime = 14
	// flinchTime is how long before a bite it backs away.
	flinchTime = 10
)

// expert is the perfect bot: the bot's mind, and reflexes that the models lack. It
// uses them only where the rules let a character back away, so under the first
// rules it plays as it always has.
type expert struct {
	bot
	// owed is the rest of a move that takes several inputs.
	owed []sim.Input
}

func newExpert(seat sim.Seat, seed uint64) sim.Bot { return &expert{bot: *newBot(seat, seed).(*bot)} }

// Next returns the input that follows those in flight.
func (e *expert) Next(game sim.Game, inFlight []sim.Input) sim.Input {
	g := game.(*Game)
	if !g.rules.partingBites {
		return e.bot.Next(g, inFlight)
	}
	if g = e.foresee(g, inFlight); len(e.owed) == 0 && g.phase == Exploring && g.present[e.seat] {
		e.owed = e.flinch(&g.chars[g.Steers(e.seat)])
	}
	if len(e.owed) > 0 {
		in := e.owed[0]
		e.owed = e.owed[1:]
		return in
	}
	in := e.bot.Next(g, nil)
	if group, d := splitOrder(in); group == stepInputs {
		if c := &g.chars[g.Steers(e.seat)]; g.shotComing(c.At.Step(d), squareTime+2) && !g.shotComing(c.At, dodgeTime) {
			return sim.Idle
		}
	}
	return in
}

// flinch returns a step out of the way of a shot or a heavy bite, if one is due.
func (e *expert) flinch(c *Character) []sim.Input {
	g := e.game
	switch {
	case c.State != Alive || c.lag > c.speed || c.stepOwed:
		return nil
	case !c.AutoFire && g.clock%second == 0:
		return []sim.Input{FireOn}
	case g.board.At(c.At) != tile.Floor || e.isNewTry():
		return nil
	}
	m := g.monsterAt(c.At.Step(c.Facing))
	if (m == nil || m.Kind != Troll || !m.poised || m.rest > flinchTime) && !g.shotComing(c.At, dodgeTime) {
		return nil
	}
	for _, turn := range [...]int{2, 1, -1, 0} {
		d := c.Facing.Turn(turn)
		if to := c.At.Step(d); g.isBare(c, to) && e.dangerAt(to) != timed && !g.Threatened(to) && !g.shotComing(to, dodgeTime+squareTime) {
			return []sim.Input{KeepFacing, Step(d), FreeFacing}
		}
	}
	return nil
}

// shotComing reports whether a hostile shot will cross p within so many ticks.
func (g *Game) shotComing(p sim.Point, ticks int32) bool {
	for i := range g.shots {
		s := &g.shots[i]
		if s.Kind == Arrow || span(s.Position.Square(), p) > ticks/4 {
			continue
		}
		at := s.Position
		for range min(ticks, s.life) {
			if at.X, at.Y = at.X+s.Velocity.X, at.Y+s.Velocity.Y; at.Square() == p {
				return true
			}
		}
	}
	return false
}
