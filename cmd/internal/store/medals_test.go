package store

import (
	"maps"
	"slices"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

var doorstep = sim.Setup{
	Game: "ogre", Version: 2, Difficulty: "hard",
	Levels: []sim.Level{{Text: "ogre level format: 1\n; par: 2\nmap:\n@X&\n"}, {Text: "ogre level format: 1\nmap:\n@&X\n"}},
}

// winDoorstep clears the first level after a wait, and returns the bests on its card.
func winDoorstep(t *testing.T, s *Store, who sim.Occupant, wait int) map[int]sim.Feat {
	t.Helper()
	g, err := ogre.Rules().New(doorstep)
	must(t, err)
	j := s.Journal()
	reached := func() {
		j.Reached(Milestone{Setup: &doorstep, Rules: ogre.Rules(), Game: g.Clone(), Seating: sim.Seating{who, who}})
	}
	reached()
	for tick := range wait + 20 {
		if tick == wait {
			g.Step(sim.Inputs{ogre.Step(sim.Right), ogre.Step(sim.Left)})
		} else {
			g.Step(sim.Inputs{})
		}
	}
	reached()
	must(t, j.Close())
	return j.Bests()
}

func TestAPersonsBestMedalAndTimeAreKeptForEachLevelAndDifficulty(t *testing.T) {
	s := &Store{data: t.TempDir()}
	winDoorstep(t, s, sim.Person, 291)
	winDoorstep(t, s, sim.Computer, 0)
	if before := winDoorstep(t, s, sim.Person, 51); !maps.Equal(before, map[int]sim.Feat{1: {Medal: sim.Silver, Time: 300}}) {
		t.Errorf("the card's best is %v", before)
	}
	winDoorstep(t, s, sim.Person, 600)

	reordered := doorstep
	reordered.Levels = slices.Concat(doorstep.Levels[1:], doorstep.Levels[:1])
	if hard, _ := s.Medals(reordered, "hard"); !maps.Equal(hard, map[int]sim.Feat{2: {Medal: sim.Gold, Time: 60}}) {
		t.Errorf("the medals are %v", hard)
	}
	if easy, _ := s.Medals(doorstep, "easy"); len(easy) > 0 {
		t.Errorf("on another difficulty they are %v", easy)
	}
	matchGolden(t, string(s.medals()))
}
