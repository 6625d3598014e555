package monsta

import (
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

// A test for each of the classic rules. Those about the look and the keys are
// with the view, and those about every maze are in maze_test.go.

const corridor = `
	+++++++++++++++++++
	+O               M+
	+++++++++++++++++++`

func solo(in sim.Input) sim.Inputs { return sim.Inputs{in, sim.Absent} }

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

func TestADroppedBombLiesOnYourSquareAndActivatesWhenYouStepOff(t *testing.T) {
	s := draw(t, corridor)
	s.players[0].bombs = 2
	s.press("08").wait(second) // A bump is no step.
	equal(t, "the square", s.Square(xy(1, 1)).Thing, DroppedBomb)
	s.press("0").last(NoRoom)
	s.press("6").shows(`
		+++++++++++++++++++
		+A O             M+
		+++++++++++++++++++`)
	equal(t, "the count of bombs", s.Player(0).Bombs, 1)
	equal(t, "the stock", s.Stock(), Stock{})
}

func TestDroppingWithNoBombSaysSo(t *testing.T) {
	draw(t, corridor).press("0").shows(corridor).last(NoBomb)
}

func TestSteppingOnAnActivatedBombBlowsYouToBits(t *testing.T) {
	s := draw(t, corridor)
	s.players[0].bombs, s.players[0].clubs = 1, 1
	equal(t, "the phase", s.press("064").Phase(), BlownToBits)
	equal(t, "the outcome", s.Status().Outcome, sim.Lost)
}

func TestTooNearABlastYouAreBlownToBits(t *testing.T) {
	for seed := range uint64(30) {
		s := drawSeeded(t, seed, `
			+++++++++++++++++++
			+O   AM           +
			+++++++++++++++++++`).chase(1)
		equal(t, "being blown to bits", s.Phase() == BlownToBits, s.last(Exploded).Value >= 4)
	}
}

func TestABombLeavesAHoleOfRandomRadiusLessThanSix(t *testing.T) {
	var radii []int32
	for seed := range uint64(60) {
		s := drawSeeded(t, seed, `
			+++++++++++++++++++++++
			+:::::::::::::::::::::+
			+:::::::::::::::::::::+
			+::WA::::::::::::::::O+
			+::r::::::::::::::::: +
			+::*::::::::::::::::: +
			+:::::::::::::::::::: +
			+:::::::::::::::::::: +
			+++++++++++++++++++++++`).chase(1)
		radius := s.last(Exploded).Value
		radii = append(radii, radius)
		equal(t, "the last square of the hole", s.board.thing(xy(4+radius, 3)), Floor)
		equal(t, "the next square", s.board.thing(xy(5+radius, 3)), Wall)
		if radius == 4 {
			s.monsta.at = xy(21, 7)
			s.shows(`
				+++++++++++++++++++++++
				+        :::::::::::::+
				+        :::::::::::::+
				+        ::::::::::::O+
				+        :::::::::::: +
				+  *     :::::::::::: +
				+       ::::::::::::: +
				+:     ::::::::::::::M+
				+++++++++++++++++++++++`)
		}
	}
	slices.Sort(radii)
	if got := slices.Compact(radii); !slices.Equal(got, []int32{1, 2, 3, 4, 5}) {
		t.Errorf("the radii are %v", got)
	}
}

func TestTheMonstaOnABombIsOnlyThrownAndGetsAngry(t *testing.T) {
	s := draw(t, `
		+++++++++++++++++++
		+O     AM         +
		+++++++++++++++++++`)
	before := s.monsta
	m := s.chase(1).monsta
	if s.Phase() != Running || !m.angry || m.at.X < 1+elbowRoom {
		t.Errorf("in phase %d he is %+v", s.Phase(), m)
	}
	equal(t, "the cap", m.cap, before.cap+1)
	equal(t, "P", m.p, before.p+Novice.tuning().angerP)
}

func TestTheMonstaStepsOneSquareTowardsYouThroughWallsIfNeedBe(t *testing.T) {
	s := draw(t, `
		+++++++++
		+O  : :M+
		+ ::: : +
		+       +
		+++++++++`)
	s.chase(1).shows(`
		+++++++++
		+O  : W +
		+ ::: : +
		+       +
		+++++++++`)
	s.chase(3).shows(`
		+++++++++
		+O M: : +
		+ ::: : +
		+       +
		+++++++++`)
}

// firstSteps returns where his first step ends, over many seeds.
func firstSteps(t *testing.T, board string) map[sim.Point]bool {
	ends := map[sim.Point]bool{}
	for seed := range uint64(30) {
		ends[drawSeeded(t, seed, board).chase(1).Monsta().At] = true
	}
	return ends
}

func stepsTo(t *testing.T, board string, want ...sim.Point) {
	t.Helper()
	ends := firstSteps(t, board)
	if len(ends) != len(want) || slices.ContainsFunc(want, func(p sim.Point) bool { return !ends[p] }) {
		t.Errorf("he steps to %v, want %v", ends, want)
	}
}

func TestTheMonstaPrefersTheStepThatIsNotAWall(t *testing.T) {
	stepsTo(t, `
		+++++++++
		+O      +
		+       +
		+     :M+
		+++++++++`, xy(7, 2))
}

func TestThenHePrefersTheLongerAxis(t *testing.T) {
	stepsTo(t, `
		+++++++++
		+O      +
		+       +
		+      M+
		+++++++++`, xy(6, 3))
	stepsTo(t, `
		+++++
		+O  +
		+  :+
		+:W +
		+++++`, xy(2, 2))
	stepsTo(t, `
		+++++
		+O  +
		+ : +
		+:W +
		+++++`, xy(2, 2))
}

func TestThenHeGoesByChance(t *testing.T) {
	stepsTo(t, `
		+++++
		+O  +
		+   +
		+  M+
		+++++`, xy(2, 3), xy(3, 2))
}

func TestYourMoveHopsOverHimIfHeIsOneSquareAwayAndTheWayIsOpen(t *testing.T) {
	s := draw(t, `
		+++++
		+OM +
		+++++`).press("6").shows(`
		+++++
		+ MO+
		+++++`)
	equal(t, "the phase", s.Phase(), Running)
	draw(t, `
		+++++
		+OW +
		+++++`).press("6").shows(`
		+++++
		+OW +
		+++++`)
}

// moves runs a chase down an endless corridor, and returns the steps in each move.
func moves(s *scene, n int) []int32 {
	period := s.difficulty.tuning().period
	s.monsta.wait = 1
	steps := make([]int32, n)
	for i := range steps {
		s.monsta.at = xy(17, 1)
		s.wait(int(period))
		steps[i] = 17 - s.monsta.at.X
	}
	return steps
}

func TestHeMovesAtThePaceOfTheDifficulty(t *testing.T) {
	for d, want := range [Difficulties]int32{2, 3, 6, 6, 18, 18} {
		s := draw(t, "+"+strings.Repeat("+", 22)+"\n+O"+strings.Repeat(" ", 19)+"M+\n"+strings.Repeat("+", 23))
		s.at(Difficulty(d)).wait(6 * second)
		equal(t, Difficulty(d).String()+"'s count of steps in 6 s", 21-s.Monsta().At.X, want)
	}
}

func TestSupermanAndImpossibleHaveMoreSteps(t *testing.T) {
	total := func(d Difficulty) (sum int32) {
		s := draw(t, corridor).at(d)
		s.provoke()
		for _, n := range moves(s, 300) {
			sum += n
		}
		return sum
	}
	for _, d := range []Difficulty{Superman, Impossible} {
		if more, fewer := total(d), total(d-1); more < fewer*5/4 {
			t.Errorf("%v took %d steps, and %v %d", d, more, d-1, fewer)
		}
	}
}

func TestHeTakesSingleStepsUntilYourFirstClubBombOrRandomizer(t *testing.T) {
	for _, next := range []string{"  ", " !", " #", "r "} {
		s := draw(t, strings.Replace(corridor, "O  ", "O"+next, 1)).at(Impossible)
		s.monsta.p = highestP
		equal(t, "his longest move before", slices.Max(moves(s, 50)), 1)
		s.press("6").players[0].at = xy(1, 1)
		equal(t, "his taking more steps after "+next, slices.Max(moves(s, 50)) > 1, next != "  ")
	}
}

func TestTheNumberOfStepsVariesWithPUpToACap(t *testing.T) {
	s := draw(t, corridor).at(Superman)
	s.provoke()
	s.monsta.p = sim.One / 2
	steps := moves(s, 1000)
	equal(t, "his longest move", slices.Max(steps), s.monsta.cap)
	for n, want := range []int{1000, 500, 250, 125} {
		longer := slices.DeleteFunc(slices.Clone(steps), func(s int32) bool { return int(s) <= n })
		if got := len(longer); got < want-50 || got > want+50 {
			t.Errorf("%d moves had over %d steps, want about %d", got, n, want)
		}
	}
}

func TestPRisesWithEachStepMoreWhenRandomizedAndSharplyWithABomb(t *testing.T) {
	for d := range Difficulties {
		s := draw(t, `
			+++++++++++++++++++++++++++
			+O  r                   AM+
			+++++++++++++++++++++++++++`).at(d)
		rise := func(act func()) sim.Fixed {
			before := s.monsta.p
			act()
			return s.monsta.p - before
		}
		bump, step := rise(func() { s.press("8") }), rise(func() { s.press("6") })
		thrown, blast := rise(func() { s.press("6") }), rise(func() { s.chase(1) })
		if bump != 0 || step <= 0 || thrown < 10*step || blast < 3*thrown {
			t.Errorf("%v: P rose by %d, %d, %d and %d", d, bump, step, thrown, blast)
		}
	}
}

const torus = `
	....................
	.O................M.
	....................
	....................
	....................
	....................`

func TestInMonstbTheMazeWraps(t *testing.T) {
	s := draw(t, torus)
	for i, want := range []sim.Point{xy(1, 5), xy(19, 5), xy(19, 1), xy(1, 1)} {
		equal(t, "the player", s.press("8426"[i:i+1]).Player(0).At, want)
	}
	draw(t, `
		:.....
		:..M.O
		:.....
		......`).press("6").shows(`
		+.....
		+..M.O
		+.....
		......`)
}

func TestInMonstbTheMonstaTakesTheShorterWayRound(t *testing.T) {
	stepsTo(t, torus, xy(19, 1))
	equal(t, "the phase", draw(t, torus).chase(3).Phase(), Schloorped)
	stepsTo(t, `
		......
		.O....
		......
		......
		......
		.M....`, xy(1, 0))
	stepsTo(t, `
		......
		.O..M.
		......
		......`, xy(3, 1), xy(5, 1))
}

func TestInMonstbCratersWrap(t *testing.T) {
	s := draw(t, `
		::::::::
		:A::::::
		::::::::
		::::::::
		::::W:::
		::::::::
		::::::::
		::::::::`)
	s.board.blast(xy(1, 1), 2)
	s.shows(`
		....:::.
		....:::.
		....:::.
		...:::::
		::::W:::
		::::::::
		::::::::
		...:::::`)

	s = draw(t, torus)
	s.players[0].at = xy(19, 5)
	s.explode(xy(0, 0))
	equal(t, "the phase after a blast across both edges", s.Phase(), BlownToBits)
}
