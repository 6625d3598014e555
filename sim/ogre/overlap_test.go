package ogre

import (
	"flag"
	"fmt"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/floors"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

var restlessRuns = flag.Int("restless", 2, "runs, in TestARunStaysSoundAsPeopleComeAndGo")

// unsound says what is wrong with a state that no rule should come to, or is empty.
func (g *Game) unsound() string {
	standing := 0
	for i := range g.monsters {
		if m := &g.monsters[i]; m.exposed() {
			if standing++; g.MonsterAt(m.At) != m {
				return fmt.Sprintf("the %v at %v can't be hit", m.Kind, m.At)
			}
		}
	}
	for _, n := range g.crowd {
		standing -= int(min(n, 1))
	}
	for who := range g.InPlay().Each {
		if c := &g.chars[who]; c.State == Alive && (c.Energy <= 0 || g.board.At(c.At).IsSolid()) || c.At == (sim.Point{}) {
			return fmt.Sprintf("hero %d is at %v on %q, with %d energy", who, c.At, g.board.At(c.At), c.Energy)
		}
	}
	switch {
	case standing != 0:
		return "a square is held by no monster"
	case len(g.zones) == maxZones:
		return "there is no room for another warning"
	}
	return ""
}

func TestARunStaysSoundAsPeopleComeAndGo(t *testing.T) {
	for seed := range uint64(*restlessRuns) {
		g := startRun(t, sim.Setup{Version: 2, Seed: seed, Rank: uint8(seed * 5 % 13), Start: uint16(1 + seed*7%10), Levels: floors.Run(seed)})
		var bots [sim.MaxSeats]sim.Bot
		chance, here := sim.NewRand(seed), sim.AllSeats
		for tick := 0; tick < 4*60*second && !g.Status().Finished; tick++ {
			if chance.Below(4*second) == 0 {
				here = sim.SeatSet(1 + chance.Below(int32(sim.AllSeats)))
			}
			in := sim.Only()
			for seat := range sim.AllSeats.Each {
				if !here.Has(seat) {
					bots[seat] = nil
					continue
				}
				if bots[seat] == nil {
					bots[seat] = NewBot(seat, seed)
				}
				if in[seat] = bots[seat].Next(g, nil); in[seat] == GiveUp || chance.Below(second) == 0 {
					in[seat] = Ability + sim.Input(chance.Below(int32(Rejoin-Ability)+1))
				}
			}
			g.Step(in)
			if wrong := g.unsound(); wrong != "" {
				t.Fatalf("seed %d, floor %d, tick %d: %s", seed, g.number, tick, wrong)
			}
		}
	}
}

func TestOneWhoLeftDeadComesBackAliveOnALaterFloorAtAnyRank(t *testing.T) {
	for rank := range uint8(TopRank + 1) {
		b := forked(t, 2, sim.Setup{Rank: rank})
		b.fell(1).seat(0b1).onStairs().everyone(Choose(0)).takeFirstOffers().seat(0b11).takeFirstOffers()
		equal(t, fmt.Sprint("their state at rank ", rank), b.chars[1].State, Alive)
		equal(t, "what is wrong", b.unsound(), "")
	}
}

func TestAVoteLeavesWithItsVoter(t *testing.T) {
	_, voted := forked(t, 3, sim.Setup{}).onStairs().by(2, Choose(1)).seat(0b11).seat(0b111).Vote(2)
	equal(t, "the newcomer's having voted", voted, false)
}

func TestAChampionUnderWaterBidesItsTime(t *testing.T) {
	b := stalked(t, "champion eel", clearing("......w")).put(0, xy(4, 5)).immortal()
	eel := &b.monsters[0]
	b.board.Set(eel.At, tile.Pool)
	b.hide(eel, Submerged, 0)
	eel.Trait, eel.Awake = Sly, true
	for range 10 * second {
		equal(t, "what is wrong", b.pass(1).unsound(), "")
	}
}

func TestAMonsterThatHasTakenAimKeepsToItsLine(t *testing.T) {
	b := quarry(t, 2, clearing("....w"), "cast: w sentry").put(1, xy(6, 1)).warned()
	b.rules.partingBites = true
	b.put(1, b.monsters[0].At.Step(sim.Up)).by(1, Step(sim.Up)).pass(second)
	equal(t, "whom it hit", [...]bool{b.chars[0].tally.harm > 0, b.chars[1].tally.harm > 0}, [...]bool{true, false})
}

func TestTheLeastHarmStillTellsAtTheLongestOdds(t *testing.T) {
	b := quarry(t, 4, "@..t", "menace: 9")
	sum := int32(0)
	for b.clock = range b.odds().health * 10 {
		sum += b.blunted(1)
	}
	within(t, "what is left of it, over time", sum, 900, 1100)
}

func TestAGuardianWarnsBeforeItTreadsOnAHero(t *testing.T) {
	for _, who := range []Guardian{TheOgre, Crab} {
		b := face(t, who, 1)
		c, marked, treads := &b.chars[0], int32(0), int32(0)
		for range 20 * second {
			if c.Energy, marked = MaxEnergy, marked+1; !b.Threatened(c.At) {
				marked = 0
			}
			if b.history = nil; b.pass(1).count(Hurt) > 0 && c.LastBlow == byTrampling {
				within(t, "the warning", marked, 2*second/3, 1<<20)
				treads++
			}
		}
		within(t, "treads by "+who.String(), treads, 1, 1000)
	}
}

func TestBonesGetUpUnderARampart(t *testing.T) {
	b := stalked(t, "skeleton", "@.w").immortal()
	b.smite(&b.monsters[0]).addZone(Zone{Kind: Rampart, At: xy(2, 1), Radius: 2, Left: 1 << 20})
	equal(t, "where they rose", b.next(Rose).At, xy(3, 1))
}

func TestEveryKindOfSetPieceCanBeAskedAboutAllThroughItsAmbush(t *testing.T) {
	for _, kind := range []string{"lantern", "runes", "plates", "bells", "winch"} {
		b := quarry(t, 2, "@.ii..o..I", "i -> I: "+kind+", waves 3")
		w := &b.works[0]
		for w.Stage = Ambushed; w.Step <= 3; w.Step++ {
			equal(t, "those wanted at the "+kind, b.Job(0).Wanted, 2)
			equal(t, "a switch of the "+kind+" being wanted", b.Wanted(xy(3, 1)), false)
		}
	}
}
