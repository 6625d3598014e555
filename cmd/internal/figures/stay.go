package main

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

// stay is what happened on one level, over all the tries at it.
type stay struct {
	name                               string
	ticks, deaths, stops, harm, healed int32
	// circumstances are those in which a floor of the Deeps began.
	circumstances []string
	// kept is the ticks for which each seat had nothing to do but wait for others.
	kept [sim.MaxSeats]int32
	// lowest is the least energy that any character had.
	lowest int32
}

// stays has one for each level that a game has reached.
type stays []stay

// current returns the stay on the level being played. Those before a late start are empty.
func (all *stays) current(g *ogre.Game) *stay {
	for l := g.Level(); l.Number > len(*all); {
		*all = append(*all, stay{name: l.Name, lowest: ogre.MaxEnergy})
	}
	return &(*all)[len(*all)-1]
}

// step runs a tick, and takes note of it.
func (s *stay) step(g *ogre.Game, bots party, in sim.Inputs) []sim.Event {
	if g.Phase() == ogre.Exploring {
		s.ticks++
		for who := range g.InPlay().Each {
			s.lowest = min(s.lowest, g.Character(who).Energy)
		}
		for seat, b := range bots {
			if b.(interface{ Waiting() bool }).Waiting() && g.Character(g.Steers(sim.Seat(seat))).State != ogre.Dead {
				s.kept[seat]++
			}
		}
	}
	events := g.Step(in)
	for _, e := range events {
		switch e.Kind {
		case ogre.Died:
			s.deaths++
		case ogre.Hurt:
			s.harm += e.Value
		case ogre.Healed:
			s.healed += e.Value
		}
	}
	return events
}

func (s *stay) add(t stay) {
	s.name, s.ticks, s.deaths, s.stops, s.harm = t.name, s.ticks+t.ticks, s.deaths+t.deaths, s.stops+t.stops, s.harm+t.harm
	s.lowest += t.lowest
	for seat, kept := range t.kept {
		s.kept[seat] += kept
	}
}

func (all stays) sum() (sum stay) {
	for _, s := range all {
		sum.add(s)
	}
	return sum
}

// waiting is the percentage of the time for which a seat waited.
func (s stay) waiting(seat sim.Seat) int64 { return 100 * int64(s.kept[seat]) / int64(s.ticks) }
