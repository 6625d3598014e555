package menu

import (
	"fmt"

	"github.com/schloorp/schloorp/sim"
)

// showMedals adds to the row that picks a level the best on that level, and a
// count of all the medals at the difficulty chosen.
func (p *gamePage) showMedals(start *option) {
	bests := p.medals[p.plan.Options["difficulty"]]
	if best, ok := bests[p.plan.Start]; ok {
		start.value += fmt.Sprintf(": %s, %s", best.Medal, best.Time.Clock())
	}
	won := map[sim.Medal]int{}
	for _, best := range bests {
		won[best.Medal]++
	}
	if len(won) > 0 && start.turn != nil {
		start.help = fmt.Sprintf("Left and Right pick one. You have %d gold, %d silver and %d bronze.", won[sim.Gold], won[sim.Silver], won[sim.Bronze])
	}
}
