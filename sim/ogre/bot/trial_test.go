package bot

import (
	"fmt"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

func within(tb testing.TB, what string, got, least, most int32) {
	tb.Helper()
	if got < least || got > most {
		tb.Errorf("%s: got %d, want %d to %d", what, got, least, most)
	}
}

func heavy(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("plays whole campaigns")
	}
	t.Parallel()
}

// trial is a game played by bots through inputs alone.
type trial struct {
	setup sim.Setup
	alone bool
	// delay is how many ticks an input takes to reach the game.
	delay int
	// meddle, if set, may change an input on its way from a bot.
	meddle func(g *ogre.Game, seat sim.Seat, in sim.Input) sim.Input
	// until, if set, ends the trial early.
	until func(g *ogre.Game) bool
}

type result struct {
	game *ogre.Game
}

func (r result) won() bool { return r.game.Phase() == ogre.Victorious }

func (r result) String() string {
	g := r.game
	return fmt.Sprintf("%v on level %d after %d s there, at %v and %v",
		g.Status().Outcome, g.Level().Number, g.Level().Elapsed/second, g.Character(0).At, g.Character(1).At)
}

func campaign() sim.Setup {
	return sim.Setup{Version: ogre.Rules().Version, Seed: 1, Levels: ogre.Rules().Levels.Builtin()}
}

func start(tb testing.TB, rules sim.Rules, setup sim.Setup) *ogre.Game {
	tb.Helper()
	g, err := rules.New(setup)
	if err != nil {
		tb.Fatal(err)
	}
	return g.(*ogre.Game)
}

// run plays until the game is won, or is lost or retried for the first time.
func (tr trial) run(tb testing.TB) result {
	tb.Helper()
	r := result{game: start(tb, ogre.Rules(), tr.setup)}
	g := r.game
	bots := []sim.Bot{Perfect(0, tr.setup.Seed), Perfect(1, tr.setup.Seed)}
	if tr.alone {
		bots = bots[:1]
	}
	inFlight := [ogre.Pair][]sim.Input{make([]sim.Input, tr.delay), make([]sim.Input, tr.delay)}
	for g.Phase() < ogre.Defeated && (tr.until == nil || !tr.until(g)) {
		in := sim.Inputs{sim.Absent, sim.Absent}
		for seat, b := range bots {
			next := b.Next(g, inFlight[seat])
			if tr.meddle != nil {
				next = tr.meddle(g, sim.Seat(seat), next)
			}
			if next == ogre.Retry {
				next = ogre.GiveUp
			}
			inFlight[seat] = append(inFlight[seat], next)
			in[seat], inFlight[seat] = inFlight[seat][0], inFlight[seat][1:]
		}
		g.Step(in)
	}
	return r
}
