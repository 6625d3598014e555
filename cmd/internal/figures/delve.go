package main

import (
	"fmt"
	"strconv"
	"strings"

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
	// blows has the energy lost to each cause.
	blows map[string]int32
	// costs has the energy lost to each guardian and, apart from that, in each region. fights has the ticks of each guardian's.
	costs, fights map[string]int
	// quiet is the share of looks at the first seat's screen that found no monster on it.
	quiet share
}

// runs returns the setups of a sample, at no difficulty yet.
func (s sample) runs() []sim.Setup {
	setups, _ := inParallel(int(s.count), func(i int) (sim.Setup, error) {
		setup := sim.Setup{Version: ogre.DeepsRules().Version, Seed: s.first + uint64(i), Short: s.short}
		if s.short {
			setup.Levels = floors.Short(setup.Seed)
		} else {
			setup.Levels = floors.Run(setup.Seed)
		}
		return setup, nil
	})
	return setups
}

// at returns a setup at a difficulty, or at a rank such as "rank4".
func at(setup sim.Setup, difficulty string) sim.Setup {
	if rank, err := strconv.ParseUint(strings.TrimPrefix(difficulty, "rank"), 10, 8); err == nil {
		setup.Rank = uint8(rank)
	} else {
		setup.Difficulty = difficulty
	}
	return setup
}

// goDown plays a run to its end.
func goDown(rules sim.Rules, setup sim.Setup, p player) (delve, error) {
	g, err := start(rules, setup)
	if err != nil {
		return delve{}, err
	}
	d, bots := delve{seed: setup.Seed, game: g, blows: map[string]int32{}, costs: map[string]int{}, fights: map[string]int{}}, p.party(setup.Seed)
	p.shop(g, bots)
	var cheat trick
	if p.newTrick != nil {
		cheat = p.newTrick()
	}
	for !g.Status().Finished && !d.stuck {
		s, in := d.stays.current(g), bots.next(g)
		for seat := range sim.Seat(len(bots)) {
			in[seat] = p.choose(g, seat, setup.Seed, in[seat])
			d.stuck = d.stuck || in[seat] == ogre.GiveUp || in[seat] == ogre.Retry || g.Level().Elapsed > floorLimit
		}
		if s.circumstances == nil && g.Phase() == ogre.Exploring {
			s.circumstances = circumstances(g)
		}
		if cheat != nil {
			cheat(g, &in)
		}
		foe := g.Region()
		if o, _ := g.Ogre(); o.Health > 0 && o.Action != ogre.Sleeping {
			foe = g.Guardian().String()
			d.fights[foe]++
		}
		for _, e := range s.step(g, bots, in) {
			if e.Kind == ogre.Hurt {
				d.costs[foe] += int(e.Value)
				d.blows[g.Blame(g.Character(e.Seat).LastBlow)] += e.Value
			}
		}
		if g.Phase() == ogre.Exploring && g.Level().Elapsed%(second/2) == 1 {
			d.quiet.add(!monsterInView(g, g.InPlay().First()))
		}
	}
	return d, nil
}

// monsterInView reports whether a screen of 80x24 that follows a hero shows a monster or a guardian.
func monsterInView(g *ogre.Game, who sim.Seat) bool {
	const across, upDown = 20, 10
	here := g.Character(who).At
	shown := func(p sim.Point) bool {
		gap := p.Sub(here)
		return max(gap.X, -gap.X) <= across && max(gap.Y, -gap.Y) <= upDown
	}
	for i := range g.Monsters() {
		// In the dark, one that is awake shows as eyes.
		if m := &g.Monsters()[i]; shown(m.At) && (m.Awake || g.Revealed(m.At)) {
			return true
		}
	}
	o, _ := g.Ogre()
	return o.Health > 0 && shown(o.At) && g.Revealed(o.At)
}

func (d delve) won() bool { return d.game.Phase() == ogre.Victorious }

// lostTo names the guardian in whose fight the run was lost, or is empty.
func (d delve) lostTo() string {
	if o, guarded := d.game.Ogre(); d.won() || !guarded || o.Action == ogre.Sleeping {
		return ""
	}
	return d.game.Guardian().String()
}

func (d delve) String() string {
	return fmt.Sprintf("seed %d, %s: %s", d.seed, d.game.Heroes(), whereabouts(d.game))
}
