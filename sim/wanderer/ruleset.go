package wanderer

import "github.com/schloorp/schloorp/sim"

// ruleset is all that differs between versions of the rules. A game picks one
// from its setup, and a released row never changes.
type ruleset struct {
	// lastInput is the highest code that means anything, apart from the jumps.
	lastInput sim.Input
	// clearsChainedBomb is the classic game's way with a bomb that another has set
	// off: once it has exploded, its square is cleared of whatever has moved in.
	clearsChainedBomb bool
	// keepsRestarts lets undo go back through every restart of a screen. Without
	// it, only a restart that no turn has followed can be taken back.
	keepsRestarts bool
}

const rulesVersion = 2

var rulesets = [rulesVersion + 1]ruleset{
	1: {lastInput: Helped},
	2: {lastInput: Helped, clearsChainedBomb: true, keepsRestarts: true},
}
