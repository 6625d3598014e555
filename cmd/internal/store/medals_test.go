package store

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/cespare/xxhash/v2"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/test/fixture"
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
	fixture.Must(t, err)
	results := s.Results(func(string) {})
	reached := func() {
		credit := Credit{Here: true, Person: who == sim.Person}
		results.Reached(Milestone{Setup: &doorstep, Rules: ogre.Rules(), Game: g.Clone(), Result: credit, Level: credit})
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
	return results.Bests()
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
	fixture.Golden(t, s.medals().Path)
}

func TestWhatABuildWithCRLFLevelsFiledStays(t *testing.T) {
	for _, game := range []string{"ogre", "wanderer"} {
		s := At(t.TempDir())
		setup, err := games.Setup(game, 1)
		fixture.Must(t, err)
		sum := xxhash.New()
		for _, level := range setup.Levels {
			text := strings.ReplaceAll(level.Text, "\n", "\r\n")
			fmt.Fprintf(sum, "%d:%s", len(text), text)
			fixture.Must(t, s.fileMedal(medalKey(game, "normal", sim.Level{Text: text}), sim.Feat{Medal: sim.Gold, Time: 90}))
		}
		fixture.Must(t, s.fileMedal(medalKey(game, "normal", setup.Levels[0]), sim.Feat{Medal: sim.Bronze, Time: 80}))
		if bests, _ := s.Medals(setup, "normal"); len(bests) != len(setup.Levels) || bests[1] != (sim.Feat{Medal: sim.Gold, Time: 80}) {
			t.Errorf("the medals of %s are %v", game, bests)
		}
		fixture.Write(t, s.scores().Path, fmt.Sprintf(`{"version": 2, "entries": [{"id": "a", "score": 7, "levels": "%016x"}]}`, sum.Sum64()))
		fixture.Must(t, file(s, Score{ID: "b", Score: 5, Levels: games.LevelsID(setup)}))
		if got := points(t, s); got != "[[7 5]]" {
			t.Errorf("the tables of %s are %s", game, got)
		}
	}
}
