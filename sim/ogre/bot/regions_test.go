package bot

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/floors"
)

// A run may be fairly lost, once in all. None may be stuck.
func TestBotsFinishEveryRegionAloneAndInCompany(t *testing.T) {
	type outing struct {
		region string
		seats  int
	}
	unwon, lost := map[outing]bool{}, 0
	for _, r := range ogre.Regions() {
		if r.Guardian != ogre.TheOgre {
			unwon[outing{r.Key, 1}], unwon[outing{r.Key, 3}] = true, true
		}
	}
	for seed := uint64(1); len(unwon) > 0; seed++ {
		setup := sim.Setup{Version: 2, Seed: seed, Difficulty: "easy", Short: true, Levels: floors.Short(seed)}
		for _, seats := range []int{1, 3} {
			g := start(t, ogre.DeepsRules(), setup)
			o := outing{g.Region(), seats}
			if !unwon[o] {
				continue
			}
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
			if r := (result{g}); r.won() {
				delete(unwon, o)
			} else if lost++; lost > 1 || !g.Status().Finished {
				t.Fatalf("%d in the %s of seed %d: %v", seats, o.region, seed, r)
			}
		}
	}
}
