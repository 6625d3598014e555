package bot

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

const (
	// dodgeTime is how far ahead the bot follows a shot.
	dodgeTime = 14
	// flinchTime is how long before a bite it backs away.
	flinchTime = 10
)

// expert is the perfect bot: the bot's mind, and reflexes that the models lack. It
// uses them only in the campaign, under rules that let a character back away.
type expert struct {
	bot
	// owed is the rest of a move that takes several inputs.
	owed []sim.Input
}

// Perfect returns a bot that plays as well as it can.
func Perfect(seat sim.Seat, seed uint64) sim.Bot { return &expert{bot: newBot(seat, seed, knowing)} }

// Next returns the input that follows those in flight.
func (e *expert) Next(game sim.Game, inFlight []sim.Input) sim.Input {
	g := e.foresee(game.(*ogre.Game), inFlight)
	if g.Delving() || !g.Knows(ogre.KeepFacing) {
		return e.next()
	}
	if len(e.owed) == 0 && g.Phase() == ogre.Exploring && g.Seated(e.seat) {
		e.owed = e.flinch(&g.chars[g.Steers(e.seat)])
	}
	if len(e.owed) > 0 {
		in := e.owed[0]
		e.owed = e.owed[1:]
		return in
	}
	in := e.next()
	if group, d := ogre.SplitOrder(in); group == ogre.Step(sim.Up) {
		if c := &g.chars[g.Steers(e.seat)]; g.shotComing(c.At.Step(d), squareTime+2) && !g.shotComing(c.At, dodgeTime) {
			return sim.Idle
		}
	}
	return in
}

// flinch returns a step out of the way of a shot or a heavy bite, if one is due.
func (e *expert) flinch(c *ogre.Character) []sim.Input {
	g := e.game
	switch {
	case c.State != ogre.Alive || c.Lag > c.Speed || c.StepOwed:
		return nil
	case !c.AutoFire && g.clock%second == 0:
		return []sim.Input{ogre.FireOn}
	case g.board.At(c.At) != tile.Floor || e.isNewTry():
		return nil
	}
	m := g.MonsterAt(c.At.Step(c.Facing))
	if (m == nil || m.Kind != ogre.Troll || !m.StrikesWithin(flinchTime)) && !g.shotComing(c.At, dodgeTime) {
		return nil
	}
	for _, turn := range [...]int{2, 1, -1, 0} {
		d := c.Facing.Turn(turn)
		if to := c.At.Step(d); g.isBare(c, to) && e.dangerAt(to) != timed && !g.Threatened(to) && !g.shotComing(to, dodgeTime+squareTime) {
			return []sim.Input{ogre.KeepFacing, ogre.Step(d), ogre.FreeFacing}
		}
	}
	return nil
}

// shotComing reports whether a hostile shot will cross p within so many ticks.
func (g *sight) shotComing(p sim.Point, ticks int32) bool {
	for i := range g.Shots() {
		s := &g.Shots()[i]
		if s.Kind == ogre.Arrow || ogre.Span(s.Position.Square(), p) > ticks/4 {
			continue
		}
		at := s.Position
		for range min(ticks, s.Life) {
			if at.X, at.Y = at.X+s.Velocity.X, at.Y+s.Velocity.Y; at.Square() == p {
				return true
			}
		}
	}
	return false
}
