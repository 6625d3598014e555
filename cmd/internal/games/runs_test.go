package games

import (
	"slices"
	"testing"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

func TestADailyRunIsKnownByItsSeedAlone(t *testing.T) {
	evening := time.Date(2031, time.March, 8, 20, 0, 0, 0, time.FixedZone("far west", -8*60*60))
	for want, setup := range map[string]sim.Setup{
		"2031-03-09": {Game: "deeps", Seed: DailySeed(evening)},
		"":           {Game: "ogre", Seed: DailySeed(evening)},
	} {
		if got := Day(setup); got != want {
			t.Errorf("%+v is of day %q, want %q", setup, got, want)
		}
	}
	if day := Day(sim.Setup{Game: "deeps", Seed: RandomSeed("deeps")}); day != "" {
		t.Errorf("a random run is that of %s", day)
	}
}

func TestPlayingTheDeepsAgainDigsANewDungeon(t *testing.T) {
	last, err := Setup("deeps", 1)
	must(t, err)
	last.Difficulty = "hard"
	next := Again(last, 2)
	if slices.Contains(next.Levels, last.Levels[0]) || next.Difficulty != "hard" || LevelsID(next) != LevelsID(last) {
		t.Errorf("the next run is on %s, in the table %q, and begins\n%s", next.Difficulty, LevelsID(next), next.Levels[0].Text)
	}
}

func TestAFinishedRunGivesALineToPaste(t *testing.T) {
	setup := sim.Setup{Game: "deeps", Seed: 20310309, Difficulty: "easy", Levels: []sim.Level{{Text: "ogre level format: 2\nmap:\n@&X"}}}
	g, err := Describe("deeps").New(setup)
	must(t, err)
	g.Step(sim.Inputs{ogre.Choose(0), ogre.Choose(2)})
	if line := Boast(&setup, g); line != "" {
		t.Errorf("a run that is under way gives %q", line)
	}
	g.Step(sim.Inputs{ogre.GiveUp})
	const told = "The Deeps of 2031-03-09: Warden and Witch turned back on floor 1 in 0:00, with 0 points."
	for version, want := range map[uint16]string{1: told, Describe("deeps").Version: told + " Beat it: schloorp deeps --seed 20310309 --difficulty easy"} {
		setup.Version = version
		if line := Boast(&setup, g); line != want {
			t.Errorf("under rules %d, got %q", version, line)
		}
	}
}

func TestTheSameGameAgainKeepsItsRulesAndSeats(t *testing.T) {
	if next := Again(sim.Setup{Game: "monsta", Version: 1, Seats: 1}, 2); next.Version != 1 || next.Seats != 1 || next.Seed != 2 {
		t.Errorf("it is %+v", next)
	}
}

func TestARunUnderTheFirstRulesIsFollowedByOneUnderTheNewest(t *testing.T) {
	next := Again(sim.Setup{Game: "deeps", Version: 1, Seats: 2}, 5)
	if _, err := Describe("deeps").New(next); err != nil || next.Version != Describe("deeps").Version {
		t.Errorf("it is under version %d, and gives %v", next.Version, err)
	}
}

func TestDrawnFloorsAreNobodysDailyRunAndAreRankedApart(t *testing.T) {
	setup := sim.Setup{Game: "deeps", Version: 2, Seed: 20310309, Levels: ogre.MarkDrawn([]sim.Level{{Name: "mine.txt", Text: "ogre level format: 3\nmap:\n@X"}})}
	if Day(setup) != "" || LevelsID(setup) == "" || !slices.Equal(Again(setup, 1).Levels, setup.Levels) {
		t.Errorf("the day is %q, the ID %q, and the next run has %d floors", Day(setup), LevelsID(setup), len(Again(setup, 1).Levels))
	}
}
