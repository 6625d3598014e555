package ogre

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/internal/simtest"
)

func TestFormat2PlaysInTheCampaignToo(t *testing.T) {
	level := floorFile("@..n.?.i.i.I.X &..y.u.x.z.#.. ....m..,...#..")
	g := start(t, sim.Setup{Version: 2, Seed: 1, Levels: []sim.Level{level}})
	playOut(g, Pair)
	equal(t, "the outcome", g.Status().Outcome, sim.Won)
}

// gallery has all that is new in a small space, so that a short game meets most of it.
func gallery(guardian string) sim.Level {
	return floorFile(`.......,,,.n.?..........
	                  @.i.$.%,,,.y.?..........
	                  &.i..x...u.m..I.....Z...
	                  .o..R....z.r..I.........`, "guardian: "+guardian, "region: furnace", "brood: r y", "i -> I: plates, hold 1, waves 1, open 9")
}

func TestTheSharedSuiteWithEveryHeroAndBoon(t *testing.T) {
	ticks := 600
	if testing.Short() {
		ticks = 250
	}
	inputs := append(moves(), FireOn, Ability, Ability, Choose(0), Choose(1), Choose(2), Choose(3))
	simtest.Run(t, simtest.Subject{Rules: withBot(DeepsRules()), Setup: sim.Setup{Levels: []sim.Level{floorFile("@X&"), gallery("crab")}}, Inputs: inputs, Ticks: ticks})
	for hero := Warden; hero <= Gunner; hero++ {
		rules := withBot(DeepsRules())
		rules.New = func(setup sim.Setup) (sim.Game, error) {
			g := startRun(t, setup)
			g.Step(sim.Inputs{Choose(int(hero - Warden)), Choose(int(hero) % mostOffers)})
			g.clock, g.chars[1].boons = calmTime, boon(hero).set()
			for _, b := range g.rules.deck {
				g.chars[0].boons = g.chars[0].boons.and(b.set())
			}
			return g, nil
		}
		floor := gallery([...]string{"crab", "mother"}[hero%2])
		simtest.Run(t, simtest.Subject{Rules: rules, Setup: sim.Setup{Levels: []sim.Level{floor}}, Inputs: inputs, Ticks: ticks})
	}
}
