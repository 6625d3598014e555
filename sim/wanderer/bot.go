package wanderer

import "github.com/schloorp/schloorp/sim"

// bot knows no solutions yet, and says so.
type bot struct{}

func newBot(sim.Seat, uint64) sim.Bot { return bot{} }

func (bot) Next(sim.Game, []sim.Input) sim.Input { return GiveUp }
