package bot

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/floors"
)

func TestABotThatMayNotFireLosesByLevel5(t *testing.T) {
	unarmed := func(_ *ogre.Game, _ sim.Seat, in sim.Input) sim.Input {
		if in == ogre.Fire || in == ogre.HoldFire || in == ogre.AutoFire || in == ogre.FireOn {
			return sim.Idle
		}
		return in
	}
	r := trial{setup: campaign(), meddle: unarmed}.run(t)
	within(t, "the level on which it ended", int32(r.game.Level().Number), 1, 5)
	within(t, "deaths", int32(r.game.Status().Deaths), 1, 1000)
}

func TestTheBotWinsUnderInputDelay(t *testing.T) {
	heavy(t)
	for _, tr := range []trial{{delay: 3}, {delay: 12}, {delay: 6, alone: true}} {
		tr.setup = campaign()
		if r := tr.run(t); !r.won() {
			t.Errorf("with a delay of %d: %v", tr.delay, r)
		}
	}
}

// wayward makes one seat a player with ideas of their own. For five seconds in
// every fifteen they blunder about with fire on, onto changers, slides and
// transporters, or stand still. The rest of the time they do their share. They
// leave boulders alone, as a wrong push calls for a retry.
func wayward(seat sim.Seat, seed uint64) func(*ogre.Game, sim.Seat, sim.Input) sim.Input {
	r, way := sim.NewRand(seed), sim.Up
	return func(g *ogre.Game, from sim.Seat, in sim.Input) sim.Input {
		c, spell := g.Character(seat), g.Level().Elapsed/(5*second)
		switch {
		case from != seat || spell%3 != 0 || g.Phase() != ogre.Exploring:
			return in
		case !c.AutoFire:
			return ogre.AutoFire
		case spell%9 == 3 || c.Lag > c.Speed:
			return sim.Idle
		}
		if _, board := g.Map(); r.Below(8) == 0 || !board.Open(c.At, way) {
			way = sim.Direction(r.Below(int32(sim.Directions)))
			return sim.Idle
		}
		return ogre.Step(way)
	}
}

func TestTheBotGetsThroughEveryLevelWithAWaywardPartner(t *testing.T) {
	heavy(t)
	for number := range uint16(len(ogre.Rules().Levels.Builtin())) {
		setup := campaign()
		setup.Start, setup.Difficulty = number+1, "easy"
		cleared := func(g *ogre.Game) bool { return g.Phase() != ogre.Exploring || g.Level().Elapsed > 8*60*second }
		r := trial{setup: setup, meddle: wayward(sim.Seat(number%2), 1), until: cleared}.run(t)
		if r.game.Phase() != ogre.Descending && !r.won() {
			t.Error(r)
		}
	}
}

func TestABotLeavesTheGameAsItFoundIt(t *testing.T) {
	deeps := sim.Setup{Version: ogre.DeepsRules().Version, Seed: 1, Levels: floors.Run(1)}
	for _, newBot := range []func(sim.Seat, uint64) sim.Bot{Perfect, Average} {
		for _, g := range []*ogre.Game{start(t, ogre.Rules(), campaign()), start(t, ogre.DeepsRules(), deeps)} {
			m, b := sim.NewMachine(g), newBot(0, 1)
			for inFlight := []sim.Input{sim.Idle}; m.Tick() < 30*second; inFlight = inFlight[1:] {
				before := m.Checksum()
				if inFlight = append(inFlight, b.Next(g, inFlight[:m.Tick()%2])); m.Checksum() != before {
					t.Fatalf("it changed the game at tick %d", m.Tick())
				}
				m.Step(sim.Inputs{inFlight[0], sim.Absent})
			}
		}
	}
}
