package bot

import (
	"flag"
	"fmt"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/floors"
)

var upheavals = flag.Uint64("upheavals", 4, "how many runs to play with players coming and going")

// Each run has a few minutes of trouble on every floor's first stretch: seats fill and
// empty, and players walk blindly into whatever kills them. Whoever is then left must
// get through the floor, or die trying.
func TestUnderRandomDeathsDeparturesAndArrivalsNoRunIsStuck(t *testing.T) {
	const troubleTime, floorLimit = 100 * second, 8 * 60 * second
	seen := map[sim.EventKind]int{}
	for seed := range *upheavals {
		g := start(t, ogre.DeepsRules(), sim.Setup{Version: 2, Seed: seed, Difficulty: ogre.Difficulties()[seed%2], Levels: floors.Run(seed)})
		crowd := upheaval{rand: sim.NewRand(seed), seed: seed}
		for floor, ticks := 0, 0; !g.Status().Finished; ticks++ {
			if g.Level().Number != floor {
				floor, ticks = g.Level().Number, 0
			}
			if ticks > floorLimit {
				t.Fatalf("seed %d is stuck with seats %04b in play: %v", seed, g.InPlay(), result{g})
			}
			for _, e := range g.Step(crowd.next(g, ticks < troubleTime)) {
				seen[e.Kind]++
			}
		}
	}
	t.Logf("%d floors cleared, with %d deaths, %d departures and %d arrivals", seen[ogre.LevelCleared], seen[ogre.Died], seen[ogre.Departed], seen[ogre.Arrived])
	for _, kind := range []sim.EventKind{ogre.LevelCleared, ogre.Died, ogre.Revived, ogre.Departed, ogre.Arrived} {
		within(t, fmt.Sprint("events of kind ", kind), int32(seen[kind]), 1, 1<<30)
	}
}

// upheaval is players who come, go, and lose their heads.
type upheaval struct {
	rand     sim.Rand
	seed     uint64
	bots     [sim.MaxSeats]sim.Bot
	reckless sim.SeatSet
}

func (u *upheaval) next(g *ogre.Game, trouble bool) sim.Inputs {
	switch seat := sim.Seat(u.rand.Below(sim.MaxSeats)); {
	case !trouble && u.bots != [sim.MaxSeats]sim.Bot{}:
		u.reckless = 0
	case u.rand.Below(5*second) != 0:
	case u.bots[seat] == nil:
		u.bots[seat] = Average(seat, u.seed)
	case u.rand.Below(2) == 0:
		u.bots[seat] = nil
	default:
		u.reckless ^= 1 << seat
	}
	in := sim.Only()
	for seat, b := range u.bots {
		who := sim.Seat(seat)
		if b == nil {
			continue
		}
		if in[seat] = b.Next(g, nil); u.reckless.Has(who) && g.Living().Has(who) && g.Living().Count() > 1 {
			in[seat] = blunder(g, g.Character(who))
		}
	}
	return in
}

// blunder walks at the nearest monster, with fire off.
func blunder(g *ogre.Game, c ogre.Character) sim.Input {
	if c.AutoFire {
		return ogre.AutoFire
	}
	if m := g.NearestMonster(c.At, guardianRange, sim.Point{}); m != nil {
		return ogre.Step(ogre.Towards(c.At, m.At))
	}
	return sim.Idle
}

func TestBotsInAnySeatsClearAFloorBesideOneWhoNeverMoves(t *testing.T) {
	for seed, seats := range []sim.SeatSet{0b1000, 0b0110, 0b1110, 0b0100} {
		g := start(t, ogre.DeepsRules(), sim.Setup{Version: 2, Difficulty: "easy", Levels: floors.Run(uint64(seed))[:1]})
		var bots [sim.MaxSeats]sim.Bot
		for seat := range seats.Each {
			bots[seat] = Perfect(seat, 1)
		}
		for !g.Status().Finished && g.Level().Elapsed < 5*60*second {
			in := sim.Only(ogre.Choose(0))
			for seat := range seats.Each {
				in[seat] = bots[seat].Next(g, nil)
			}
			g.Step(in)
		}
		if r := (result{g}); !r.won() {
			t.Errorf("seats %04b: %v", seats, r)
		}
	}
}

func TestBesideAPersonBotsAreTheHeroesThatThePersonIsNot(t *testing.T) {
	const person, dithering = 2, 5 * second
	for seed := range uint64(4) {
		g := start(t, ogre.DeepsRules(), sim.Setup{Version: 2, Seed: seed, Levels: floors.Short(0)[:1]})
		var bots [sim.MaxSeats]sim.Bot
		for seat := range sim.AllSeats.Each {
			bots[seat] = Perfect(seat, seed)
			bots[seat].(sim.Companion).Beside(sim.SeatSet(0).With(person))
		}
		for tick := range 3 * dithering {
			var in sim.Inputs
			for seat, b := range bots {
				in[seat] = b.Next(g, nil)
			}
			if in[person] = sim.Idle; tick >= dithering {
				in[person] = ogre.Choose(int(seed))
			}
			g.Step(in)
		}
		heroes := map[ogre.Hero]bool{}
		for seat := range sim.AllSeats.Each {
			heroes[g.Character(seat).Hero] = true
		}
		if len(heroes) != sim.MaxSeats || heroes[ogre.NoHero] {
			t.Errorf("seed %d: %s", seed, g.Heroes())
		}
	}
}
