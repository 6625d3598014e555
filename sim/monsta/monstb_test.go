package monsta

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
)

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
