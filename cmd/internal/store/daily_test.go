package store

import (
	"fmt"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
)

// mazeTry is a sitting of MONSTA, in which each maze is won by a bot or lost by standing still.
type mazeTry struct {
	player, difficulty string
	seed               uint64
	wins               bool
	// then is what is pressed after each ending but the last.
	then []sim.Input
}

func (try mazeTry) play(t *testing.T, s *Store, id uint64) {
	rules := monsta.Rules()
	setup := sim.Setup{Game: rules.Name, Version: rules.Version, Seed: try.seed, Difficulty: try.difficulty}
	g, err := rules.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	results, bot := s.Results(func(string) {}), rules.NewBot(0, 1)
	reach := func() {
		results.Reached(Milestone{Setup: &setup, Rules: rules, Game: g.Clone(), ID: id, Players: []string{try.player}})
	}
	for _, next := range append(try.then, sim.Idle) {
		for reach(); !g.Status().Finished; {
			in := sim.Idle
			if try.wins {
				in = bot.Next(g, nil)
			}
			g.Step(sim.Inputs{in, sim.Absent})
		}
		reach()
		g.Step(sim.Inputs{next, sim.Absent})
	}
}

func tablesAfter(t *testing.T, tries ...mazeTry) (text string) {
	s := At(t.TempDir())
	for i, try := range tries {
		try.play(t, s, uint64(i))
	}
	all, err := s.Scores()
	if err != nil {
		t.Fatal(err)
	}
	for _, table := range all {
		text += fmt.Sprintf("[%s %s]", table[0].Day, table[0].Difficulty)
		for _, row := range table {
			text += fmt.Sprintf(" %s maze %d won=%t;", row.Players[0], row.Level, row.Won)
		}
	}
	return text
}

func TestTheDaysMazeHasATableForEachDifficultyOfFirstTriesWithTheWinsOnTop(t *testing.T) {
	const day = 20310309
	got := tablesAfter(t,
		mazeTry{player: "Ann", difficulty: "Novice", seed: day},
		mazeTry{player: "Ann", difficulty: "Novice", seed: day, wins: true},
		mazeTry{player: "Bob", difficulty: "Novice", seed: day, wins: true},
		mazeTry{player: "Ann", difficulty: "WOW", seed: day},
	)
	const want = "[2031-03-09 Novice] Bob maze 1 won=true; Ann maze 1 won=false;[2031-03-09 WOW] Ann maze 1 won=false;" +
		"[ Novice] Ann maze 1 won=true; Bob maze 1 won=true;"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestAMazeThatHasBeenSeenIsInNoTable(t *testing.T) {
	s := mazeTry{player: "Ann", difficulty: "Novice", seed: 20310309, wins: true, then: []sim.Input{monsta.SameAgain}}
	if got, want := tablesAfter(t, s), "[2031-03-09 Novice] Ann maze 1 won=true;[ Novice] Ann maze 1 won=true;"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
