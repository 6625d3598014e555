package monsta

import (
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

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
		+   +
		+ M +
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
