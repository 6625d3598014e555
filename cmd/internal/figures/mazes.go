package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
)

// botMaker makes the player of one seat.
type botMaker func(seat sim.Seat, seed uint64) sim.Bot

// playOut has bots play from the first seats until the game has an outcome, and shows
// them each tick's events.
func playOut(rules sim.Rules, setup sim.Setup, makers []botMaker, see func(*monsta.Game, []sim.Event)) (sim.Status, error) {
	const longest = 30 * 60 * sim.TicksPerSecond
	setup.Version = rules.Version
	g, err := rules.New(setup)
	if err != nil {
		return sim.Status{}, err
	}
	bots, in := make([]sim.Bot, len(makers)), sim.Only()
	for seat, maker := range makers {
		bots[seat] = maker(sim.Seat(seat), setup.Seed)
	}
	for range longest {
		for seat, bot := range bots {
			in[seat] = bot.Next(g, nil)
		}
		if events := g.Step(in); len(events) > 0 {
			if see(g.(*monsta.Game), events); g.Status().Outcome != sim.Playing {
				return g.Status(), nil
			}
		}
	}
	return sim.Status{}, fmt.Errorf("seed %d of %s has no ending", setup.Seed, rules.Title)
}

// mazeTally sums up mazes.
type mazeTally struct {
	mazes, wins  int
	winningTicks sim.Tick
	// first and all are the things that the first seat got, and that everybody did.
	first, all [monsta.Bomb + 1]int
}

func tallyMazes(rules sim.Rules, difficulty string, seeds uint64, makers ...botMaker) (t mazeTally, err error) {
	for seed := range seeds {
		st, err := playOut(rules, sim.Setup{Seed: seed + 1, Difficulty: difficulty}, makers, t.see)
		if err != nil {
			return t, err
		}
		if t.mazes++; st.Outcome == sim.Won {
			t.wins, t.winningTicks = t.wins+1, t.winningTicks+st.Elapsed
		}
	}
	return t, nil
}

func (t *mazeTally) see(_ *monsta.Game, events []sim.Event) {
	for _, e := range events {
		switch thing, taker := monsta.Gift(e); {
		case e.Kind == monsta.PickedUp:
			if t.all[e.Value]++; e.Seat == 0 {
				t.first[e.Value]++
			}
		case e.Kind == monsta.Gave && e.Seat == 0:
			t.first[thing]--
		case e.Kind == monsta.Gave && taker == 0:
			t.first[thing]++
		}
	}
}

func (t mazeTally) String() string {
	return fmt.Sprintf("%.1f%% in %d s", 100*float64(t.wins)/float64(t.mazes), int(t.winningTicks)/sim.TicksPerSecond/max(t.wins, 1))
}

// share is the percentage of a thing that the first seat got.
func (t mazeTally) share(thing monsta.Thing) int { return 100 * t.first[thing] / max(t.all[thing], 1) }

// parseSeeds reads a report's flags, with that for how many seeds it plays.
func parseSeeds(flags *flag.FlagSet, args []string, seeds uint64) (uint64, error) {
	flags.Uint64Var(&seeds, "seeds", seeds, "how many seeds to play")
	if err := flags.Parse(args); err != nil {
		return 0, err
	}
	if seeds == 0 || flags.NArg() > 0 {
		return 0, errors.New("a report takes only flags, and at least one seed")
	}
	return seeds, nil
}

// parseSizes reads a list of parties' sizes.
func parseSizes(list string, fewest int) (sizes []int, err error) {
	for word := range strings.SplitSeq(list, ",") {
		n, err := strconv.Atoi(word)
		if err != nil || n < fewest || n > monsta.Seats {
			return nil, fmt.Errorf("a party is of %d to %d, not %q", fewest, monsta.Seats, word)
		}
		sizes = append(sizes, n)
	}
	return sizes, nil
}

// mazesReport prints how often parties of bots win MONSTA and then MONSTB.
func mazesReport(out io.Writer, flags *flag.FlagSet, args []string) error {
	parties := flags.String("parties", "1,2,3,4", "how many bots play")
	difficulties := flags.String("difficulties", "Novice,Beginner,Expert,Superman,WOW,Impossible", "at which difficulties")
	seeds, err := parseSeeds(flags, args, 200)
	if err != nil {
		return err
	}
	sizes, err := parseSizes(*parties, 1)
	if err != nil {
		return err
	}
	for _, rules := range []sim.Rules{monsta.Rules(), monsta.RulesB()} {
		for difficulty := range strings.SplitSeq(*difficulties, ",") {
			row := fmt.Sprintf("| %s | %s |", rules.Title, difficulty)
			for _, size := range sizes {
				t, err := tallyMazes(rules, difficulty, seeds, slices.Repeat([]botMaker{rules.NewBot}, size)...)
				if err != nil {
					return err
				}
				row += fmt.Sprintf(" %v |", t)
			}
			fmt.Fprintln(out, row)
		}
	}
	return nil
}

// paceReport prints how a bot at a person's pace does at MONSTA, alone and with the computer.
func paceReport(out io.Writer, flags *flag.FlagSet, args []string) error {
	difficulties := flags.String("difficulties", "Novice,Beginner,Expert", "at which difficulties")
	seeds, err := parseSeeds(flags, args, 200)
	if err != nil {
		return err
	}
	rules := monsta.Rules()
	for difficulty := range strings.SplitSeq(*difficulties, ",") {
		alone, err := tallyMazes(rules, difficulty, seeds, monsta.NewModel)
		if err != nil {
			return err
		}
		helped, err := tallyMazes(rules, difficulty, seeds, monsta.NewModel, rules.NewPartner)
		if err != nil {
			return err
		}
		fmt.Fprintf(out, "| %s | %v | %v | %d%% and %d%% |\n", difficulty, alone, helped, helped.share(monsta.Club), helped.share(monsta.Bomb))
	}
	return nil
}
