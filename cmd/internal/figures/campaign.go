package main

import (
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

// campaignReport prints a row for each player at each difficulty.
func campaignReport(out io.Writer, flags *flag.FlagSet, args []string) error {
	version := flags.Uint("rules", uint(ogre.Rules().Version), `the version of the rules; 1 needs -difficulties ""`)
	pattern := flags.String("levels", "", "a pattern of level files to play in place of the campaign")
	byLevel := flags.Bool("bylevel", false, "add a table of the levels to each row")
	s := sample{count: 20, players: "perfect,average,novice,runner", difficulties: "easy,normal,hard"}
	players, err := s.parse(flags, args)
	if err != nil {
		return err
	}
	setup := sim.Setup{Version: uint16(*version), Seed: s.first}
	if setup.Levels, err = readLevels(*pattern); err != nil {
		return err
	}
	fmt.Fprintln(out, "| difficulty | player | won | with no retry | most stops on a level | deaths | worst level's share | under half energy | minutes | score |")
	for setup.Difficulty = range strings.SplitSeq(s.difficulties, ",") {
		for _, p := range players {
			all, err := goOutOften(setup, p, s.count)
			if err != nil {
				return err
			}
			fmt.Fprintf(out, "| %s | %s | %s |\n", setup.Difficulty, p.name, all.row())
			if *byLevel {
				fmt.Fprint(out, all.byLevel())
			}
			for _, o := range all {
				for _, where := range o.stuck {
					log.Printf("%s was stuck: %s", p.name, where)
				}
			}
		}
	}
	return nil
}

func readLevels(pattern string) (levels []sim.Level, err error) {
	if pattern == "" {
		return ogre.Rules().Levels.Builtin(), nil
	}
	names, err := filepath.Glob(pattern)
	for _, name := range names {
		text, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		levels = append(levels, sim.Level{Name: name, Text: string(text)})
	}
	return levels, err
}

// outings is one player's games on many seeds.
type outings []outing

// goOutOften plays so many seeds, from the setup's.
func goOutOften(setup sim.Setup, p player, seeds uint64) (all outings, err error) {
	for range seeds {
		o, err := goOut(setup, p)
		if err != nil {
			return nil, err
		}
		all, setup.Seed = append(all, o), setup.Seed+1
	}
	return all, nil
}

func (all outings) count(is func(outing) bool) (n int32) {
	for _, o := range all {
		if is(o) {
			n++
		}
	}
	return n
}

func (all outings) mean(of func(outing) int32) (mean float64) {
	for _, o := range all {
		mean += float64(of(o)) / float64(len(all))
	}
	return mean
}

// stays returns every game's stay on one level, added up, and how many got there.
func (all outings) stays(level int) (sum stay, n int32) {
	for _, o := range all {
		if level < len(o.stays) {
			sum.add(o.stays[level])
			n++
		}
	}
	return sum, n
}

// tense counts the games in which somebody fell below half energy between two levels.
func (all outings) tense(first, last int) int32 {
	return all.count(func(o outing) bool {
		part := o.stays[min(first-1, len(o.stays)):min(last, len(o.stays))]
		return slices.ContainsFunc(part, func(s stay) bool { return s.lowest < ogre.MaxEnergy/2 })
	})
}

func (all outings) row() string {
	var stops, worst, deaths int32
	for _, o := range all {
		for _, s := range o.stays {
			stops = max(stops, s.stops)
		}
	}
	for level := range all[0].game.Level().Count {
		sum, _ := all.stays(level)
		worst, deaths = max(worst, sum.deaths), deaths+sum.deaths
	}
	return fmt.Sprintf("%d | %d | %d | %.1f | %d%% | %d, %d, %d | %.0f | %.0f",
		all.count(outing.won), all.count(func(o outing) bool { return o.won() && o.stops() == 0 }), stops,
		all.mean(outing.deaths), 100*worst/max(deaths, 1), all.tense(1, 6), all.tense(7, 12), all.tense(13, 17),
		all.mean(func(o outing) int32 { return int32(o.game.Status().Elapsed) })/(60*second),
		all.mean(outing.score))
}

func (all outings) byLevel() string {
	var table strings.Builder
	table.WriteString("| | level | seconds | waiting | harm | lowest energy | deaths | stops |\n")
	for level := range all[0].game.Level().Count {
		if s, n := all.stays(level); n > 0 {
			fmt.Fprintf(&table, "| %d | %s | %d | %d%%, %d%% | %d | %d | %.2f | %.2f |\n", level+1, s.name, s.ticks/n/second, s.waiting(0), s.waiting(1),
				s.harm/n, s.lowest/n, float64(s.deaths)/float64(n), float64(s.stops)/float64(n))
		}
	}
	return table.String()
}
