package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim/ogre"
)

// deepsReport prints a census for each player. It fails at the end if any run was stuck.
func deepsReport(out io.Writer, flags *flag.FlagSet, args []string) error {
	s := sample{count: 300, players: "average", difficulties: "normal"}
	picks := flags.String("picks", "random", "how boons are chosen: any of random, list and build")
	parties := flags.String("heroes", "any", "which heroes go together: any of any, alike and different")
	brief := flags.Bool("brief", false, "print one line for each")
	flags.BoolVar(&s.short, "short", false, "play short runs")
	players, err := s.parse(flags, args)
	if err == nil {
		players, err = vary(players, *picks, tastes, func(p *player, t *taste) { p.taste = t })
	}
	if err == nil {
		players, err = vary(players, *parties, castings, func(p *player, c casting) { p.cast = c })
	}
	if err != nil {
		return err
	}
	runs := s.runs()
	var stuck []error
	for difficulty := range strings.SplitSeq(s.difficulties, ",") {
		for _, p := range players {
			c, err := takeCensus(ogre.DeepsRules(), runs, difficulty, p)
			if err != nil {
				return err
			}
			if fmt.Fprintf(out, "%s on %s: %v\n", p.name, difficulty, c); !*brief {
				fmt.Fprintln(out, c.details()+novelty(c))
			}
			stuck = append(stuck, c.stuck(p)...)
		}
	}
	return errors.Join(stuck...)
}

// vary returns each player with each of the named ways.
func vary[T any](players []player, names string, ways map[string]T, set func(*player, T)) (varied []player, err error) {
	for _, p := range players {
		for name := range strings.SplitSeq(names, ",") {
			way, known := ways[name]
			if !known {
				return nil, fmt.Errorf("there is no %q: choose from %s", name, strings.Join(slices.Sorted(maps.Keys(ways)), ", "))
			}
			v := p
			set(&v, way)
			v.name += ", " + name
			varied = append(varied, v)
		}
	}
	return varied, nil
}
