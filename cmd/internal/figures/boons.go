package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim/ogre"
)

// boonsReport gives the players one boon from the start, and never another. A useless
// boon would get them no deeper than none, and one that decides runs would win most.
func boonsReport(out io.Writer, flags *flag.FlagSet, args []string) error {
	asked := flags.String("boons", "", `which, as in "none,Tether,Tether+Nova"; by default each alone`)
	s := sample{count: 48, players: "average", difficulties: "normal"}
	players, err := s.parse(flags, args)
	if err != nil {
		return err
	}
	runs, builds := s.runs(), strings.Split(*asked, ",")
	if *asked == "" {
		g, err := start(ogre.DeepsRules(), runs[0])
		if err != nil {
			return err
		}
		builds = []string{"none"}
		for _, boon := range g.Deck() {
			builds = append(builds, boon.Name)
		}
	}
	var stuck []error
	for difficulty := range strings.SplitSeq(s.difficulties, ",") {
		for _, p := range players {
			fmt.Fprintf(out, "%s on %s:\n", p.name, difficulty)
			for _, build := range builds {
				boons := slices.DeleteFunc(strings.Split(build, "+"), func(name string) bool { return name == "none" })
				c, err := takeCensus(ogre.DeepsWith(boons...), runs, difficulty, p)
				if err != nil {
					return err
				}
				early, n := c.floors[:min(2, len(c.floors))].sum(), int32(len(runs))
				fmt.Fprintf(out, "%-15s %.1f floors cleared, %v won; floors 1 and 2 cost %d energy and %d s\n", build, c.cleared(), c.won, early.harm/n, early.ticks/n/second)
				stuck = append(stuck, c.stuck...)
			}
		}
	}
	return errors.Join(stuck...)
}
