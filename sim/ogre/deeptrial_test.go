package ogre

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/floors"
)

var (
	deepRuns    = flag.Uint64("deeps.runs", 0, "print the figures of the Deeps, over so many seeds")
	deepFirst   = flag.Uint64("deeps.first", 1, "the first of those seeds")
	deepPlayers = flag.String("deeps.players", "perfect,alone,average,novice", "whose figures")
	deepLevel   = flag.String("deeps.difficulty", "normal", "at which difficulty")
)

// floorLimit is the time on one floor after which a bot counts as stuck.
const floorLimit = 8 * 60 * second

func deepSetup(seed uint64, difficulty string) sim.Setup {
	return sim.Setup{Seed: seed, Difficulty: difficulty, Levels: floors.Run(seed)}
}

func startRun(tb testing.TB, setup sim.Setup) *Game {
	tb.Helper()
	g, err := DeepsRules().New(setup)
	if err != nil {
		tb.Fatal(err)
	}
	return g.(*Game)
}

// pairFor goes through all sixteen pairs of heroes in sixteen seeds.
func pairFor(seed uint64) [sim.Seats]Hero {
	return [...]Hero{Warden + Hero(seed%4), Warden + Hero((seed+seed/4)%4)}
}

// delve is a run played by bots.
type delve struct {
	game  *Game
	log   []sim.Inputs
	stays []stay
	stuck bool
	// abilities counts those used, and blows the energy lost to each cause.
	abilities int
	blows     [ByLava + 1]int32
}

// goDown plays a game to its end. If only is set, both have those boons and no others.
func goDown(g *Game, heroes [sim.Seats]Hero, p player, seats int, only *boons) delve {
	d := delve{game: g}
	bots := []sim.Bot{p.newBot(0, g.seed), p.newBot(1, g.seed)}[:seats]
	for !g.Status().Finished && !d.stuck {
		if int(g.number-g.first) == len(d.stays) {
			d.stays = append(d.stays, stay{name: g.level.Name, lowest: MaxEnergy})
		}
		s, in := &d.stays[len(d.stays)-1], sim.Inputs{sim.Absent, sim.Absent}
		for seat, b := range bots {
			in[seat] = b.Next(g, nil)
			if who := g.Chooser(sim.Seat(seat)); g.chars[who].Hero == NoHero {
				in[seat] = Choose(int(heroes[who] - Warden))
			}
			d.stuck = d.stuck || in[seat] == GiveUp || in[seat] == Retry || g.clock > floorLimit
		}
		if g.phase == Exploring {
			s.watch(g, bots)
			if only != nil {
				g.chars[0].boons, g.chars[1].boons = *only, *only
			}
		}
		d.log = append(d.log, in)
		events := g.Step(in)
		s.count(events)
		for _, e := range events {
			switch e.Kind {
			case AbilityUsed:
				d.abilities++
			case Hurt:
				d.blows[g.chars[e.Seat].LastBlow] += e.Value
			}
		}
	}
	return d
}

func (d delve) won() bool { return d.game.phase == Victorious }

func (d delve) String() string {
	g := d.game
	return fmt.Sprintf("seed %d, %v and %v: %v on floor %d after %d s there, at %v and %v", g.seed, g.chars[0].Hero, g.chars[1].Hero,
		g.Status().Outcome, g.number, g.clock/second, g.chars[0].At, g.chars[1].At)
}

// deepPlayer returns a way of playing by name, and the seats that it takes.
func deepPlayer(name string) (p player, seats int) {
	all := players()
	if i := slices.IndexFunc(all, func(p player) bool { return p.name == name }); i >= 0 {
		return all[i], sim.Seats
	}
	return all[0], 1
}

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
	won, pastThree, stuck, waited share
	heroes                        [Gunner + 1]share
	winningTicks, abilities       int
	// These have a sum for each floor.
	reached, ticks, harm, deaths [10]int32
	blows                        [ByLava + 1]int32
}

func (c *census) add(d delve) {
	g := d.game
	c.won.add(d.won())
	c.pastThree.add(g.number > 3)
	c.stuck.add(d.stuck)
	c.abilities += d.abilities
	if d.won() {
		c.winningTicks += int(g.elapsed)
	}
	for _, hero := range g.chars {
		c.heroes[hero.Hero].add(d.won())
	}
	for i, s := range d.stays {
		c.waited.n, c.waited.of = c.waited.n+int(s.kept[0]+s.kept[1]), c.waited.of+2*int(s.ticks)
		c.reached[i], c.ticks[i], c.harm[i], c.deaths[i] = c.reached[i]+1, c.ticks[i]+s.ticks, c.harm[i]+s.harm, c.deaths[i]+s.deaths
	}
	for cause, harm := range d.blows {
		c.blows[cause] += harm
	}
}

func (c *census) String() string {
	var b strings.Builder
	fmt.Fprintf(&b, "won %v in %s, past floor 3 %v, stuck %d, waiting %v, %d abilities a run\n", c.won,
		sim.Tick(c.winningTicks/max(c.won.n, 1)).Clock(), c.pastThree, c.stuck.n, c.waited, c.abilities/c.won.of)
	for hero := Warden; hero <= Gunner; hero++ {
		fmt.Fprintf(&b, "%v %v  ", hero, c.heroes[hero])
	}
	for i, n := range c.reached {
		fmt.Fprintf(&b, "\nfloor %2d: %3d came, %3d s, %3d energy lost, %3d deaths in all", i+1, n, c.ticks[i]/max(n, 1)/second, c.harm[i]/max(n, 1), c.deaths[i])
	}
	fmt.Fprintf(&b, "\nenergy lost to each Cause: %v", c.blows[1:])
	return b.String()
}

func askedRuns(t *testing.T) (setups []sim.Setup) {
	t.Helper()
	if *deepRuns == 0 {
		t.Skip("it takes minutes: ask for it with -deeps.runs")
	}
	for seed := range *deepRuns {
		setups = append(setups, deepSetup(*deepFirst+seed, *deepLevel))
	}
	return setups
}

func TestTheFiguresOfTheDeeps(t *testing.T) {
	setups := askedRuns(t)
	for name := range strings.SplitSeq(*deepPlayers, ",") {
		p, seats := deepPlayer(name)
		var c census
		for _, setup := range setups {
			d := goDown(startRun(t, setup), pairFor(setup.Seed), p, seats, nil)
			if c.add(d); d.stuck {
				t.Errorf("%s is stuck: %v", name, d)
			}
		}
		t.Logf("%s: %v", name, &c)
	}
}

// The average pair has one boon from the start, and never another. A useless boon
// would get them no deeper than none, and one that decides runs would win most.
func TestTheFiguresOfTheBoons(t *testing.T) {
	setups := askedRuns(t)
	p, seats := deepPlayer("average")
	try := func(t *testing.T, name string, only boons) {
		var won share
		var floors, harm, ticks int32
		for _, setup := range setups {
			d := goDown(startRun(t, setup), pairFor(setup.Seed), p, seats, &only)
			if won.add(d.won()); d.stuck {
				t.Errorf("stuck with %s: %v", name, d)
			}
			floors += d.game.number - 1
			for _, s := range d.stays[:2] {
				harm, ticks = harm+s.harm, ticks+s.ticks
			}
		}
		runs := int32(len(setups))
		t.Logf("%-15s %.1f floors cleared, %v won; floors 1 and 2 cost %d energy and %d s",
			name, float64(floors+int32(won.n))/float64(runs), won, harm/runs, ticks/runs/second)
	}
	try(t, "none", boons{})
	for b := range mending + 1 {
		t.Run(b.offer().Name, func(t *testing.T) { try(t, b.offer().Name, b.set()) })
	}
}
