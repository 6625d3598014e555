package wandererview

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// obstacle is why the screen in play can't be won, if that is plain.
type obstacle struct {
	kind wanderer.Obstacle
	at   []sim.Point
}

var obstacles = [...]string{
	wanderer.ExitDestroyed:    "There is no exit left",
	wanderer.DiamondDestroyed: "A diamond was destroyed",
	wanderer.CageLeftEmpty:    "No monster is left for a cage",
	wanderer.ExitCutOff:       "The exit is cut off",
	wanderer.DiamondCutOff:    "A diamond is cut off",
	wanderer.TooFewMoves:      "Too few moves are left",
}

func (s *scene) sayObstacle() string {
	why := obstacles[s.obstacle.kind]
	switch undo := s.c.Keys.Label(actUndo); {
	case s.remark.style == cell.White && s.remark.text != "":
		return s.remark.text + " " + why + "."
	case s.standing.Turns == 0:
		return why + ", so this screen can't be won."
	case !s.c.Playing() || undo == "":
		return why + ", so this can no longer be won."
	default:
		return why + ", so this can no longer be won. Press " + undo + " to undo."
	}
}

func (s *scene) drawObstacle() {
	for _, p := range s.obstacle.at {
		if OnBoard(p) {
			s.blame(p)
		}
	}
}
