package ogre

import (
	"fmt"
	"strings"
	"testing"
)

func TestTheAnnalsHaveWhatWasMetAndDoneAndNothingElse(t *testing.T) {
	s := built(t, Witch, "&@$.r.."+floor(20)+" "+strings.Repeat("#", 27)+" "+floor(26)+"t", "region: crypt", "rare: The Larder", "story: Food.", "rare at: 3,1 to 4,1")
	s.walk(">").press(Face(right), Ability).awaitEvent(Slain)
	s.hurt(s.two, 10, s.two.At, byRat)
	s.chronicle()
	a := s.wait(second).Annals()
	equal(t, "the annals", fmt.Sprint(a.Regions, a.Guardians, a.Monsters, a.RareRooms), "[crypt] [] [rat] [The Larder]")
	one, two := a.Deeds[0], a.Deeds[1]
	equal(t, "the first's deeds", [...]int{one.Kills, one.Gems, one.Abilities, one.Burst}, [...]int{1, 1, 1, 1})
	equal(t, "the second's", [...]int{two.Kills, two.Taken}, [...]int{0, int(full - s.two.Energy)})
}
