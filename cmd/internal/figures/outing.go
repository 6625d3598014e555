package main

import (
	"fmt"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

// An outing retries a level that stops it, as people would, but not for ever.
const (
	mostRetries = 8
	stuckTime   = 10 * 60 * second
)

// outing is a campaign played by bots to its end.
type outing struct {
	game  *ogre.Game
	stays stays
	// stuck says where they gave a level up with nobody dead.
	stuck []string
}

func (o outing) won() bool     { return o.game.Phase() == ogre.Victorious }
func (o outing) deaths() int32 { return o.stays.sum().deaths }
func (o outing) stops() int32  { return o.stays.sum().stops }
func (o outing) score() int32  { return int32(o.game.Status().Score) }

func goOut(setup sim.Setup, p player) (outing, error) {
	if p.seats > ogre.Pair {
		return outing{}, fmt.Errorf("the campaign is for one or two, and %s is %d", p.name, p.seats)
	}
	g, err := start(ogre.Rules(), setup)
	if err != nil {
		return outing{}, err
	}
	o, bots, stuckOn := outing{game: g}, p.party(setup.Seed), map[int]int{}
	for !g.Status().Finished {
		s, in := o.stays.current(g), bots.next(g)
		for seat := range bots {
			if in[seat] == ogre.Retry || g.Phase() == ogre.Exploring && g.Level().Elapsed > stuckTime {
				in[seat] = ogre.GiveUp
			}
		}
		if g.Phase() == ogre.Defeated {
			if g.Character(0).State != ogre.Dead && g.Character(1).State != ogre.Dead {
				stuckOn[len(o.stays)]++
				o.stuck = append(o.stuck, fmt.Sprintf("seed %d: %s", setup.Seed, whereabouts(g)))
			}
			if s.stops++; s.stops > mostRetries || stuckOn[len(o.stays)] > 1 {
				break
			}
			in[0] = ogre.Retry
		}
		s.step(g, bots, in)
	}
	return o, nil
}
