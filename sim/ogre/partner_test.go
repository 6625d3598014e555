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
	for seat := range sim.Seat(Pair) {
		s := draw(t, drawing)
		if seat == 0 {
			s.one.Body, s.two.Body = s.two.Body, s.one.Body
		}
		test(t, partnered{s, NewBot(seat, 1), seat, &s.chars[Other(seat)], &s.chars[seat]})
	}
}

func (p partnered) do(own sim.Input, ticks int) partnered {
	for range ticks {
		var in sim.Inputs
		in[p.seat], in[Other(p.seat)], own = p.bot.Next(p.Game, nil), own, sim.Idle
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
	const leash = 18
	inEitherSeat(t, floor(40)+"@&"+floor(150)+"X", func(t *testing.T, p partnered) {
		p.do(sim.Idle, 3*second)
		for range 8 {
			p.do(Hold(left), second).do(Hold(right), second/2)
		}
		within(t, "the gap", p.its.At.Distance(p.mine.At), 0, 2*leash)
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
	s, bot := draw(t, "@&#X").solo(), NewBot(0, 1)
	for range second {
		s.press(bot.Next(s.Game, nil))
	}
	equal(t, "retries", s.Retries(), 1)
	equal(t, "the outcome", s.Status().Outcome, sim.Lost)
}

func TestTheBotPressesWhatIsPingedOnceAndAgreesToARetry(t *testing.T) {
	s := drawNormal(t, "@|#(.....&#X")
	p := partnered{s, NewBot(1, 1), 1, s.one, s.two}
	p.do(Face(right), 1).do(Ping, markTime)
	equal(t, "turns of the gate", s.count(GatesTurned), 1)
	equal(t, "retries", p.do(Retry, 3).Retries(), 1)
}
