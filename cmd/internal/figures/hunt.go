package main

import (
	"flag"
	"fmt"
	"io"
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/monsta"
)

// tactic is a way to play one side of the Hunt, in place of the model's.
type tactic struct {
	name string
	// side is Free for every runner, and Hunting for the MONSTA alone.
	side  monsta.State
	press func(g *monsta.Game, seat sim.Seat) sim.Input
}

var tactics = []tactic{
	{name: "all play"},
	{"runners stand still", monsta.Free, standStill},
	{"he stands still", monsta.Hunting, standStill},
	{"he guards the target", monsta.Hunting, guard},
}

func standStill(*monsta.Game, sim.Seat) sim.Input { return sim.Idle }

// guard waits as near to the target as he safely can, and goes for whoever is seen or
// heard close to it.
func guard(g *monsta.Game, seat sim.Seat) sim.Input {
	const beat = 10
	seen := g.AsHeSees()
	at, target := seen.Player(seat).At, seen.Round().Target
	if lead, ok := seen.Lead(at); ok && lead.Distance(target) <= beat {
		return monsta.Towards(at, lead)
	}
	in := monsta.Towards(at, target)
	switch d := sim.Direction(in - monsta.Up); {
	case seen.InGlow(at):
		return monsta.Towards(at, sim.Point{X: seen.Size().X / 2, Y: seen.Size().Y / 2})
	case seen.InGlow(at.Step(d).Step(d)):
		return monsta.DropBomb
	}
	return in
}

// tactician is the model, except on its tactic's side.
type tactician struct {
	tactic
	model sim.Bot
	seat  sim.Seat
}

func (t tactician) Next(game sim.Game, inFlight []sim.Input) sim.Input {
	g := game.(*monsta.Game)
	switch round := g.Round(); {
	case t.press == nil || g.Player(t.seat).State != t.side || t.side == monsta.Hunting && round.Him != t.seat:
		return t.model.Next(g, inFlight)
	case round.Elapsed%(sim.TicksPerSecond/2) == 0:
		return t.press(g, t.seat)
	}
	return sim.Idle
}

// huntTally sums up matches.
type huntTally struct {
	matches, runs, escaped, caught, hisPoints, clubbings int
	// lengths are the rounds', from when the runners may move.
	lengths []sim.Tick
	played  sim.Tick
}

func tallyHunts(t tactic, players int, seeds uint64) (h huntTally, err error) {
	maker := func(seat sim.Seat, seed uint64) sim.Bot { return tactician{t, monsta.NewModel(seat, seed), seat} }
	for seed := range seeds {
		if _, err := playOut(monsta.HuntRules(), sim.Setup{Seed: seed + 1}, slices.Repeat([]botMaker{maker}, players), h.see); err != nil {
			return h, err
		}
		h.matches++
	}
	slices.Sort(h.lengths)
	return h, nil
}

func (h *huntTally) see(g *monsta.Game, events []sim.Event) {
	for _, e := range events {
		switch round := g.Round(); e.Kind {
		case monsta.GotAway:
			h.escaped++
		case monsta.Caught, monsta.BlownUp:
			h.caught++
		case monsta.Clubbed:
			h.clubbings++
		case monsta.Ended:
			h.runs += g.Seated().Count() - 1
			h.hisPoints += g.Part(round.Him).Gained
			h.lengths = append(h.lengths, round.Elapsed-monsta.ReadyTicks)
			h.played += round.Elapsed + round.Rest
		}
	}
}

func (h huntTally) percent(n int) float64 { return 100 * float64(n) / float64(h.runs) }

func (h huntTally) String() string {
	rounds := len(h.lengths)
	seconds := func(quarter int) sim.Tick { return h.lengths[rounds*quarter/4] / sim.TicksPerSecond }
	return fmt.Sprintf("%.0f%% | %.0f%% | %.2f | %.1f | %d s (%d to %d) | %s", h.percent(h.escaped), h.percent(h.caught),
		float64(h.hisPoints)/float64(rounds), float64(h.clubbings)/float64(rounds), seconds(2), seconds(1), seconds(3), (h.played / sim.Tick(h.matches)).Clock())
}

// huntReport prints how matches of the Hunt go between bots at a person's pace.
func huntReport(out io.Writer, flags *flag.FlagSet, args []string) error {
	parties := flags.String("parties", "2,3,4", "how many play")
	plain := flags.Bool("plain", false, "leave out standing still and guarding")
	seeds, err := parseSeeds(flags, args, 50)
	if err != nil {
		return err
	}
	sizes, err := parseSizes(*parties, 2)
	if err != nil {
		return err
	}
	tried := tactics
	if *plain {
		tried = tactics[:1]
	}
	fmt.Fprintln(out, "| players | | escaped | caught | his points a round | clubbings a round | median round (quartiles) | match |")
	for _, t := range tried {
		for _, size := range sizes {
			h, err := tallyHunts(t, size, seeds)
			if err != nil {
				return err
			}
			fmt.Fprintf(out, "| %d | %s | %v |\n", size, t.name, h)
		}
	}
	return nil
}
