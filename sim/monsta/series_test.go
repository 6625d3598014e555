package monsta

import (
	"fmt"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

func TestAfterAnEndingTheSameMazeCanBePlayedAgain(t *testing.T) {
	bothGames(t, func(t *testing.T, r sim.Rules) {
		s := &scene{Game: start(t, r, 1, "n"), t: t}
		first := picture(s.take(true, false).Game)
		equal(t, "the maze in mid-game", s.hold(SameAgain, 1).Status().Level, 1)
		var times []sim.Tick
		for retries := range 2 {
			equal(t, "winning", seatBots(s.Game, uint64(retries), 0, 0).finish(t), true)
			times = append(times, s.elapsed)
			s.hold(SameAgain, 1).shows(first)
			equal(t, "the attempt", s.attempt, Attempt{Seed: 1, Retries: retries + 1, Best: min(times[0], times[retries])})
		}
	})
}

func TestEveryMazeHasASeedThatMakesItAgainHoweverTheLastWasPlayed(t *testing.T) {
	bothGames(t, func(t *testing.T, r sim.Rules) {
		const seed = 1<<64 - 1
		idle, busy := &scene{Game: start(t, r, seed, "i"), t: t}, &scene{Game: start(t, r, seed, "i"), t: t}
		for range 3 {
			idle.take(true, false).wait(60 * second)
			seatBots(busy.Game, 1, 0, 0).finish(t)
			want := picture(idle.hold(Again, 1).Game)
			busy.hold(Again, 1).shows(want)

			var again uint64
			if _, err := fmt.Sscanf(busy.Rerun(), "schloorp "+r.Name+" --seed %d --difficulty impossible", &again); err != nil {
				t.Fatalf("%q: %v", busy.Rerun(), err)
			}
			equal(t, "the seed's being short", again < shortSeeds, true)
			(&scene{Game: start(t, r, again, "i"), t: t}).take(true, false).shows(want)
		}
	})
}

func TestASeedsFirstMazeIsTheSameInBothVersionsAndVersion1NamesNoOther(t *testing.T) {
	s := &scene{Game: startFirstRules(t, Rules(), 7, "i"), t: t}
	s.shows(picture(start(t, Rules(), 7, "i")))
	equal(t, "the command", s.Rerun(), "schloorp monsta --seed 7 --difficulty impossible")
	s.take(true, false).wait(60 * second)
	equal(t, "the command", s.hold(Again, 1).Rerun(), "")
}
