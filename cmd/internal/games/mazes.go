package games

import (
	"fmt"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
)

// Practice reports whether a game is on a maze that it has shown whole before.
// Its time can't be compared with others.
func Practice(game sim.Game) bool {
	maze, ok := game.(*monsta.Game)
	if !ok {
		return false
	}
	attempt, _ := maze.Attempt()
	return attempt.Retries > 0
}

// mazeBoast is Boast for MONSTA and MONSTB.
func mazeBoast(name string, maze *monsta.Game) string {
	attempt, ok := maze.Attempt()
	if !ok {
		return ""
	}
	status := maze.Status()
	title, fate := titleOfRun(sim.Setup{Game: name, Seed: attempt.Seed}), "SCHLOORPed after"
	switch maze.Phase() {
	case monsta.Victory:
		fate = "won in"
	case monsta.BlownToBits:
		fate = "blown to bits after"
	}
	if attempt.Retries > 0 {
		title += fmt.Sprint(", try ", attempt.Retries+1)
	}
	return fmt.Sprintf("%s: %s %s. Beat it: %s", title, fate, status.Elapsed.Clock(), maze.Rerun())
}
