package monstaview

import (
	"slices"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

func TestAGuessedMoveShowsAndAGuessedBumpOnlyLeans(t *testing.T) {
	var moves, bumps int
	for d := range sim.Directions {
		r := newRig(t, monsta.Rules(), 1, "novice", 1)
		before := r.screen().String()
		r.Foresee(monsta.Up + sim.Input(d))
		switch wall := r.game().Player(0).At.Step(d); {
		case !slices.ContainsFunc(r.Ahead.Events, func(e sim.Event) bool { return e.Kind == monsta.Bumped }):
			if to := wall.Step(d); r.screen().At(int(to.X), int(to.Y)).Rune != 'O' {
				t.Errorf("the move is not shown:\n%s", r.screen())
			}
			moves++
		case !r.game().Square(wall).Found:
			if r.screen().String() != before || !r.find('O', cell.Underline) {
				t.Errorf("the bump is drawn as:\n%s", r.screen())
			}
			bumps++
		}
	}
	if moves == 0 || bumps == 0 {
		t.Errorf("the start has %d ways out and %d hidden walls", moves, bumps)
	}
}
