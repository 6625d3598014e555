package bot

import (
	"maps"
	"slices"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/floors"
)

func TestBotsFinishEveryRegionAloneAndInCompany(t *testing.T) {
	unmet := map[string]bool{}
	for _, r := range ogre.Regions() {
		unmet[r.Key] = r.Guardian != ogre.TheOgre
	}
	for seed := uint64(1); slices.Contains(slices.Collect(maps.Values(unmet)), true); seed++ {
		setup := sim.Setup{Version: 2, Seed: seed, Difficulty: "easy", Short: true, Levels: floors.Short(seed)}
		region := start(t, ogre.DeepsRules(), setup).Region()
		if !unmet[region] {
			continue
		}
		unmet[region] = false
		for _, seats := range []int{1, 3} {
			g := start(t, ogre.DeepsRules(), setup)
			var bots []sim.Bot
			for seat := range sim.Seat(seats) {
				bots = append(bots, Perfect(seat, seed))
			}
			for !g.Status().Finished && g.Level().Elapsed < 5*60*second {
				in := sim.Only()
				for seat, b := range bots {
					in[seat] = b.Next(g, nil)
				}
				g.Step(in)
			}
			if r := (result{g}); !r.won() {
				t.Errorf("%d in the %s of seed %d: %v", seats, region, seed, r)
			}
		}
	}
}
