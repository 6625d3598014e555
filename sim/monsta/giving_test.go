package monsta

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
)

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
