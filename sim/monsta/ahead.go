package monsta

import "github.com/schloorp/schloorp/sim"

// Final implements sim.Foreseeable: whatever throws, frees or ends somebody.
func (*Game) Final(e sim.Event) bool {
	switch e.Kind {
	case NewMaze, Began, Randomized, Exploded, Clubbed, Caught, Freed, Ended, DroppedIn, GotAway, Scorched:
		return true
	}
	return false
}

// Guess implements sim.Secretive. A bump stops the player, and shows no wall.
func (g *Game) Guess(in sim.Inputs) (events []sim.Event, withheld bool) {
	before := g.board.squares
	if events = g.Step(in); len(events) == 0 {
		return nil, false
	}
	for i, s := range &g.board.squares {
		if s&^before[i]&shown != 0 {
			g.board.squares[i], withheld = s&^shown, true
		}
	}
	return events, withheld
}
