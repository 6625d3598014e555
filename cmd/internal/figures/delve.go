package main

import (
	"fmt"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/floors"
)

// floorLimit is the time on one floor after which a bot counts as stuck.
const floorLimit = 8 * 60 * second

// delve is a run of the Deeps played by bots.
type delve struct {
	seed  uint64
	game  *ogre.Game
	stays stays
	stuck bool
	// abilities counts those used, and blows the energy lost to each cause.
	abilities int
	blows     map[string]int32
}

// runs returns the setups of a sample, at no difficulty yet.
func (s sample) runs() (setups []sim.Setup) {
	for seed := s.first; seed < s.first+s.count; seed++ {
		setups = append(setups, sim.Setup{Version: ogre.DeepsRules().Version, Seed: seed, Levels: floors.Run(seed)})
	}
	return setups
}

// heroFor goes through every party of so many heroes as the seeds go by.
func heroFor(who sim.Seat, seed uint64, heroes int) int {
	hero, rest := seed, seed
	for range who {
		rest /= uint64(heroes)
		hero += rest
	}
	return int(hero % uint64(heroes))
}

// goDown plays a run to its end.
func goDown(rules sim.Rules, setup sim.Setup, p player) (delve, error) {
	g, err := start(rules, setup)
	if err != nil {
		return delve{}, err
	}
	d, bots := delve{seed: setup.Seed, game: g, blows: map[string]int32{}}, p.party(setup.Seed)
	var gone sim.SeatSet
	for !g.Status().Finished && !d.stuck {
		s, in := d.stays.current(g), bots.next(g)
		for seat := range bots {
			if who := g.Chooser(sim.Seat(seat)); g.Character(who).Hero == ogre.NoHero && g.Choices(who) > 0 {
				in[seat] = ogre.Choose(heroFor(who, setup.Seed, len(g.Offers(who))))
			}
			d.stuck = d.stuck || in[seat] == ogre.GiveUp || in[seat] == ogre.Retry || g.Level().Elapsed > floorLimit
		}
		gone = p.dodge.leavers(g, gone)
		for seat := range gone.Each {
			in[seat] = sim.Absent
		}
		for _, e := range s.step(g, bots, in) {
			switch e.Kind {
			case ogre.AbilityUsed:
				d.abilities++
			case ogre.Hurt:
				d.blows[g.Blame(g.Character(e.Seat).LastBlow)] += e.Value
			}
		}
	}
	return d, nil
}

func (d delve) won() bool { return d.game.Phase() == ogre.Victorious }

func (d delve) String() string {
	return fmt.Sprintf("seed %d, %s: %s", d.seed, d.game.Heroes(), whereabouts(d.game))
}
