package ogre

import "github.com/schloorp/schloorp/sim"

// NewBot is the perfect bot, for tests that set a scene from inside the rules. They can't
// import its package, which imports this one, so bot_test.go fills it in.
var NewBot func(sim.Seat, uint64) sim.Bot
