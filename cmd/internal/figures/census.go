package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

// share is a count out of a total.
type share struct{ n, of int }

func (s *share) add(yes bool) {
	if s.of++; yes {
		s.n++
	}
}

func (s share) String() string { return fmt.Sprintf("%d%%", (100*s.n+s.of/2)/max(s.of, 1)) }

// shares has one for each name.
type shares map[string]share

func (all shares) add(name string, yes bool) {
	s := all[name]
	s.add(yes)
	all[name] = s
}

func (all shares) String() string {
	var parts []string
	for _, name := range slices.Sorted(maps.Keys(all)) {
		parts = append(parts, fmt.Sprint(name, " ", all[name]))
	}
	return strings.Join(parts, ", ")
}

// census is many runs, in the order of their seeds.
type census []delve

// takeCensus plays each run at a difficulty.
func takeCensus(rules sim.Rules, runs []sim.Setup, difficulty string, p player) (census, error) {
	return inParallel(len(runs), func(i int) (delve, error) { return goDown(rules, at(runs[i], difficulty), p) })
}

func (c census) share(is func(delve) bool) (s share) {
	for _, d := range c {
		s.add(is(d))
	}
	return s
}

func (c census) only(is func(delve) bool) census {
	return slices.DeleteFunc(slices.Clone(c), func(d delve) bool { return !is(d) })
}

func (c census) mean(of func(delve) int) (sum int) {
	for _, d := range c {
		sum += of(d)
	}
	return sum / max(len(c), 1)
}

// stuck has a line for each run that could not go on.
func (c census) stuck(p player) (lines []error) {
	for _, d := range c.only(func(d delve) bool { return d.stuck }) {
		lines = append(lines, fmt.Errorf("%s was stuck: %v", p.name, d))
	}
	return lines
}

func (c census) String() string {
	var all stay
	var quiet share
	for _, d := range c {
		all.add(d.stays.sum())
		quiet = share{quiet.n + d.quiet.n, quiet.of + d.quiet.of}
	}
	wins := c.only(delve.won)
	return fmt.Sprintf("won %v in %s with %d points, past floor 3 %v, no monster in view %v, longest waiting %v", c.share(delve.won),
		sim.Tick(wins.mean(func(d delve) int { return int(d.game.Status().Elapsed) })).Clock(), wins.mean(func(d delve) int { return d.game.Status().Score }),
		c.share(func(d delve) bool { return len(d.stays) > 3 || d.won() }), quiet, share{int(slices.Max(all.kept[:])), int(all.ticks)})
}

// details says who won, and where and to what the rest were lost.
func (c census) details() string {
	heroes, forms, regions, blows := shares{}, shares{}, shares{}, map[string]int32{}
	lost := c.only(func(d delve) bool { return !d.won() })
	for _, d := range c {
		annals := d.game.Annals()
		for who := range d.game.InPlay().Each {
			heroes.add(annals.Deeds[who].Hero.String(), d.won())
			forms.add(annals.Deeds[who].Form.String(), d.won())
		}
		for i, region := range annals.Regions {
			regions.add(region, !d.won() && i == len(annals.Regions)-1)
		}
		for cause, harm := range d.blows {
			blows[cause] += harm
		}
	}
	var b strings.Builder
	fmt.Fprintf(&b, "wins by hero: %v\nwins by form: %v\n", heroes, forms)
	for _, r := range ogre.Regions() {
		guardian := r.Guardian.String()
		came := c.only(func(d delve) bool { return slices.Contains(d.game.Annals().Regions, r.Key) })
		fought := c.only(func(d delve) bool { return d.fights[guardian] > 0 })
		fmt.Fprintf(&b, "%-8s costs %3d, and %3v of those who come are lost there; %-16s costs %3d in %3d s, and ends %v of the losses\n", r.Key,
			came.mean(func(d delve) int { return d.costs[r.Key] }), regions[r.Key], guardian, fought.mean(func(d delve) int { return d.costs[guardian] }),
			fought.mean(func(d delve) int { return d.fights[guardian] })/second, lost.share(func(d delve) bool { return d.lostTo() == guardian }))
	}
	held := func(count func(ogre.Deeds) int) float64 {
		return float64(c.only(delve.won).mean(func(d delve) int { return 10 * count(d.game.Annals().Deeds[0]) })) / 10
	}
	fmt.Fprintf(&b, "a winner has %.1f boons, %.1f of them bought and %.1f combined, and %.1f depths of bond\n",
		held(func(d ogre.Deeds) int { return len(d.Boons) }), held(func(d ogre.Deeds) int { return d.Purchases }),
		held(func(d ogre.Deeds) int {
			return len(slices.DeleteFunc(d.Boons, func(o ogre.Offer) bool { return o.Needs == nil }))
		}),
		held(func(d ogre.Deeds) (depths int) {
			for _, bond := range d.Bonds {
				depths += bond.Depth
			}
			return depths
		}))
	for i := 0; ; i++ {
		came := c.only(func(d delve) bool { return len(d.stays) > i })
		if len(came) == 0 {
			break
		}
		fmt.Fprintf(&b, "floor %2d: %3d came, %3d s, %3d energy lost, %v of the losses\n", i+1, len(came), came.mean(func(d delve) int { return int(d.stays[i].ticks) })/second,
			came.mean(func(d delve) int { return int(d.stays[i].harm) }), lost.share(func(d delve) bool { return len(d.stays) == i+1 }))
	}
	b.WriteString("energy lost in a run to")
	for _, cause := range slices.SortedFunc(maps.Keys(blows), func(a, b string) int { return cmp.Or(int(blows[b]-blows[a]), strings.Compare(a, b)) }) {
		fmt.Fprintf(&b, " %s %d,", cause, int(blows[cause])/len(c))
	}
	return strings.TrimSuffix(b.String(), ",") + "\n"
}
