package lobby

import (
	"fmt"
	"testing"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

// counting is a game in which each seat counts aloud, modulo countTo. It notes a
// slip whenever a number is missed, repeated or out of turn.
type counting struct {
	hash uint64
	// last is the number that each seat said last, or Idle after a new start.
	last         sim.Inputs
	slips, level int
	slipped      string
	outcome      sim.Outcome
}

const (
	countTo = 100
	// newStart is how a player says that their count may not follow on.
	newStart sim.Input = countTo + 1
)

func (g *counting) Step(in sim.Inputs) []sim.Event {
	for seat, input := range in {
		g.hash = g.hash*1099511628211 + uint64(input)
		switch {
		case input == sim.Idle:
		case input > countTo:
			g.last[seat] = sim.Idle
		case g.last[seat] != sim.Idle && input != g.last[seat]%countTo+1:
			g.slips++
			g.slipped = fmt.Sprintf("seat %d said %d after %d", seat, input, g.last[seat])
			fallthrough
		default:
			g.last[seat] = input
		}
	}
	return nil
}

func (g *counting) Clone() sim.Game { c := *g; return &c }
func (g *counting) Status() sim.Status {
	return sim.Status{Score: g.slips, Level: 1 + g.level, Outcome: g.outcome, Finished: g.outcome != sim.Playing}
}
func (g *counting) Write(w *sim.Writer) { w.Bits("hash", g.hash) }

// tally is a machine's players of that game.
type tally struct {
	rand sim.Rand
	// oneIn is the odds of speaking in a tick. Zero is never.
	oneIn int32
	count sim.Inputs
	// game and sat say which sitting the counts belong to.
	game  *sim.Setup
	sat   uint32
	seats [sim.MaxSeats]party.Seat
}

// follow starts the counts afresh at each new sitting.
func (t *tally) follow(r *Room) {
	for i, s := range r.roster.seats {
		if s.Holder != t.seats[i].Holder || s.StandIn != t.seats[i].StandIn {
			t.count[i], t.seats[i] = sim.Idle, s
		}
	}
	if me := r.me(); me != nil && (me.sat != t.sat || r.game.Setup != t.game) {
		t.count, t.sat, t.game = sim.Inputs{}, me.sat, r.game.Setup
	}
}

func (t *tally) Input(seat sim.Seat, _ sim.Game, _ []sim.Input) sim.Input {
	switch count := &t.count[seat]; {
	case *count == sim.Idle:
		*count = countTo
		return newStart
	case t.oneIn == 0 || t.rand.Below(t.oneIn) != 0:
		return sim.Idle
	default:
		*count = *count%countTo + 1
		return *count
	}
}

func findRules(name string) (sim.Rules, bool) {
	return sim.Rules{
		Name: name, Version: 2, Seats: []uint8{sim.MaxSeats}, New: func(s sim.Setup) (sim.Game, error) { return &counting{hash: s.Seed}, nil },
	}, name == "counting"
}

func newGame(t testing.TB, seed uint64, seats uint8) *Game {
	t.Helper()
	packed, err := lockstep.EncodeSetup(sim.Setup{
		Game: "counting", Version: 2, Seed: seed, Seats: seats, Levels: []sim.Level{{Name: "one", Text: "only the host has this"}},
	})
	if err != nil {
		t.Fatal(err)
	}
	g, err := Unpack(packed, findRules)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func (n *node) counting() *counting { return n.Game().Session.Machine().Game().(*counting) }
