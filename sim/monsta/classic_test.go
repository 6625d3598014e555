package monsta

import (
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

// Each of the classic rules has a test: here, or in bombs_test.go, chase_test.go,
// maze_test.go or monstb_test.go. Those about the look and the keys are with the view.

const corridor = `
	+++++++++++++++++++
	+O               M+
	+++++++++++++++++++`

func solo(in sim.Input) sim.Inputs { return sim.Only(in) }

func TestTheBoardIsDrawnAndThenThePromptWaitsForADifficulty(t *testing.T) {
	bothGames(t, func(t *testing.T, r sim.Rules) {
		g := start(t, r, 1, "")
		g.Step(solo(sim.Idle))
		drawn := picture(g)
		for _, want := range "OM*" {
			equal(t, "the count of "+string(want), strings.Count(drawn, string(want)), 1)
		}
		for tick := range 10 * second {
			g.Step(solo(sim.Input(tick) % firstChoice))
		}
		equal(t, "the board", picture(g), drawn)
		equal(t, "the status", g.Status(), sim.Status{Level: 1})

		g.Step(solo(Choose(Superman)))
		g.Step(solo(Choose(Novice)))
		equal(t, "the status", g.Status(), sim.Status{Level: 1, Difficulty: "Superman", Elapsed: 1})
	})
}

func TestADifficultyIsItsNameOrItsFirstLetter(t *testing.T) {
	for d, name := range []string{"Novice", "Beginner", "Expert", "Superman", "WOW", "Impossible"} {
		for _, typed := range []string{name, name[:1], strings.ToLower(name[:1]), strings.ToUpper(name), " " + name[:2]} {
			g := start(t, Rules(), 1, typed)
			equal(t, typed, g.difficulty, Difficulty(d))
			equal(t, "the phase", g.Phase(), Running)
		}
	}
}

func TestEachMoveIsTwoSquares(t *testing.T) {
	s := draw(t, `
		+++++++
		+O    +
		+ : : +
		+    M+
		+++++++`)
	for i, want := range []sim.Point{xy(3, 1), xy(3, 3), xy(1, 3), xy(1, 1)} {
		equal(t, "the player", s.press("6248"[i:i+1]).Player(0).At, want)
	}
}

func TestWallsAreInvisibleUntilYouBumpIntoThem(t *testing.T) {
	s := draw(t, `
		+++++++
		+   :M+
		+ ::: +
		+O:   +
		+ : : +
		+   : +
		+++++++`)
	equal(t, "the wall", s.Square(xy(2, 3)), Square{})
	s.press("6").shows(`
		+++++++
		+   :M+
		+ +:: +
		+O+   +
		+ + : +
		+   : +
		+++++++`)
	equal(t, "the wall", s.Square(xy(2, 3)), Square{Thing: Wall, Found: true})
}

func TestReachingTheTargetWins(t *testing.T) {
	s := draw(t, `
		+++++++++
		+O   * M+
		+++++++++`)
	s.elapsed = 100
	s.press("66").wait(second)
	want := sim.Status{Outcome: sim.Won, Level: 1, Difficulty: "Novice", Elapsed: 100 + moveTicks + 1, Finished: true}
	equal(t, "the status", s.Status(), want)
}

func TestNothingHarmsAnyoneOnTheTarget(t *testing.T) {
	const room = `
		+++++++++++++++++++++++
		+O * A M             X+
		+++++++++++++++++++++++`
	t.Run("NotTheMonsta", func(t *testing.T) {
		s := draw(t, room)
		s.monsta.at = xy(3, 1)
		equal(t, "the player", s.press("6").Player(0).State, Free)
	})
	t.Run("NotAClub", func(t *testing.T) {
		s := draw(t, room)
		s.monsta.at, s.players[0].clubs = xy(3, 1), 1
		equal(t, "the MONSTA", s.press("6").Monsta().At, xy(3, 1))
		equal(t, "the count of clubs", s.Player(0).Clubs, 1)
	})
	t.Run("NotABlast", func(t *testing.T) {
		for seed := range uint64(20) {
			s := drawSeeded(t, seed, room).press("6")
			s.explode(xy(5, 1))
			equal(t, "the phase", s.Phase(), Running)
			equal(t, "the target", s.Square(xy(3, 1)).Thing, Target)
		}
	})
}

func TestRandomizersShowWhenBumpedAndThrowYouToARandomPlace(t *testing.T) {
	places := map[sim.Point]bool{}
	for seed := range uint64(30) {
		s := drawSeeded(t, seed, `
			+++++++++++++++++++++++
			+Mr Or                +
			+++++++++++++++++++++++`)
		s.players[0].at = xy(3, 1)
		equal(t, "the count of hidden randomizers", s.Stock().Randomizers, 2)
		s.press("4")
		equal(t, "the square", s.Square(xy(2, 1)).Thing, Randomizer)
		equal(t, "the count of hidden randomizers", s.Stock().Randomizers, 1)
		places[s.Player(0).At] = true

		s.players[0].at = xy(3, 1)
		if s.press("4").Player(0).At == xy(3, 1) {
			t.Error("a randomizer that is showing does not work")
		}
	}
	equal(t, "the count of places, out of 5 that are clear of him", len(places), 5)
}

func TestRandomizersNeverThrowTheMonsta(t *testing.T) {
	s := draw(t, `
		+++++++++
		+O   r M+
		+++++++++`).chase(3)
	equal(t, "the MONSTA", s.Monsta().At, xy(4, 1))
	equal(t, "the count of hidden randomizers", s.Stock().Randomizers, 1)
}

func TestClubsAndBombsArePickedUpByLandingOnThemAnyNumberOfEach(t *testing.T) {
	s := draw(t, `
		+++++++++++++++++
		+O ! # ! # ! ! M+
		+++++++++++++++++`).press("66666").shows(`
		+++++++++++++++++
		+          O ! M+
		+++++++++++++++++`)
	equal(t, "the player", s.Player(0), Player{Seated: true, State: Free, At: xy(11, 1), Clubs: 3, Bombs: 2})
	equal(t, "the stock", s.Stock(), Stock{Clubs: 1})
}

func TestAClubBeatsTheMonstaAwayAndIsSpent(t *testing.T) {
	s := draw(t, corridor)
	s.players[0].clubs = 2
	s.chase(16)
	equal(t, "the phase", s.Phase(), Running)
	equal(t, "the count of clubs", s.Player(0).Clubs, 1)
	if at := s.Monsta().At; at.X < 1+elbowRoom {
		t.Errorf("he was only beaten to %v", at)
	}
}

func TestWithNoClubYouAreSchloorped(t *testing.T) {
	s := draw(t, corridor)
	equal(t, "the phase", s.chase(15).Phase(), Running)
	equal(t, "the phase", s.chase(1).Phase(), Schloorped)
	equal(t, "the outcome", s.Status().Outcome, sim.Lost)

	equal(t, "the phase after landing on him", draw(t, corridor).chase(14).press("6").Phase(), Schloorped)
}
