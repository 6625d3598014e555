package ogre

import (
	"fmt"
	"testing"
)

func TestAShrineSellsEachHeroOneBoonForEnergy(t *testing.T) {
	s := built(t, Witch, "@.}... &.....")
	offer, price, _ := s.ShrineOffer(0, xy(3, 1))
	s.press(Latch(right)).wait(second)
	equal(t, "where a latched walk stops", s.one.At, xy(3, 1))
	s.press(Ability)
	equal(t, "what was bought", fmt.Sprint(s.Boons(0)[0].Name, s.one.Energy, s.count(AbilityUsed)), fmt.Sprint(offer.Name, full-price, 0))
	s.press(Ability)
	equal(t, "boons and abilities after another press", [...]int32{int32(len(s.Boons(0))), s.count(AbilityUsed)}, [...]int32{1, 1})
	next, _ := s.ShrinePrice(0, xy(3, 1))
	friends, open := s.ShrinePrice(1, xy(3, 1))
	equal(t, "open to a friend", open, true)
	equal(t, "the buyer's next price, and a friend's", [...]int32{next, friends}, [...]int32{price + shrineRise, price})
}

func TestAShrineNeverKillsOrTakesTheKeyInAFight(t *testing.T) {
	for drawing, energy := range map[string]int32{"@}": shrinePrice, "@}..r": full} {
		s := built(t, Witch, drawing).pinned()
		s.one.Energy = energy
		s.walk(">").press(Ability)
		equal(t, "purchases and abilities on "+drawing, [...]int32{s.count(Bought), s.count(AbilityUsed)}, [...]int32{0, 1})
	}
}
