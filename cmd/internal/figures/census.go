package main

import (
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

// census sums up many runs.
type census struct {
	won, pastThree          share
	heroes                  map[ogre.Hero]share
	winningTicks, abilities int
	// floors has the sum of the stays on each floor, and reached how many there were.
	floors  stays
	reached []int32
	blows   map[string]int32
	// stuck has a line for each run that could not go on.
	stuck []error
}

// takeCensus plays each run at a difficulty.
func takeCensus(rules sim.Rules, runs []sim.Setup, difficulty string, p player) (*census, error) {
	c := &census{heroes: map[ogre.Hero]share{}, blows: map[string]int32{}}
	for _, setup := range runs {
		setup.Difficulty = difficulty
		d, err := goDown(rules, setup, p)
		if err != nil {
			return nil, err
		}
		if c.add(d); d.stuck {
			c.stuck = append(c.stuck, fmt.Errorf("%s was stuck on %s: %v", p.name, difficulty, d))
		}
	}
	return c, nil
}

func (c *census) add(d delve) {
	c.won.add(d.won())
	c.pastThree.add(len(d.stays) > 3)
	c.abilities += d.abilities
	if d.won() {
		c.winningTicks += int(d.game.Status().Elapsed)
	}
	for who := range d.game.InPlay().Each {
		hero := d.game.Character(who).Hero
		won := c.heroes[hero]
		won.add(d.won())
		c.heroes[hero] = won
	}
	for i, s := range d.stays {
		if i == len(c.floors) {
			c.floors, c.reached = append(c.floors, stay{}), append(c.reached, 0)
		}
		c.floors[i].add(s)
		c.reached[i]++
	}
	for cause, harm := range d.blows {
		c.blows[cause] += harm
	}
}

// waited is the share of the time for which the seat that waited most did so.
func (c *census) waited() share {
	all := c.floors.sum()
	return share{int(slices.Max(all.kept[:])), int(all.ticks)}
}

// cleared is the mean of the floors that a run got through.
func (c *census) cleared() float64 {
	floors := c.won.n
	for _, n := range c.reached[1:] {
		floors += int(n)
	}
	return float64(floors) / float64(c.won.of)
}

func (c *census) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "won %v in %s, past floor 3 %v, stuck %d, longest waiting %v, %.1f floors cleared, %d abilities a run\n", c.won,
		sim.Tick(c.winningTicks/max(c.won.n, 1)).Clock(), c.pastThree, len(c.stuck), c.waited(), c.cleared(), c.abilities/c.won.of)
	for _, hero := range slices.Sorted(maps.Keys(c.heroes)) {
		fmt.Fprintf(&b, "%v %v  ", hero, c.heroes[hero])
	}
	for i, s := range c.floors {
		n := c.reached[i]
		fmt.Fprintf(&b, "\nfloor %2d: %3d came, %3d s, %3d energy lost, %3d deaths in all", i+1, n, s.ticks/n/second, s.harm/n, s.deaths)
	}
	var blows []string
	for _, cause := range slices.Sorted(maps.Keys(c.blows)) {
		blows = append(blows, fmt.Sprintf("%s %d", cause, c.blows[cause]))
	}
	return b.String() + "\nenergy lost to " + strings.Join(blows, ", ")
}
