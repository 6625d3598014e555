package main

import (
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

// trial measures builds on the second and third floors of many runs, on Easy so that few
// are cut short. Each hero has the build from the start, and gains no other boon.
type trial struct {
	runs   []sim.Setup
	player player
}

func newTrial(s sample, p player) trial {
	t := trial{runs: s.runs(), player: p}
	for i := range t.runs {
		t.runs[i].Start, t.runs[i].Levels = 2, t.runs[i].Levels[:3]
	}
	return t
}

// cost returns the mean energy that a build loses there, less what its boons give back.
func (t trial) cost(boons ...string) (float64, error) {
	c, err := takeCensus(ogre.DeepsWith(boons...), t.runs, "easy", t.player)
	const precision = 100
	return float64(c.mean(func(d delve) (sum int) {
		for _, deeds := range d.game.Annals().Deeds {
			sum += precision * (deeds.Taken - deeds.Healed)
		}
		return sum
	})) / precision, err
}

// boonsReport says how much harm each boon saves: a combined one, beyond its two parts.
func boonsReport(out io.Writer, flags *flag.FlagSet, args []string) error {
	asked := flags.String("boons", "", `which, as in "Tether,Tether+Nova"; by default each alone`)
	s := sample{count: 128, players: "average"}
	players, err := s.parse(flags, args)
	if err != nil {
		return err
	}
	t := newTrial(s, players[0])
	builds := ogre.AllBoons()
	if *asked != "" {
		builds = nil
		for name := range strings.SplitSeq(*asked, ",") {
			builds = append(builds, ogre.Offer{Name: name})
		}
	}
	bare, err := t.cost()
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "with no boon, two floors cost %.0f energy\n", bare)
	for _, b := range builds {
		without := bare
		if b.Needs != nil {
			if without, err = t.cost(b.Needs...); err != nil {
				return err
			}
		}
		with, err := t.cost(slices.Concat(b.Needs, strings.Split(b.Name, "+"))...)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "%-16s %-6s saves %3.0f%%\n", b.Name, b.Family, 100-100*with/without)
	}
	return nil
}
