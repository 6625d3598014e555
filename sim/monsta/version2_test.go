package monsta

import (
	"fmt"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

func TestAFriendWhoJoinsInMidMazeComesInAtOnceBesideThePartner(t *testing.T) {
	s := draw(t, `
		+++++++++++
		+M   O   *+
		+:::: ::::+
		+         +
		+++++++++++`).take(true, true)
	equal(t, "the event's place", s.last(DroppedIn).At, xy(7, 1))
	s.press("6d").shows(`
		+++++++++++
		+M     O X+
		+:::: ::::+
		+         +
		+++++++++++`)
	equal(t, "the phase", s.press("6").Phase(), Victory)
}

func TestANewcomerIsNeverPutThroughAWallOrOnAnything(t *testing.T) {
	for _, beside := range []string{" A", " !", " *", " M", ": ", "r "} {
		s := draw(t, fmt.Sprintf("+++++++\n+O%s M+\n+++++++", beside))
		if beside == " M" {
			s.monsta.at = xy(3, 1)
		}
		equal(t, "the place beside "+beside, s.take(true, true).Player(1).At, xy(1, 1))
	}
}

func TestTheMonstaGivesANewcomerTwoSeconds(t *testing.T) {
	s := draw(t, runway).at(Impossible).take(true, true)
	at := s.Monsta().At
	s.wait(2*second - 2)
	equal(t, "his place", s.Monsta().At, at)
	s.wait(1)
	equal(t, "his having moved", s.Monsta().At != at, true)
}

func TestAFriendWhoJoinsAfterAnEndingComesInAtTheNextMaze(t *testing.T) {
	s := &scene{Game: start(t, Rules(), 1, "i"), t: t}
	s.take(true, false).wait(60 * second)
	equal(t, "the newcomer", s.take(true, true).Player(1).State, Out)
	equal(t, "the newcomer", s.hold(SameAgain, 1).Player(1), s.Player(0))
}

func TestOneWhoArrivesAsTheOtherLeavesTakesTheirPlace(t *testing.T) {
	s := draw(t, runway)
	s.players[0].clubs = 2
	equal(t, "the newcomer", s.take(false, true).Player(1), Player{Seated: true, State: Free, At: xy(1, 1), Clubs: 2})
}

func TestAPlayerCanHandAClubOrABombToAPartnerOnTheSameOrTheNextSquare(t *testing.T) {
	for at, want := range map[sim.Point]sim.EventKind{
		xy(1, 1): Gave, xy(3, 1): Gave, xy(1, 3): Gave, xy(11, 1): Gave, xy(5, 1): OutOfReach, xy(3, 3): OutOfReach,
	} {
		for in, thing := range map[sim.Input]Thing{GiveClub: Club, GiveBomb: Bomb} {
			s := draw(t, "............\n.O:....X....\n............\n.......M....")
			s.players[0].clubs, s.players[0].bombs, s.players[1].at = 1, 1, at
			equal(t, "the thing", Thing(s.hold(in, 1).last(want).Value), thing)
			equal(t, "the partner's having it", *s.players[1].pocket(thing) == 1, want == Gave)
			equal(t, "the giver's having it", *s.players[0].pocket(thing) == 1, want != Gave)
		}
	}
}

func TestNothingIsHandedFromAnEmptyPocketOrToOrFromACaptive(t *testing.T) {
	draw(t, hall).hold(GiveBomb, 1).last(NothingToGive)

	s := caught(t, 1)
	s.players[0].bombs, s.players[1].clubs, s.players[1].at = 1, 1, xy(3, 1)
	s.tick(sim.Inputs{GiveBomb, GiveClub})
	equal(t, "who was out of reach", s.last(OutOfReach).Seat, 1)
	equal(t, "what changed hands", s.Player(0).Clubs+s.Player(1).Bombs, 0)
}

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

func TestVersion1TakesTheNewInputsForIdle(t *testing.T) {
	pressed, idle := sim.NewMachine(startFirstRules(t, Rules(), 1, "i")), sim.NewMachine(startFirstRules(t, Rules(), 1, "i"))
	for tick := range sim.Input(30 * second) {
		pressed.Step(sim.Inputs{GiveClub + tick%3})
		if idle.Step(sim.Inputs{}); pressed.Checksum() != idle.Checksum() {
			t.Fatalf("they differ at tick %d", tick)
		}
	}
	equal(t, "the outcome", idle.Game().Status().Outcome, sim.Lost)
}

func TestComingAndGoingDoesNotHoldHimStill(t *testing.T) {
	g, err := Rules().New(sim.Setup{Seed: 3, Version: 2, Difficulty: "impossible"})
	if err != nil {
		t.Fatal(err)
	}
	stood := g.(*Game).Monsta().At
	for tick := range 2 * stareTicks {
		if g.Step(sim.Inputs{}); tick%second == 0 {
			g.Step(sim.Inputs{sim.Idle, sim.Absent})
		}
	}
	if g.(*Game).Monsta().At == stood {
		t.Error("he has not moved")
	}
}
