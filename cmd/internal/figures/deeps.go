package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"strings"

	"github.com/schloorp/schloorp/sim/ogre"
)

// deepsReport prints a census for each player. It fails at the end if any run was stuck.
func deepsReport(out io.Writer, flags *flag.FlagSet, args []string) error {
	s := sample{count: 100, players: "average-alone,average,average-three,average-four", difficulties: "normal"}
	players, err := s.parse(flags, args)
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
			fmt.Fprintf(out, "%s on %s: %v\n", p.name, difficulty, c)
			stuck = append(stuck, c.stuck...)
		}
	}
	return errors.Join(stuck...)
}
