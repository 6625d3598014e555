package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// trick changes a party's inputs for one tick of one run, to try a loophole.
type trick func(g *ogre.Game, in *sim.Inputs)

// loopholes are the ways in which a party might cheat the Deeps, each after the fair play to compare it with.
var loopholes = []struct {
	name     string
	taste    *taste
	newTrick func() trick
}{
	{"playing fair", nil, nil},
	{"leaving as a guardian wakes", nil, leaving(ogre.MaxEnergy + 1)},
	{"leaving a guardian when badly hurt", nil, leaving(ogre.MaxEnergy / 4)},
	{"taking every boon that heals", &taste{forHealing, 0}, nil},
	{"taking them, and lingering on plates", &taste{forHealing, 0}, lingering},
}

// loopholesReport compares parties who try them with those who don't.
func loopholesReport(out io.Writer, flags *flag.FlagSet, args []string) error {
	s := sample{count: 300, players: "average", difficulties: "normal"}
	players, err := s.parse(flags, args)
	if err != nil {
		return err
	}
	runs := s.runs()
	var stuck []error
	for difficulty := range strings.SplitSeq(s.difficulties, ",") {
		for _, p := range players {
			for _, l := range loopholes {
				p.taste, p.newTrick = l.taste, l.newTrick
				c, err := takeCensus(ogre.DeepsRules(), runs, difficulty, p)
				if err != nil {
					return err
				}
				fmt.Fprintf(out, "%s on %s, %s: won %v\n", p.name, difficulty, l.name, c.share(delve.won))
				stuck = append(stuck, c.stuck(p)...)
			}
		}
	}
	return errors.Join(stuck...)
}

// leaving takes those with less than some energy out of each guardian's fight, until the next floor. One who lives stays.
func leaving(energy int32) func() trick {
	return func() trick {
		var gone sim.SeatSet
		return func(g *ogre.Game, in *sim.Inputs) {
			if o, guarded := g.Ogre(); !guarded || o.Action == ogre.Sleeping || g.Phase() != ogre.Exploring {
				gone = 0
				return
			}
			for who := range g.InPlay().Each {
				if g.Character(who).Energy < energy && g.Living()&^gone.With(who) != 0 {
					gone = gone.With(who)
				}
			}
			for seat := range gone.Each {
				in[seat] = sim.Absent
			}
		}
	}
}

func forHealing(g *ogre.Game, who sim.Seat, o ogre.Offer) int {
	if slices.Contains([]string{"Leech", "Mending", "Bloodlust", "Hearth"}, o.Name) {
		return math.MaxInt16
	}
	return byList(g, who, o)
}

// lingering has a party that is hurt draw out a set piece, for up to two minutes a floor, while its burrows
// are open: one keeps to a switch, and the rest stand and fight where they are.
func lingering() trick {
	const longest = 2 * 60 * second
	var spent [sim.MaxLevels + 1]int32
	return func(g *ogre.Game, in *sim.Inputs) {
		hurt, posted, number := false, false, g.Level().Number
		for who := range g.Living().Each {
			c := g.Character(who)
			hurt = hurt || c.Energy < ogre.MaxEnergy*3/4
			posted = posted || g.Tile(c.At) == tile.Plate && c.From == c.At
		}
		working := slices.ContainsFunc(g.Works(), func(w ogre.Works) bool { return w.Stirred > 0 && w.Stage != ogre.Worked })
		if !hurt || !posted || !working || spent[number] >= longest {
			return
		}
		spent[number]++
		for who := range g.Living().Each {
			if group, d := ogre.SplitOrder(in[who]); group != sim.Idle && !g.Threatened(g.Character(who).At) {
				in[who] = ogre.Face(d)
			}
		}
	}
}
