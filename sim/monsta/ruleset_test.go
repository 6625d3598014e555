package monsta

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/internal/simtest"
)

// numbers are the constants that the rules read.
var numbers = map[string]int64{
	"moveTicks": moveTicks, "MaxWaiting": MaxWaiting, "strideTicks": strideTicks, "angerSteps": angerSteps,
	"highestCap": highestCap, "highestP": int64(highestP), "headStart": headStart, "elbowRoom": elbowRoom,
	"maxRadius": maxRadius, "captivityTicks": captivityTicks, "swallowTicks": swallowTicks, "steerEvery": steerEvery,
	"rescueMoves": rescueMoves, "straightOn": int64(straightOn), "branchOff": int64(branchOff),
}

func TestGoldenRulesets(t *testing.T) {
	bothGames(t, func(t *testing.T, r sim.Rules) {
		for version := range r.Version {
			r.Version = version + 1
			g, l := start(t, r, 1, ""), simtest.Listing{}
			l.Fields("", reflect.ValueOf(g.rules))
			l.Fields("board.", reflect.ValueOf(g.board.shape))
			l.Inputs("inputs", g.Knows)
			l.Numbers(numbers)
			if g.rules.dropsIn {
				l.Numbers(map[string]int64{"stareTicks": stareTicks, "reach": reach, "shortSeeds": shortSeeds})
			}
			if g.rules.seats > pair {
				l["crowdPeriods"] = fmt.Sprint(crowdPeriods)
			}
			var accepted []Difficulty
			for d := range Difficulties {
				if _, err := r.New(sim.Setup{Version: r.Version, Difficulty: d.String()}); err == nil {
					accepted = append(accepted, d)
					l.Fields(d.String()+".", reflect.ValueOf(*d.tuning()))
				}
			}
			l["difficulties"] = fmt.Sprintf("%v", accepted)
			l.Frozen(t, fmt.Sprintf("testdata/%s-%d.ruleset", r.Name, r.Version))
		}
	})
}

// huntNumbers are those that the Hunt reads besides.
var huntNumbers = map[string]int64{
	"huntBombs": huntBombs, "huntRandomizers": huntRandomizers, "fewestRounds": fewestRounds, "RoundTicks": int64(RoundTicks),
	"ReadyTicks": int64(ReadyTicks), "restTicks": restTicks, "sightRadius": sightRadius, "NoiseTicks": int64(NoiseTicks),
	"keptNoises": keptNoises, "sneezeTicks": sneezeTicks, "glowRadius": glowRadius, "glareTicks": glareTicks,
	"dazeTicks": dazeTicks, "EscapePoints": EscapePoints, "CatchPoints": CatchPoints, "SharePoints": SharePoints,
	"reach": reach, "shortSeeds": shortSeeds,
}

func TestGoldenRulesetsOfTheHunt(t *testing.T) {
	r := HuntRules()
	for version := range r.Version {
		r.Version = version + 1
		g, l := start(t, r, 1, ""), simtest.Listing{}
		l.Fields("", reflect.ValueOf(g.rules))
		l.Fields("board.", reflect.ValueOf(g.board.shape))
		l.Inputs("inputs", g.Knows)
		l.Numbers(numbers)
		l.Numbers(huntNumbers)
		l.Rows("runners", reflect.ValueOf(huntTunings))
		l.Frozen(t, fmt.Sprintf("testdata/hunt-%d.ruleset", r.Version))
	}
}

func TestVersion1TakesTheNewInputsForIdle(t *testing.T) {
	pressed, idle := sim.NewMachine(startFirstRules(t, Rules(), 1, "i")), sim.NewMachine(startFirstRules(t, Rules(), 1, "i"))
	for tick := range sim.Input(30 * second) {
		pressed.Step(sim.Inputs{GiveClub + tick%3})
		if idle.Step(sim.Inputs{}); pressed.Checksum() != idle.Checksum() {
			t.Fatalf("they differ at tick %d", tick)
		}
	}
	equal(t, "the outcome", idle.Game().Status().Outcome, sim.Lost)
}
