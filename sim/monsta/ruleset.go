package monsta

import "github.com/schloorp/schloorp/sim"

// version is the newest version of the rules.
const version = 3

// ruleset is all that differs between versions. The chase is the same in each.
type ruleset struct {
	// seats is how many can be in a maze.
	seats int32
	// hardest is the last difficulty that it has.
	hardest Difficulty
	// dropsIn lets a newcomer into a maze that has begun.
	dropsIn bool
	// handsOver lets partners give each other clubs and bombs.
	handsOver bool
	// reseeds gives each maze a seed of its own, so that it can be played again.
	// Without it, a maze depends on all that happened in those before.
	reseeds bool
}

var rulesets = [version + 1]ruleset{
	1: {seats: pair, hardest: Impossible},
	2: {seats: pair, hardest: Impossible, dropsIn: true, handsOver: true, reseeds: true},
	3: {seats: 4, hardest: Impossible, dropsIn: true, handsOver: true, reseeds: true},
}

// Knows reports whether an input means anything in this game's version of the rules.
func (g *Game) Knows(in sim.Input) bool {
	switch in {
	case GiveClub, GiveBomb:
		return g.rules.handsOver
	case SameAgain:
		return g.rules.reseeds && g.hunt == nil
	}
	return in <= Again || in <= lastChoice && g.hunt == nil
}
