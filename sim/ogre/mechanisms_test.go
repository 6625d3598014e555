package ogre

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

func TestEachMechanismNeedsWhatItSays(t *testing.T) {
	// The first moves are not enough, and the second finish it.
	for link, c := range map[string]struct {
		drawing      string
		short, whole [Pair]string
	}{
		"plates":          {"i@&i ##I#", [...]string{"<", ""}, [...]string{"", ">"}},
		"plates, hold 2":  {"i@&i ##I#", [...]string{"<", ">"}, [...]string{"......", ""}},
		"linger 2":        {"i@ii& ##I##", [...]string{"<>>", ""}, [...]string{"", "<"}},
		"winch, hold 1":   {"i@& #I#", [...]string{"<>", ""}, [...]string{"<..", ""}},
		"runes":           {"ii@&ii ##I###", [...]string{"<<", ">"}, [...]string{">", ">"}},
		"plates, open 1":  {"i@&i ##I#", [...]string{"<...", ">.<."}, [...]string{"", "><v"}},
		"lantern":         {"@iiiii...& #####I####", [...]string{">>...", ""}, [...]string{"", "<<<<<......"}},
		"plates, waves 1": {"@i,,,,,,,,,,,,,,,,..o &I,,,,,,,,,,,,,,,,...", [...]string{">......", ""}, [...]string{"", ""}},
	} {
		t.Run(link, func(t *testing.T) {
			s := deep(t, Thief, Thief, c.drawing, "i -> I: "+link).walks(c.short[0], c.short[1])
			equal(t, "raised too soon", s.works[0].Stage == Worked, false)
			s.walks(c.whole[0], c.whole[1])
			for n := 0; s.works[0].Stage == Ambushed && n < 10*second; n++ {
				for i := range s.monsters {
					s.slay(&s.monsters[i], s.one)
				}
				s.wait(1)
			}
			equal(t, "the portcullis", s.Tile(s.level.Mechanisms[0].Portcullis[0]), tile.Floor)
		})
	}
}

func TestBellsMustRingTogether(t *testing.T) {
	s := deep(t, Thief, Thief, "i,@&,i ##I###", "i -> I: bells").tick(Face(left), Face(right))
	s.press(Fire).wait(2*second).tick(sim.Idle, Fire).wait(2 * second)
	equal(t, "the stage after one and then the other", s.works[0].Stage, Working)
	equal(t, "the stage after both", s.tick(Fire, Fire).wait(second).works[0].Stage, Worked)
}

func TestASparkIsNotDrawnOffABellByAMonsterBehindAWall(t *testing.T) {
	s := deep(t, Witch, Witch, "@....i#I ######## ...r....", "i -> I: bells").pinned()
	equal(t, "the stage", s.press(Face(right), Fire).wait(second).works[0].Stage, Worked)
}

func TestALatchedWalkStopsOnAPlateAndAWinchLeavesNoHandFree(t *testing.T) {
	s := deep(t, Thief, Thief, "@..i...I", "i -> I: winch, hold 9").press(Latch(right)).wait(2 * second).press(Fire).wait(second)
	equal(t, "the square", s.one.At, xy(4, 1))
	equal(t, "shots", s.count(Fired), 0)
}
