package main

import (
	"cmp"
	"flag"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim/ogre"
)

// boonsReport says what each boon, bond and form is worth. It plays runs with random picks, and
// fits what each floor cost to what the party had as it began.
func boonsReport(out io.Writer, flags *flag.FlagSet, args []string) error {
	s := sample{count: 600, players: "average", difficulties: "normal"}
	players, err := s.parse(flags, args)
	if err != nil {
		return err
	}
	c, err := takeCensus(ogre.DeepsRules(), s.runs(), s.difficulties, players[0])
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "%v\n%s%s\nthe percentage of harm saved, if all have it:\n", c, c.details(), novelty(c))
	effects := fit(c)
	var middle float64 // Every hero has some form, so each is set against the mean.
	for _, f := range ogre.Forms() {
		middle += effects["form "+f.String()] / float64(len(ogre.Forms()))
	}
	for _, f := range ogre.Forms() {
		effects["form "+f.String()] -= middle
	}
	saved := func(name string) float64 {
		if strings.HasPrefix(name, "r") { // A risk or a reward is named once.
			return 100 - 100*math.Exp(effects[name])
		}
		return 100 - 100*math.Exp(effects[name]*float64(players[0].seats))
	}
	for _, kind := range []string{"risk", "reward", "form", "bond", "combined", "boon"} {
		fmt.Fprint(out, kind, ":")
		for _, name := range slices.SortedFunc(maps.Keys(effects), func(a, b string) int { return cmp.Compare(effects[a], effects[b]) }) {
			if thing, ok := strings.CutPrefix(name, kind+" "); ok {
				fmt.Fprintf(out, " %q: %.0f,", thing, saved(name))
			}
		}
		fmt.Fprintln(out)
	}
	return nil
}

// circumstances names all that may bear on what a floor costs. What two heroes have is named twice.
func circumstances(g *ogre.Game) []string {
	risk, reward := g.Bargain()
	_, guarded := g.Ogre()
	names := []string{fmt.Sprint("floor ", g.Level().Number), fmt.Sprint("region ", g.Region(), guarded), "risk " + risk, "reward " + reward}
	for who := range g.InPlay().Each {
		names = append(names, "form "+g.Character(who).Form().String())
		for _, b := range g.Boons(who) {
			if b.Needs != nil {
				names = append(names, "combined "+b.Name)
			} else {
				names = append(names, "boon "+b.Name)
			}
		}
		for _, bond := range g.Bonds(who) {
			for depth := range bond.Depth {
				names = append(names, "bond "+strings.Repeat("deep ", depth)+bond.Name)
			}
		}
	}
	return names
}

// fit returns what each circumstance adds to the logarithm of a floor's cost, by least squares.
func fit(c census) map[string]float64 {
	const (
		// leastCost keeps a floor that cost nothing from counting for too much.
		leastCost = 40
		// doubt draws what has seldom been seen towards no effect.
		doubt  = 3
		passes = 200
	)
	var left []float64
	mean, counts := 0.0, map[string]map[int]float64{}
	for _, d := range c {
		for _, s := range d.stays {
			for _, name := range s.circumstances {
				if counts[name] == nil {
					counts[name] = map[int]float64{}
				}
				counts[name][len(left)]++
			}
			left = append(left, math.Log(leastCost+float64(max(s.harm-s.healed, 0))))
			mean += left[len(left)-1]
		}
	}
	for i := range left {
		left[i] -= mean / float64(len(left))
	}
	effects := map[string]float64{}
	for range passes {
		for _, name := range slices.Sorted(maps.Keys(counts)) {
			pull, weight := -doubt*effects[name], float64(doubt)
			for i, n := range counts[name] {
				pull, weight = pull+n*left[i], weight+n*n
			}
			effects[name] += pull / weight
			for i, n := range counts[name] {
				left[i] -= n * pull / weight
			}
		}
	}
	return effects
}
