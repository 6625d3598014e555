package ogre

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

func TestAPartnersChoiceNeverChangesAnOffer(t *testing.T) {
	s := deep(t, Warden, Witch, "@X&").walks(">", "<")
	s.await("the next floor", func() bool { return s.phase == Choosing })
	for seed := range uint64(500) {
		for offer := range boonsOffered {
			for seat := range sim.Seat(Pair) {
				var g Game
				g.Copy(s.Game)
				g.seed = seed
				before := g.Offers(Other(seat))
				if g.choose(seat, offer); !reflect.DeepEqual(g.Offers(Other(seat)), before) {
					t.Fatalf("on seed %d, seat %d's taking offer %d changed the other's", seed, seat, offer)
				}
			}
		}
	}
}

func TestAFloorWaitsUntilBothHaveChosen(t *testing.T) {
	s := deep(t, Warden, Witch, "@X&").walks(">", "<")
	s.await("the next floor", func() bool { return s.phase == Choosing })
	offers := s.Offers(0)
	equal(t, "offers", len(offers), boonsOffered)
	s.press(Choose(3), Choose(2), Choose(0)).wait(60 * second)
	equal(t, "the phase while one has yet to choose", s.phase, Choosing)
	equal(t, "the boons taken", fmt.Sprint(s.Boons(0)), fmt.Sprint(offers[2:]))
	s.tick(sim.Idle, Choose(0))
	equal(t, "the phase", s.phase, Exploring)
	equal(t, "the heroes", s.Heroes(), "Warden and Witch")
}

func TestOneWhoIsLeftAloneChoosesForBoth(t *testing.T) {
	s := deep(t, Warden, Witch, "@X&").walks(">", "<")
	s.await("the next floor", func() bool { return s.phase == Choosing }).solo().press(Choose(0), Choose(0))
	equal(t, "the phase", s.phase, Exploring)
}

func TestOffersComeFromTheSeedAndNotFromPlay(t *testing.T) {
	offers := func(draws int) string {
		s := deep(t, Thief, Thief, "@X&")
		for range draws {
			s.rand.Uint32()
		}
		s.walks(">", "<").await("the next floor", func() bool { return s.phase == Choosing })
		return fmt.Sprint(s.Offers(0), s.Offers(1))
	}
	equal(t, "the offers", offers(7), offers(0))
}
