package monsta

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
)

func bothGames(t *testing.T, test func(*testing.T, sim.Rules)) {
	for _, r := range []sim.Rules{Rules(), RulesB()} {
		t.Run(r.Name, func(t *testing.T) { test(t, r) })
	}
}

func start(t testing.TB, r sim.Rules, seed uint64, difficulty string) *Game {
	t.Helper()
	g, err := r.New(sim.Setup{Game: r.Name, Version: r.Version, Seed: seed, Difficulty: difficulty})
	if err != nil {
		t.Fatal(err)
	}
	return g.(*Game)
}

func startFirstRules(t testing.TB, r sim.Rules, seed uint64, difficulty string) *Game {
	t.Helper()
	r.Version = 1
	return start(t, r, seed, difficulty)
}

// table seats bots at a game, with their inputs delayed by some ticks.
type table struct {
	*Game
	bots     [Seats]sim.Bot
	inFlight [Seats][]sim.Input
}

func seatBots(g *Game, seed uint64, delay int, seats ...sim.Seat) *table {
	t := &table{Game: g}
	for _, seat := range seats {
		t.bots[seat], t.inFlight[seat] = newBot(seat, seed), make([]sim.Input, delay+1)
	}
	return t
}

func (t *table) tick() sim.Inputs {
	in := sim.Only()
	for seat, bot := range t.bots {
		if bot != nil {
			line := t.inFlight[seat]
			delay := len(line) - 1
			line[delay] = bot.Next(t.Game, line[:delay])
			in[seat] = line[0]
			copy(line, line[1:])
		}
	}
	t.Step(in)
	return in
}

// finish plays to an ending, and reports whether it is a win.
func (t *table) finish(tb testing.TB) bool {
	tb.Helper()
	for range 20 * 60 * second {
		if t.tick(); t.phase.Ended() {
			return t.phase == Victory
		}
	}
	tb.Fatalf("no ending after 20 minutes:\n%s", picture(t.Game))
	return false
}

func TestTheBotKnowsOnlyWhatTheScreenHasShown(t *testing.T) {
	bothGames(t, func(t *testing.T, r sim.Rules) {
		g := start(t, r, 1, "Expert")
		honest, fooled := newBot(0, 1), newBot(0, 1)
		for g.phase == Running && g.elapsed < 30*second {
			// The same screen, with no hidden walls and with other secrets.
			fake := *g
			fake.rand, fake.monsta.wait, fake.monsta.steps, fake.monsta.cap = sim.Rand{}, 0, 0, 0
			for i, s := range fake.board.squares {
				if s&shown == 0 && Thing(s&thingBits).solid() {
					fake.board.squares[i] = byte(Floor)
				}
			}
			in := honest.Next(g, nil)
			if other := fooled.Next(&fake, nil); other != in {
				t.Fatalf("it pressed %d, but %d with other secrets:\n%s", in, other, picture(g))
			}
			g.Step(solo(in))
		}
	})
}

func TestTheBotPressesSixKeysASecondAtMost(t *testing.T) {
	for _, delay := range []int{0, 15} {
		bots, last := seatBots(start(t, Rules(), 1, "Novice"), 1, delay, 0), -second
		for tick := range 20 * second {
			if bots.tick()[0] == sim.Idle {
				continue
			}
			if tick-last < second/6 {
				t.Fatalf("it pressed keys at ticks %d and %d", last, tick)
			}
			last = tick
		}
	}
}

func TestTheBotWinsInEitherSeatOrBothAtAnyDelay(t *testing.T) {
	bothGames(t, func(t *testing.T, r sim.Rules) {
		for seed, seats := range [][]sim.Seat{{0}, {1}, {0, 1}, {1, 2, 3}} {
			for _, delay := range []int{3, 12, 30} {
				if !seatBots(start(t, r, uint64(seed), "Novice"), 1, delay, seats...).finish(t) {
					t.Errorf("seats %v lost at a delay of %d", seats, delay)
				}
			}
		}
	})
}

func TestTheBotAnswersThePromptAfterLeavingAPersonTimeTo(t *testing.T) {
	for wait, seats := range map[int][]sim.Seat{lingerTicks: {1}, politeTicks: {0, 1}} {
		bots, ticks := seatBots(start(t, Rules(), 1, ""), 1, 0, seats...), 0
		for ; bots.phase == Asking && ticks < 60*second; ticks++ {
			bots.tick()
		}
		equal(t, "the wait", ticks, wait)
	}
}

func TestAfterAnEndingTheBotPlaysAgainOnlyIfAlone(t *testing.T) {
	for mazes, seats := range map[int][]sim.Seat{2: {0}, 1: {0, 1}} {
		bots := seatBots(start(t, Rules(), 1, "Impossible"), 1, 0, seats...)
		bots.finish(t)
		for range 2 * lingerTicks {
			bots.tick()
		}
		equal(t, "the count of mazes", bots.Status().Level, mazes)
	}
}

func TestTheBotRescuesItsPartner(t *testing.T) {
	s := caught(t, 1)
	for bots := seatBots(s.Game, 1, 2, 0, 1); s.Phase() == Running; {
		bots.tick()
	}
	equal(t, "the phase", s.Phase(), Victory)
}

func TestTheBotLaysABombInHisPathAndGetsClear(t *testing.T) {
	s := draw(t, `
		+++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++
		+M O                                                                 *+
		+++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++++`).press("66664444")
	s.players[0].bombs = 1
	equal(t, "winning", seatBots(s.Game, 1, 0, 0).finish(t), true)
	equal(t, "the count of bombs in hand", s.Player(0).Bombs, 0)
}

func TestTheBotTakesARandomizerWhenABombBlocksTheWay(t *testing.T) {
	s := draw(t, `
		+++++++++++++++++++++++++
		+M  ?    O A           *+
		+++++++++++++++++++++++++`)
	equal(t, "winning", seatBots(s.Game, 1, 0, 0).finish(t), true)
}
