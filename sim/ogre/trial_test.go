package ogre

import (
	"fmt"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

// trial is a game played by bots through inputs alone.
type trial struct {
	setup sim.Setup
	alone bool
	// delay is how many ticks an input takes to reach the game.
	delay int
	// meddle, if set, may change an input on its way from a bot.
	meddle func(g *Game, seat sim.Seat, in sim.Input) sim.Input
	// until, if set, ends the trial early.
	until func(g *Game) bool
}

type result struct {
	game *Game
	log  []sim.Inputs
}

func (r result) won() bool { return r.game.phase == Victorious }

func (r result) String() string {
	g := r.game
	return fmt.Sprintf("%v on level %d after %d s there, at %v and %v",
		g.Status().Outcome, g.number, g.clock/second, g.chars[0].At, g.chars[1].At)
}

func campaign(seed uint64) sim.Setup {
	return sim.Setup{Version: version, Seed: seed, Levels: builtin()}
}

func start(tb testing.TB, setup sim.Setup) *Game {
	tb.Helper()
	g, err := Rules().New(setup)
	if err != nil {
		tb.Fatal(err)
	}
	return g.(*Game)
}

// run plays until the game is won, or is lost or retried for the first time.
func (tr trial) run(tb testing.TB) result {
	tb.Helper()
	r := result{game: start(tb, tr.setup)}
	g := r.game
	bots := []sim.Bot{newExpert(0, tr.setup.Seed), newExpert(1, tr.setup.Seed)}
	if tr.alone {
		bots = bots[:1]
	}
	inFlight := [sim.Seats][]sim.Input{make([]sim.Input, tr.delay), make([]sim.Input, tr.delay)}
	for g.phase < Defeated && (tr.until == nil || !tr.until(g)) {
		in := sim.Inputs{sim.Absent, sim.Absent}
		for seat, b := range bots {
			next := b.Next(g, inFlight[seat])
			if tr.meddle != nil {
				next = tr.meddle(g, sim.Seat(seat), next)
			}
			if next == Retry {
				next = GiveUp
			}
			inFlight[seat] = append(inFlight[seat], next)
			in[seat], inFlight[seat] = inFlight[seat][0], inFlight[seat][1:]
		}
		r.log = append(r.log, in)
		g.Step(in)
	}
	return r
}
