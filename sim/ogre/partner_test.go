package ogre

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
)

// partnered runs a scene with the bot in one seat. The other does as it is told.
type partnered struct {
	*scene
	bot  sim.Bot
	seat sim.Seat
	// mine is the person's character, and its the bot's.
	mine, its *Character
}

// inEitherSeat runs a test twice. In the drawing, @ is the person and & the bot.
func inEitherSeat(t *testing.T, drawing string, test func(*testing.T, partnered)) {
	t.Helper()
	for seat := range sim.Seat(sim.Seats) {
		s := draw(t, drawing)
		if seat == 0 {
			s.one.Body, s.two.Body = s.two.Body, s.one.Body
		}
		test(t, partnered{s, newBot(seat, 1), seat, &s.chars[seat.Other()], &s.chars[seat]})
	}
}

func (p partnered) do(own sim.Input, ticks int) partnered {
	for range ticks {
		var in sim.Inputs
		in[p.seat], in[p.seat.Other()], own = p.bot.Next(p.Game, nil), own, sim.Idle
		p.tick(in[0], in[1])
	}
	return p
}

const lock = `
	(#######(
	.#######.
	@.-...|.X
	&.#####..`

func TestTheBotWorksTheChangerForAPersonWhoGoesFirst(t *testing.T) {
	inEitherSeat(t, lock, func(t *testing.T, p partnered) {
		p.mine.Body = standAt(xy(5, 3))
		p.do(Hold(right), 3*second)
		within(t, "the person's column", p.mine.At.X, 8, 9)
	})
}

func TestTheBotGoesFirstForAPersonWhoHangsBack(t *testing.T) {
	inEitherSeat(t, lock, func(t *testing.T, p partnered) {
		p.do(sim.Idle, 4*second)
		within(t, "the bot's column", p.its.At.X, 4, 6)
		p.do(Hold(up), 2*second)
		within(t, "and after the changer", p.its.At.X, 8, 9)
	})
}

func TestTheBotGoesBackForAPersonWhoHeadsTheOtherWay(t *testing.T) {
	inEitherSeat(t, floor(40)+"@&"+floor(150)+"X", func(t *testing.T, p partnered) {
		p.do(sim.Idle, 3*second)
		for range 8 {
			p.do(Hold(left), second).do(Hold(right), second/2)
		}
		within(t, "the gap", p.its.At.Distance(p.mine.At), 0, 2*leashLength)
	})
}

func TestTheBotLeavesFoodToAPersonWhoNeedsItMore(t *testing.T) {
	inEitherSeat(t, "%..@&..X", func(t *testing.T, p partnered) {
		p.mine.Energy = 50
		equal(t, "things taken", p.do(sim.Idle, 5*second).count(PickedUp), 0)
	})
}

func TestTheBotClimbsBackToReviveAPerson(t *testing.T) {
	inEitherSeat(t, "@.......&X", func(t *testing.T, p partnered) {
		equal(t, "the bot", p.do(sim.Idle, 5*second).its.State, Below)
		p.kill(p.mine)
		equal(t, "the person", p.do(sim.Idle, 8*second).mine.State, Alive)
	})
}

func TestTheBotGetsOnThoughThereIsAlwaysSomethingToShoot(t *testing.T) {
	inEitherSeat(t, "t.....&.........X@", func(t *testing.T, p partnered) {
		p.pinned().sturdy()
		equal(t, "the bot", p.do(sim.Idle, 10*second).its.State, Below)
	})
}

func TestTheBotLeavesARetryToThePerson(t *testing.T) {
	inEitherSeat(t, "@&#X", func(t *testing.T, p partnered) {
		equal(t, "the phase when stuck", p.do(sim.Idle, 30*second).Phase(), Exploring)
		p.kill(p.mine).kill(p.its)
		equal(t, "retries after a defeat", p.do(sim.Idle, 30*second).Retries(), 0)
	})
}

func TestALoneBotThatIsStuckRetriesOnceAndThenGivesUp(t *testing.T) {
	s, bot := draw(t, "@&#X").solo(), newBot(0, 1)
	for range second {
		s.press(bot.Next(s.Game, nil))
	}
	equal(t, "retries", s.Retries(), 1)
	equal(t, "the outcome", s.Status().Outcome, sim.Lost)
}

// wayward makes one seat a player with ideas of their own. For five seconds in
// every fifteen they blunder about with fire on, onto changers, slides and
// transporters, or stand still. The rest of the time they do their share. They
// leave boulders alone, as a wrong push calls for a retry.
func wayward(seat sim.Seat, seed uint64) func(*Game, sim.Seat, sim.Input) sim.Input {
	r, way := sim.NewRand(seed), sim.Up
	return func(g *Game, from sim.Seat, in sim.Input) sim.Input {
		c, spell := &g.chars[seat], g.clock/(5*second)
		switch {
		case from != seat || spell%3 != 0 || g.phase != Exploring:
			return in
		case !c.AutoFire:
			return AutoFire
		case spell%9 == 3 || c.lag > c.speed:
			return sim.Idle
		}
		if r.Below(8) == 0 || !g.board.Open(c.At, way) {
			way = sim.Direction(r.Below(int32(sim.Directions)))
			return sim.Idle
		}
		return Step(way)
	}
}

func TestTheBotGetsThroughEveryLevelWithAWaywardPartner(t *testing.T) {
	heavy(t)
	for number := range uint16(len(builtin())) {
		setup := campaign(1)
		setup.Start, setup.Difficulty = number+1, "easy"
		cleared := func(g *Game) bool { return g.phase != Exploring || g.clock > 8*60*second }
		r := trial{setup: setup, meddle: wayward(sim.Seat(number%2), 1), until: cleared}.run(t)
		if r.game.phase != Descending && !r.won() {
			t.Error(r)
		}
	}
}
