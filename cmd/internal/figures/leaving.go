package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

// dodge says when a player leaves a guardian's fight, to come back on the next floor.
type dodge func(c ogre.Character) bool

// dodges are the ways in which leaving might pay.
var dodges = []struct {
	name string
	when dodge
}{
	{"staying", nil},
	{"leaving as it wakes", func(ogre.Character) bool { return true }},
	{"leaving when badly hurt", func(c ogre.Character) bool { return c.Energy < ogre.MaxEnergy/4 }},
}

// leavingReport compares parties who stay for their guardians with those who leave.
func leavingReport(out io.Writer, flags *flag.FlagSet, args []string) error {
	s := sample{count: 100, players: "average", difficulties: "normal"}
	players, err := s.parse(flags, args)
	if err != nil {
		return err
	}
	runs := s.runs()
	var stuck []error
	for difficulty := range strings.SplitSeq(s.difficulties, ",") {
		for _, p := range players {
			for _, d := range dodges {
				p.dodge = d.when
				c, err := takeCensus(ogre.DeepsRules(), runs, difficulty, p)
				if err != nil {
					return err
				}
				fmt.Fprintf(out, "%s on %s, %s: won %v, %.1f floors cleared\n", p.name, difficulty, d.name, c.won, c.cleared())
				stuck = append(stuck, c.stuck...)
			}
		}
	}
	return errors.Join(stuck...)
}

// leavers returns who is away for a guardian's fight, given who was. One who lives stays.
func (d dodge) leavers(g *ogre.Game, gone sim.SeatSet) sim.SeatSet {
	if o, guarded := g.Ogre(); d == nil || !guarded || o.Action == ogre.Sleeping {
		return 0
	}
	for who := range g.InPlay().Each {
		if d(g.Character(who)) && g.Living()&^gone.With(who) != 0 {
			gone = gone.With(who)
		}
	}
	return gone
}
