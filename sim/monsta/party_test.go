package monsta

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
)

const crowded = `
	+++++++++++++++++++++++++++++++++++++++++
	+OMX Y     Z                           *+
	+                                       +
	+                                       +
	+++++++++++++++++++++++++++++++++++++++++`

// catches has the MONSTA step onto each of some players.
func (s *scene) catches(seats ...sim.Seat) *scene {
	for _, seat := range seats {
		s.monsta.at = s.players[seat].at
		s.meet()
	}
	return s
}

func (s *scene) states(want ...State) *scene {
	s.t.Helper()
	for seat, state := range want {
		if got := s.players[seat].state; got != state {
			s.t.Errorf("seat %d is in state %d, want %d", seat, got, state)
		}
	}
	return s
}

func (s *scene) unseat(seats ...sim.Seat) *scene {
	for _, seat := range seats {
		s.players[seat].seated = false
	}
	s.wait(1)
	return s
}

func TestOneOrTwoPlayAsInVersion2(t *testing.T) {
	bothGames(t, func(t *testing.T, r sim.Rules) {
		for seed := range uint64(6) {
			old, difficulty := r, Difficulty(2+seed%4).String()
			old.Version = 2
			bots, g := seatBots(start(t, old, seed, difficulty), seed, 0, 0, 1), start(t, r, seed, difficulty)
			second := bots.bots[1]
			for tick := 0; !g.phase.Ended() && tick < 4000; tick++ {
				if bots.bots[1] = second; (tick/700+int(seed))%3 == 0 {
					bots.bots[1] = nil
				}
				if g.Step(bots.tick()); g.rand != bots.rand || g.players != bots.players || g.monsta != bots.monsta || g.board != bots.board {
					t.Fatalf("seed %d differs at tick %d", seed, tick)
				}
			}
		}
	})
}

func TestUpToFourCanPlayButOnlyTwoInVersion2(t *testing.T) {
	for version, want := range map[uint16]int{2: 2, 3: 4} {
		r := Rules()
		r.Version = version
		g := start(t, r, 1, "n")
		g.Step(sim.Inputs{})
		equal(t, "the count of players", g.Who(Free).Count(), want)
		equal(t, "the count of seats", int(r.MostSeats(version)), want)
	}
}

func TestEachOfFourLeavesATrailOfTheirOwn(t *testing.T) {
	s := draw(t, crowded)
	s.tick(sim.Inputs{Down, Down, Down, Down})
	for seat, x := range []int32{1, 3, 5, 11} {
		equal(t, "the trail", s.Square(xy(x, 2)).Walked, sim.SeatSet(0).With(sim.Seat(seat)))
	}
}

func TestHeHoldsOneCaptiveAtATimeAndOthersAreStuck(t *testing.T) {
	s := draw(t, crowded).catches(0)
	s.wait(10)
	s.catches(1).states(Captive, Stuck, Free, Free).press("d")
	equal(t, "the place of the one who is stuck", s.Player(1).At, xy(3, 1))
	equal(t, "the time left", s.Monsta().Captivity, captivityTicks-10-moveTicks)
}

func TestAClubFreesAllWhoAreCaught(t *testing.T) {
	s := draw(t, crowded).catches(0, 1, 2)
	s.players[3].clubs = 1
	s.catches(3).states(Free, Free, Free, Free)
}

func TestTheMazeIsLostWhenAllAreCaught(t *testing.T) {
	s := draw(t, crowded).catches(2, 0, 3)
	equal(t, "the phase with one left", s.Phase(), Running)
	equal(t, "the phase", s.catches(1).Phase(), Schloorped)
}

func TestTheMazeIsWonWhenAllAreOnTheTarget(t *testing.T) {
	s := draw(t, crowded)
	for seat := range s.players {
		equal(t, "the phase", s.Phase(), Running)
		s.players[seat].at = xy(39, 1)
		s.wait(1)
	}
	equal(t, "the phase", s.Phase(), Victory)
}

func TestNobodyIsLeftCaughtWithNoHopeWhenOthersLeave(t *testing.T) {
	draw(t, crowded).catches(0, 1).unseat(0).states(Out, Captive, Free, Free)
	draw(t, crowded).catches(0, 1).unseat(2, 3).states(Free, Free, Out, Out)

	s := draw(t, crowded)
	s.players[2].clubs = 1
	equal(t, "the count of clubs once the only one has gone", s.catches(0).unseat(2).Stock().Clubs, 1)
}

func TestAFourthDropsInBesideSomebodyFree(t *testing.T) {
	s := draw(t, crowded).unseat(3).catches(0, 1)
	s.players[3].seated = true
	s.wait(1)
	equal(t, "the distance from the one who is free", s.Player(3).At.Distance(s.Player(2).At), 2)
}

func TestAGiftGoesToWhoeverInReachHasFewest(t *testing.T) {
	s := draw(t, crowded)
	s.players[1].clubs, s.players[2].clubs = 2, 1
	s.tick(sim.Inputs{1: GiveClub})
	_, taker := Gift(s.last(Gave))
	equal(t, "the taker", taker, 0)
	equal(t, "the taker's count of clubs", s.Player(0).Clubs, 1)
}

func TestHeIsQuickerForACrowdAtSuperman(t *testing.T) {
	s := draw(t, crowded).at(Superman)
	four := s.chase(1).monsta.wait
	if two := s.unseat(2, 3).period(); four >= two {
		t.Errorf("he waits %d ticks for four, and %d for two", four, two)
	}
}
