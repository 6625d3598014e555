package main

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

// trial measures builds on the second floor of many runs, on Easy so that few
// are cut short. Each hero has the build from the start, and gains no other boon.
type trial struct {
	runs   []sim.Setup
	player player
}

func newTrial(s sample, p player) trial {
	t := trial{runs: s.runs(), player: p}
	for i := range t.runs {
		t.runs[i].Start, t.runs[i].Levels = 2, t.runs[i].Levels[:2]
	}
	return t
}

// cost returns the mean energy that a build loses there, less what its boons give back.
func (t trial) cost(boons ...string) (float64, error) {
	c, err := takeCensus(ogre.DeepsWith(boons...), t.runs, "easy", t.player)
	if err != nil {
		return 0, err
	}
	const precision = 100
	return float64(c.mean(func(d delve) (sum int) {
		for _, deeds := range d.game.Annals().Deeds {
			sum += precision * (deeds.Taken - deeds.Healed)
		}
		return sum
	})) / precision, nil
}

// pairing is two boons, and the harm that they let through as a share of what they would if
// each did just what it does alone.
type pairing struct {
	one, other string
	ratio      float64
	// saved has the percentage of harm that one saves, the other, and both.
	saved [3]float64
}

// A pair stands out if it does a fifth better or worse than its parts.
const (
	goodPair = 0.8
	trapPair = 1.2
)

// pairsReport looks for pairs of boons that stand out. It tries every pair on a few seeds. Some
// of so many stand out by luck, so the furthest are measured again on more, and only those are printed.
func pairsReport(out io.Writer, flags *flag.FlagSet, args []string) error {
	asked := flags.String("boons", "", `among which, as in "Frost,Ember,Nova"; by default all but the combined`)
	again := flags.Int("again", 25, "how many of the best, and of the worst, to measure again")
	s := sample{count: 24, players: "average"}
	players, err := s.parse(flags, args)
	if err != nil {
		return err
	}
	var names []string
	var pairs []pairing
	for _, b := range ogre.AllBoons() {
		if b.Needs == nil && (*asked == "" || slices.Contains(strings.Split(*asked, ","), b.Name)) {
			for _, other := range names {
				pairs = append(pairs, pairing{one: other, other: b.Name})
			}
			names = append(names, b.Name)
		}
	}
	if err := newTrial(s, players[0]).measure(pairs); err != nil {
		return err
	}
	all := len(pairs)
	if all > 2**again {
		pairs = slices.Delete(pairs, *again, all-*again)
	}
	const more = 8
	s.first, s.count = s.first+s.count, s.count*more
	if err := newTrial(s, players[0]).measure(pairs); err != nil {
		return err
	}
	good, traps := 0, 0
	for _, p := range pairs {
		fmt.Fprintf(out, "%-32s %+3.0f%%; apart and together they save %.0f percent\n", p.one+" and "+p.other, 100*p.ratio-100, p.saved)
		if p.ratio <= goodPair {
			good++
		} else if p.ratio >= trapPair {
			traps++
		}
	}
	fmt.Fprintf(out, "of %d pairs, %d were measured again: %d let through a fifth less than their parts, and %d a fifth more\n", all, len(pairs), good, traps)
	return nil
}

// measure fills in each pair's ratio, and sorts them with the best first.
func (t trial) measure(pairs []pairing) error {
	bare, err := t.cost()
	alone := map[string]float64{}
	for i := 0; i < len(pairs) && err == nil; i++ {
		p := &pairs[i]
		for _, name := range []string{p.one, p.other} {
			if _, known := alone[name]; !known && err == nil {
				alone[name], err = t.cost(name)
			}
		}
		both, bothErr := t.cost(p.one, p.other)
		p.ratio, err = both*bare/(alone[p.one]*alone[p.other]), cmp.Or(err, bothErr)
		p.saved = [...]float64{100 - 100*alone[p.one]/bare, 100 - 100*alone[p.other]/bare, 100 - 100*both/bare}
	}
	slices.SortFunc(pairs, func(a, b pairing) int { return cmp.Compare(a.ratio, b.ratio) })
	return err
}
