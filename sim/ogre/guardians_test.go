package ogre

import (
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/internal/simtest"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// arenaMap has the guardian on 13,7, and the heroes six squares to its left.
const arenaMap = `
	.........................
	..)...................)..
	.........................
	.........................
	.........................
	.........................
	......@.....Z............
	.........................
	.........................
	.........................
	..)...................)..
	.........................
	.........................`

var guardianKeys = [...]string{TheOgre: "region: lair", Crab: "guardian: crab", Mother: "guardian: mother",
	Smith: "guardian: smith", Lich: "guardian: lich", Wyrm: "guardian: wyrm", Engine: "guardian: engine"}

// face begins a fight.
func face(t *testing.T, who Guardian, heroes int, extras ...string) *band {
	t.Helper()
	b := quarry(t, heroes, arenaMap, append(extras, guardianKeys[who])...)
	b.until("it to wake", b.guardianIsAwake)
	return b
}

func (b *band) immortal() *band {
	for i := range b.chars {
		b.chars[i].Grace = 1 << 20
	}
	return b
}

// dent returns what a guardian loses to a small harm from a hero.
func (b *band) dent(who sim.Seat) int32 {
	b.ogre.chips = 0
	b.pelt(&b.chars[who], 10)
	return b.ogre.chips
}

func (b *band) shout(word string) *band {
	b.t.Helper()
	b.until(word, func() bool { return b.Shout() == word })
	return b
}

func TestEveryBlowOfANewGuardianFallsOnGroundThatWasMarked(t *testing.T) {
	for _, who := range Guardians()[Smith:] {
		for _, health := range []int32{OgreHealth, OgreHealth / 3} {
			b := face(t, who, 3)
			b.ogre.Health = health
			var marked [sim.MaxSeats]int32
			blows := int32(0)
			for range 30 * second {
				b.history = b.history[:0]
				for seat := range b.here.Each {
					c := &b.chars[seat]
					if c.Energy, marked[seat] = MaxEnergy, marked[seat]+1; !b.Threatened(c.At) {
						marked[seat] = 0
					}
				}
				for _, e := range b.pass(1).all(Hurt) {
					if cause := b.chars[e.Seat].LastBlow; cause >= byHammer && cause != bySkull || cause == byStomp {
						within(t, "the warning of "+b.Blame(cause), marked[e.Seat], 3*second/4, 1<<20)
						blows++
					}
				}
			}
			within(t, "blows from "+who.String(), blows, 1, 1000)
		}
	}
}

func TestAGuardianGrowsWithTheMenaceOfItsFloor(t *testing.T) {
	for _, who := range Guardians() {
		early, late := face(t, who, 2, "menace: 2"), face(t, who, 2, "menace: 8")
		within(t, "the hide of "+who.String(), late.toughness(100), early.toughness(100)*3/2, early.toughness(100)*4)
	}
}

func TestTheSmithsRingsSpreadAndLeaveSafeGroundBehind(t *testing.T) {
	b := face(t, Smith, 1).immortal().shout("HAMMER!")
	for _, gap := range []int32{3, 6, 9} {
		b.until("the ring", func() bool { return b.Threatened(b.ogre.At.Add(xy(gap, 0))) })
		equal(t, "the threat further out", b.Threatened(b.ogre.At.Add(xy(gap+3, 0))), false)
		equal(t, "the threat further in", b.Threatened(b.ogre.At.Add(xy(gap-3, 0))), false)
	}
}

func TestTheSmithIsWeakBehindAndToHisOwnCinders(t *testing.T) {
	b := face(t, Smith, 2).immortal().shout("HAMMER!").put(1, xy(20, 7))
	equal(t, "harm from behind", b.dent(1), 2*b.dent(0))
	b.next(Spawned)
	equal(t, "staggers", b.smite(&b.monsters[0]).count(Staggered), 1)
}

func TestTheLichIsHardlyHurtUntilHisCandlesAreOutAndThenRelightsThem(t *testing.T) {
	b := face(t, Lich, 2).immortal()
	for wick := range b.Wicks {
		within(t, "harm by candlelight", b.dent(0), 1, 3)
		b.chip(&b.chars[0], wick, 64)
	}
	equal(t, "harm as he reels", b.dent(0), 20)
	wick := b.next(Relit).At
	equal(t, "his shield", b.Shielded(), true)
	lit := b.candlesLit()
	equal(t, "candles lit", lit, 2)
	equal(t, "wear on a new one", b.Wear(wick), 0)
}

func TestTheWyrmIsOutOfReachUntilItComesUpBeneathYou(t *testing.T) {
	b := face(t, Wyrm, 1).shout("DIVE!")
	b.next(Blinked)
	equal(t, "harm under the ice", b.dent(0), 0)
	b.next(OgreCrashed)
	equal(t, "the blow", b.Blame(b.chars[0].LastBlow), "the Wyrm's jaws")
	equal(t, "harm as it sticks", b.dent(0), 20)
}

func TestIciclesFallOnAWyrmThatComesUpBesideThem(t *testing.T) {
	b := face(t, Wyrm, 1).immortal().shout("DIVE!")
	b.board.Set(b.next(Blinked).At.Add(xy(0, 2)), tile.Icicles)
	b.next(Staggered)
	equal(t, "its health", b.ogre.Health, OgreHealth-b.rules.icicleWounds)
}

func TestTheEngineOpensAfterItsArmsOrWhenShotFromTwoSides(t *testing.T) {
	opening := func(second sim.Point) int32 {
		b := face(t, Engine, 2).immortal().put(1, second)
		shut := b.dent(0)
		ticks := b.until("it to open", func() bool { return b.dent(0)+b.dent(1) > 4*shut })
		equal(t, "its shell", b.Shielded(), false)
		return ticks
	}
	within(t, "ticks, from two sides", opening(xy(13, 1)), 1, opening(xy(6, 7))-second)
}

func TestAPillarStopsAnArmOfFire(t *testing.T) {
	b := face(t, Engine, 1)
	b.board.Set(xy(9, 7), tile.Wall)
	b.until("an arm", func() bool { return b.Threatened(xy(10, 7)) && b.ogre.beat == 2 })
	equal(t, "the threat behind it", b.Threatened(xy(7, 7)), false)
}

func TestNoGuardianCanBeShotFromWhereItCannotCome(t *testing.T) {
	moat := strings.Repeat(".,,,,,....... ", 3)
	for _, who := range Guardians() {
		b := quarry(t, 1, moat+"@,,,,,.Z..... "+moat, guardianKeys[who]).immortal()
		b.chars[0].Hero = Gunner
		b.by(0, Face(right)).by(0, HoldFire).pass(2 * second)
		health, chips := b.ogre.Health, b.ogre.chips
		b.pass(20 * second)
		equal(t, "the harm to "+who.String(), [...]int32{b.ogre.Health, b.ogre.chips}, [...]int32{health, chips})
		within(t, "falls of the roof by "+who.String(), b.count(Lobbed), 1, 100)
	}
}

func TestEveryGuardianTiresInTheEnd(t *testing.T) {
	for _, who := range Guardians() {
		b := face(t, who, 1).immortal()
		b.ogre.attacks, b.ogre.Health = b.rules.stamina, 4
		b.next(OgreSlain)
	}
}

func TestTheSharedSuiteInEveryRegion(t *testing.T) {
	inputs := append(moves(), FireOn, Ability, Choose(0), Choose(1))
	for who, cast := range map[Guardian]string{
		Smith: "w cinder, y champion salamander, n eel", Lich: "w skeleton, y champion shade, n wisp",
		Wyrm: "w wolf, y champion yeti, n wisp", Engine: "w sentry, y champion mirror, n magnet",
	} {
		rules := withBot(DeepsRules())
		rules.New = func(setup sim.Setup) (sim.Game, error) {
			g := startRun(t, setup)
			g.clock = calmTime
			return g, nil
		}
		arena := partyFile(`..w.[....)... .\..y........ @.w.....Z.... .\..n........ ..P.......)..`, guardianKeys[who], "cast: "+cast)
		simtest.Run(t, simtest.Subject{Rules: rules, Setup: sim.Setup{Version: 2, Levels: []sim.Level{arena}}, Inputs: inputs, Ticks: 250})
	}
}

func TestAFightWithAGuardianAllocatesNothing(t *testing.T) {
	for _, who := range Guardians() {
		b := face(t, who, 4).immortal()
		fight := func() {
			for range 25 * second {
				b.Step(sim.Inputs{})
			}
		}
		// A list that grows to its largest yet is no steady cost.
		b.monsters, b.events = slices.Grow(b.monsters, 100), slices.Grow(b.events, 1000)
		b.zones, b.shots = slices.Grow(b.zones, maxZones), slices.Grow(b.shots, 100)
		fight()
		equal(t, "allocations by "+who.String(), testing.AllocsPerRun(1, fight), 0)
	}
}

func TestNoPillarHidesAHeroFromAllOfTheEnginesMoves(t *testing.T) {
	b := face(t, Engine, 1).put(0, xy(4, 7))
	for _, p := range []sim.Point{xy(5, 6), xy(5, 7), xy(5, 8)} {
		b.board.Set(p, tile.Wall)
	}
	b.next(Hurt)
	equal(t, "the blow", b.Blame(b.chars[0].LastBlow), "the Engine's bolts")
}

func TestTheWyrmDivesHomeRatherThanCorkItsDoor(t *testing.T) {
	wall := strings.Repeat("########"+floor(12)+" ", 2)
	b := quarry(t, 1, wall+"@"+floor(16)+"Z.. "+wall, "guardian: wyrm").put(0, xy(9, 3)).immortal().shout("FROST!")
	within(t, "how far from home it comes up", Span(b.put(0, xy(1, 3)).next(Blinked).At, b.level.Ogre), 0, 1)
}
