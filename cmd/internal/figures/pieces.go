package main

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// piecesReport times each kind of set piece on the first floors of many runs: with everybody
// at work, and with the last seat standing idle from the moment that it comes in sight of it.
func piecesReport(out io.Writer, flags *flag.FlagSet, args []string) error {
	s := sample{count: 48, players: "average,average-three,average-four", difficulties: "normal"}
	players, err := s.parse(flags, args)
	if err != nil {
		return err
	}
	runs := s.runs()
	for difficulty := range strings.SplitSeq(s.difficulties, ",") {
		for _, p := range players {
			times := map[string]struct{ busy, idle, count int }{}
			for _, setup := range runs {
				setup = at(setup, difficulty)
				kind, busy, err := timePiece(setup, p, false)
				_, idle, idleErr := timePiece(setup, p, true)
				if err = cmp.Or(err, idleErr); err != nil {
					return err
				}
				if sum := times[kind]; busy > 0 && idle > 0 {
					sum.busy, sum.idle, sum.count = sum.busy+busy, sum.idle+idle, sum.count+1
					times[kind] = sum
				}
			}
			fmt.Fprintf(out, "%s on %s, in seconds with all at work and with one idle:\n", p.name, difficulty)
			for _, kind := range slices.Sorted(maps.Keys(times)) {
				t := times[kind]
				fmt.Fprintf(out, "%-8s %3d %3d, over %d\n", kind, t.busy/t.count/second, t.idle/t.count/second, t.count)
			}
		}
	}
	return nil
}

// timePiece returns the ticks that a run's first set piece takes, or 0 if the party dies first.
func timePiece(setup sim.Setup, p player, idler bool) (kind string, ticks int, err error) {
	g, err := start(ogre.DeepsRules(), setup)
	if err != nil {
		return "", 0, err
	}
	bots, last := p.party(setup.Seed), sim.Seat(p.seats-1)
	for len(g.Works()) > 0 && g.Works()[0].Stage != ogre.Worked {
		switch {
		case g.Status().Finished:
			return kind, 0, nil
		case g.Level().Elapsed > floorLimit:
			return kind, 0, fmt.Errorf("%s was stuck on seed %d: %s", p.name, setup.Seed, whereabouts(g))
		}
		in := bots.next(g)
		if task, at := g.TaskAt(g.Character(last).At); at && kind == "" {
			kind = kindOfPiece(task)
		}
		if kind != "" {
			if ticks++; idler {
				in[last] = ogre.Stop
			}
		}
		g.Step(in)
	}
	return kind, ticks, nil
}

func kindOfPiece(task ogre.Task) string {
	switch {
	case task.Switch != tile.Plate:
		return map[tile.Tile]string{tile.Winch: "siege", tile.Bell: "bells", tile.Rune: "runes", tile.Rail: "lantern"}[task.Switch]
	case task.Timed:
		return "race"
	case task.Lingers:
		return "glow"
	case task.Count == 1:
		return "ambush"
	}
	return "plates"
}
