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

func TestAFriendWhoJoinsAfterAnEndingComesInAtTheNextMaze(t *testing.T) {
	s := &scene{Game: start(t, Rules(), 1, "i"), t: t}
	s.take(true, false).wait(60 * second)
	equal(t, "the newcomer", s.take(true, true).Player(1).State, Out)
	equal(t, "the newcomer", s.hold(SameAgain, 1).Player(1), s.Player(0))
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

func TestOneWhoArrivesAsTheOtherLeavesTakesTheirPlace(t *testing.T) {
	s := draw(t, runway)
	s.players[0].clubs = 2
	equal(t, "the newcomer", s.take(false, true).Player(1), Player{Seated: true, State: Free, At: xy(1, 1), Clubs: 2})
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
