package ogre

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/internal/simtest"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// allLocked leaves each hero only their first form.
const allLocked = 1<<32 - 1

// band is a scene of the Deeps for a party, in which players can come and go.
type band struct {
	*scene
	here sim.SeatSet
}

// gather begins on a drawing, with a Warden for each of the first n seats, all on the
// start, and the calm over. A bare floor follows it.
func gather(t *testing.T, n int, drawing string, extras ...string) *band {
	t.Helper()
	bare := partyFile("@X" + floor(40))
	g := startRun(t, sim.Setup{Version: 2, Seed: 1, Locked: allLocked, Levels: []sim.Level{partyFile(drawing, extras...), bare, bare, bare}})
	b := &band{&scene{Game: g, t: t}, 1<<n - 1}
	b.everyone(Choose(0)).clock = calmTime
	for who := range b.here.Each {
		b.put(who, b.level.Starts[0])
	}
	return b
}

func partyFile(drawing string, extras ...string) sim.Level {
	f := file(drawing, extras...)
	f.Text = strings.Replace(f.Text, "format: 1", "format: 3", 1)
	return f
}

// give runs a tick in which some seats have an input.
func (b *band) give(seats sim.SeatSet, input sim.Input) *band {
	in := sim.Only()
	for seat := range b.here.Each {
		if in[seat] = sim.Idle; seats.Has(seat) {
			in[seat] = input
		}
	}
	b.history = append(b.history, b.Step(in)...)
	return b
}

func (b *band) by(seat sim.Seat, in sim.Input) *band { return b.give(1<<seat, in) }

func (b *band) everyone(in sim.Input) *band { return b.give(sim.AllSeats, in) }

func (b *band) pass(ticks int32) *band {
	for range ticks {
		b.everyone(sim.Idle)
	}
	return b
}

// until returns the ticks that it takes for something to be so.
func (b *band) until(what string, done func() bool) (ticks int32) {
	b.t.Helper()
	for ; !done(); ticks++ {
		if b.pass(1); ticks > 90*second {
			b.t.Fatalf("waited too long for %s", what)
		}
	}
	return ticks
}

func (b *band) seat(here sim.SeatSet) *band {
	b.here = here
	return b.pass(1)
}

func (b *band) put(who sim.Seat, at sim.Point) *band {
	b.chars[who].Body = standAt(at)
	return b
}

func (b *band) fell(who sim.Seat) *band {
	b.kill(&b.chars[who])
	return b
}

// goDown takes those who are here to the next floor's choice.
func (b *band) goDown() *band {
	b.clear()
	b.until("the next floor", func() bool { return b.phase == Choosing })
	return b
}

func TestEachPlayerHasOneHeroAndSoHasSomebodyAlone(t *testing.T) {
	for n := 1; n <= sim.MaxSeats; n++ {
		b := gather(t, n, "@....").by(0, Swap).by(0, Follow).by(0, Step(right)).pass(strideTime)
		equal(t, "heroes in play", b.InPlay(), 1<<n-1)
		equal(t, "where the first is", b.chars[0].At, xy(2, 1))
		equal(t, "swaps", b.count(Swapped), 0)
	}
}

func TestASeatThatTheSetupLacksIsEmpty(t *testing.T) {
	g := startRun(t, sim.Setup{Version: 2, Seats: 3, Levels: []sim.Level{partyFile("@....")}})
	g.Step(sim.Inputs{Choose(0), Choose(1), Choose(1), Choose(3)})
	equal(t, "the heroes", g.Heroes(), "Warden and two Thieves")
}

func TestMonstersFollowHowManyAreSeatedAndChangeWhenThatDoes(t *testing.T) {
	b := gather(t, 4, "@..t")
	harm, last := b.pinned().sturdy(), int32(0)
	for _, here := range []sim.SeatSet{0b1111, 0b111, 0b11, 0b1} {
		before := harm()
		b.seat(here).by(0, Face(right)).by(0, Fire).pass(second)
		within(t, fmt.Sprint("a shot's harm among ", here.Count()), harm()-before, last+1, 1000)
		last = harm() - before
	}
	woken := func(n int) int {
		return len(gather(t, n, "@......t.t .......... .......t.t").pass(scentTime * 4).monsters)
	}
	equal(t, "monsters for two, three and four", [...]int{woken(2), woken(3), woken(4)}, [...]int{4, 5, 7})
}

func TestGuardiansFollowHowManyAreSeated(t *testing.T) {
	last := int32(-1)
	for n := 1; n <= sim.MaxSeats; n++ {
		b := gather(t, n, "@...... .....Z. .......", "guardian: mother")
		b.pelt(&b.chars[0], 3000)
		within(t, fmt.Sprint("her health against ", n), b.ogre.Health, last+1, OgreHealth-1)
		last = b.ogre.Health
	}
}

func TestFoodFollowsHowManyAreSeated(t *testing.T) {
	last := int32(0)
	for n := 1; n <= sim.MaxSeats; n++ {
		b, gained := gather(t, n, "@%"), int32(0)
		b.by(0, Step(right))
		for who := range b.here.Each {
			gained += b.chars[who].Energy - full
		}
		within(t, fmt.Sprint("a meal among ", n), gained, last+1, MaxEnergy)
		last = gained
	}
}

func TestOneWhoDropsInPicksAHeroAndAsManyBoonsAsTheRestWhilePlayGoesOn(t *testing.T) {
	b := gather(t, 2, "@p").by(0, Step(right)).goDown().everyone(Choose(0)).goDown().everyone(Choose(0))
	b.put(0, xy(30, 1)).put(1, xy(31, 1)).seat(0b1011)
	for left, clock := 3, b.clock; left > 0; left-- {
		equal(t, "choices to make", b.Choices(3), left)
		equal(t, "heroes in play", b.InPlay(), 0b11)
		b.pass(second).by(3, Choose(2))
		within(t, "the clock", b.clock, clock+second, 1<<20)
	}
	late := b.chars[3]
	equal(t, "the hero", late.Hero, Witch)
	equal(t, "boons", len(b.Boons(late.Seat)), len(b.Boons(0)))
	equal(t, "fire power", late.FirePower, 1)
	within(t, "the way to the others", late.At.Distance(xy(30, 1)), 1, 2)
}

func TestOneWhoLeavesTakesTheirHeroAwayAndGetsItBackOnReturning(t *testing.T) {
	b := gather(t, 2, "@.").goDown().everyone(Choose(1))
	b.chars[1].Energy = 77
	boons := b.chars[1].boons
	equal(t, "heroes in play", b.seat(0b1).InPlay(), 0b1)
	equal(t, "heroes in play on returning", b.pass(second).seat(0b11).Living(), 0b11)
	equal(t, "energy", b.chars[1].Energy, 77)
	equal(t, "boons", b.chars[1].boons, boons)
	b.seat(0b1).goDown().everyone(Choose(0))
	equal(t, "boons to catch up on", b.seat(0b11).Choices(1), 1)
}

func TestARunThatEverybodyLeavesStandsAsItWas(t *testing.T) {
	b := gather(t, 2, "@........").put(1, xy(8, 1)).seat(0).pass(second).seat(0b11)
	equal(t, "where the second is", b.chars[1].At, xy(8, 1))
	equal(t, "departures", b.count(Departed), 0)
}

func TestLeavingDuringAGuardianGainsNothing(t *testing.T) {
	fight := func() *band {
		b := gather(t, 3, "@......... .......Z.. ..........", "guardian: mother")
		b.until("her waking", b.guardianIsAwake)
		return b
	}
	stayed, left := fight(), fight().seat(0b1)
	stayed.pelt(&stayed.chars[0], 3000)
	left.pelt(&left.chars[0], 3000)
	equal(t, "her health", left.ogre.Health, stayed.ogre.Health)
	left.chars[0].Energy = 40
	back := left.seat(0b11).chars[1]
	equal(t, "the energy and grace of one who sat out", [...]int32{back.Energy, back.Grace}, [...]int32{40, 0})
	equal(t, "one who left dead", stayed.fell(2).seat(0b11).seat(0b111).chars[2].State, Dead)
}

func TestAGuardianWeakensInTheEndForThoseWhoAreLeft(t *testing.T) {
	b := gather(t, 2, "@......... .......Z.. ..........", "guardian: mother")
	b.until("her waking", b.guardianIsAwake)
	b.chars[0].Grace, b.chars[0].Energy = 60*second, 40
	forTwo := b.odds().guardian
	wait := b.seat(0b1).until("the odds for one", func() bool { return b.odds().guardian < forTwo })
	within(t, "the wait", wait, 14*second, 15*second)
	b.goDown()
	equal(t, "the energy of the one who sat it out", b.chars[1].Energy, b.chars[0].Energy)
}

func TestTheLastOneAliveWhoLeavesSharesWithTheDead(t *testing.T) {
	b := gather(t, 2, "@...").fell(1).pass(1).seat(0b10)
	equal(t, "the phase", b.phase, Exploring)
	equal(t, "energy", [...]int32{b.chars[0].Energy, b.chars[1].Energy}, [...]int32{full / 2, full / 2})
}

func TestGuardiansThreatenTwoAtOnceWhenThereAreThreeOrMore(t *testing.T) {
	for _, guardian := range []string{"crab", "mother"} {
		for n, want := range map[int]int32{2: 0, 3: 1, 4: 1} {
			b := gather(t, n, "@......... .......Z.. ..........", "guardian: "+guardian)
			b.until("a warning", func() bool { return b.ogre.Action > Stalking })
			if equal(t, fmt.Sprintf("the %s's second attacks among %d", guardian, n), b.count(Lobbed), want); want > 0 {
				second := b.all(Lobbed)[0]
				equal(t, "its being at another", second.Seat != b.ogre.Quarry && b.Threatened(second.At), true)
			}
		}
	}
}

func TestWhatActedOnThePartnerActsOnTheNearestFriendOrOnAll(t *testing.T) {
	b := gather(t, 4, "@%......t.....").put(1, xy(12, 1)).put(2, xy(4, 1)).put(3, xy(5, 1))
	b.pinned().sturdy()
	b.chars[0].boons = echo.set().and(spotter.set()).and(tether.set()).and(bodyguard.set())
	for who := range sim.SeatSet(0b1110).Each {
		b.chars[who].Cooldown = 5 * second
	}
	b.by(0, Ability)
	equal(t, "who has an echo", [...]bool{b.chars[1].Cooldown == 0, b.chars[2].Cooldown == 0, b.chars[3].Cooldown == 0}, [...]bool{false, true, false})
	equal(t, "the tether's length", len(slices.Collect(b.Tether)), 4)
	b.afflict(&b.monsters[0], b.chars[0].boons, &b.chars[0])
	equal(t, "who has it spotted", b.monsters[0].spotted, 0b1110)
	far := b.cushion(&b.chars[1], 100, byRat)
	within(t, "a blow on the nearest", b.cushion(&b.chars[2], 100, byRat), 1, far-1)
	within(t, "a blow on the next", b.cushion(&b.chars[3], 100, byRat), 1, far-1)
}

func TestBoonsForFriendsAreNotOfferedToSomebodyAlone(t *testing.T) {
	offered := func(n int) (count int32) {
		b := gather(t, n, "@.").goDown()
		for b.seed = range 100 {
			if slices.ContainsFunc(b.Offers(0), func(o Offer) bool { return o.ForTwo }) {
				count++
			}
		}
		return count
	}
	equal(t, "deals with one, alone", offered(1), 0)
	within(t, "deals with one, in a pair", offered(2), 30, 100)
}

func TestAnArrivalNeverChangesAnOfferThatIsOnTheScreen(t *testing.T) {
	b := gather(t, 1, "@.").goDown()
	for b.seed = range 50 {
		before := b.seat(0b1).Offers(0)
		equal(t, "the same offers", reflect.DeepEqual(b.seat(0b11).Offers(0), before), true)
	}
}

func TestTheDeadHaveSomethingToDoUntilTheyAreFetched(t *testing.T) {
	b := gather(t, 3, ".@.$.t....")
	b.pinned()
	b.put(0, xy(1, 1)).put(1, xy(1, 1)).fell(2).by(2, Latch(right)).pass(second).by(2, Ability)
	equal(t, "where the ghost is", b.chars[2].At, xy(10, 1))
	equal(t, "the gem that it passed", b.Tile(xy(4, 1)), tile.Gem)
	equal(t, "a wail from afar stunning", b.monsters[0].Stunned > 0, false)
	b.put(2, xy(7, 1)).by(2, Stop).pass(b.rules.wailTime).by(2, Ability)
	equal(t, "a wail from near stunning", b.monsters[0].Stunned > 0, true)
	b.by(1, Step(right))
	equal(t, "the living", b.Living(), 0b111)
	within(t, "the way from the grave", b.chars[2].At.Distance(xy(2, 1)), 0, 1)
	equal(t, "energy", [...]int32{b.chars[0].Energy, b.chars[1].Energy, b.chars[2].Energy}, [...]int32{full, full / 2, full / 2})
}

func TestEachOfTheDeadHasACrossWhichComesLaterEachTime(t *testing.T) {
	b := gather(t, 3, "@.......").put(1, xy(4, 1)).put(2, xy(4, 1)).fell(1).fell(2)
	first := b.until("two crosses", func() bool { return b.count(CrossAppeared) == 2 })
	b.raiseGhost(&b.chars[1], &b.chars[0])
	again := b.fell(1).until("another", func() bool { return b.count(CrossAppeared) == 3 })
	equal(t, "the extra wait", again-first, b.rules.longerMourning)
}

func TestAGhostThatNobodyFetchesComesBackInTheEnd(t *testing.T) {
	b := gather(t, 2, "@.......").put(1, xy(8, 1)).fell(1)
	equal(t, "the wait", b.until("a revival", func() bool { return b.Living() == 0b11 }), 60*second)
	equal(t, "the friend's energy", b.chars[0].Energy, full/2)
}

func TestThereIsAWayToJoinTheOthers(t *testing.T) {
	stray := func() *band { return gather(t, 3, "@"+floor(40)).put(2, xy(40, 1)).by(2, Rejoin).pass(second) }
	within(t, "the way to the others", stray().pass(second).chars[2].At.X, 1, 2)
	equal(t, "after a step", stray().by(2, Step(left)).pass(3 * second).chars[2].At, xy(39, 1))
	b := stray()
	b.hurt(&b.chars[2], 1, xy(39, 1), byRat)
	equal(t, "after a blow", b.pass(3 * second).chars[2].At, xy(40, 1))
	equal(t, "one who has company", b.by(0, Rejoin).pass(3 * second).chars[0].At, xy(1, 1))
}

func TestTheStairsDoNotWaitForEver(t *testing.T) {
	b := gather(t, 3, "@X").fell(2).by(0, Step(right))
	within(t, "the wait", b.until("the stairs", func() bool { return b.phase == Descending }), 20*second, 21*second)
	b.until("the next floor", func() bool { return b.phase == Choosing })
	equal(t, "the phase while nobody has chosen", b.pass(60*second).phase, Choosing)
	b.give(0b101, Choose(0))
	within(t, "the wait for a choice", b.until("play", func() bool { return b.phase == Exploring }), 39*second, 40*second)
	equal(t, "the living, with the one who was dead", b.Living(), 0b101)
	equal(t, "the living once the last has chosen", b.by(1, Choose(0)).Living(), 0b111)
}

func TestTheSharedSuiteWithAParty(t *testing.T) {
	inputs := append(moves(), FireOn, Ability, Ability, Rejoin, Choose(0), Choose(1), Choose(2), Choose(3))
	setup := sim.Setup{Version: 2, Levels: []sim.Level{gallery("crab"), gallery("mother")}}
	simtest.Run(t, simtest.Subject{Rules: withBot(DeepsRules()), Setup: setup, Inputs: inputs, Ticks: 500})
}

func TestASteadyTickOfFourHeroesAllocatesNothing(t *testing.T) {
	b := gather(t, 4, strings.Repeat("..t...r...s.. ", 6)+"@.i.i.i.i.I..", "i -> I: plates, hold 60")
	b.sturdy()
	for i := range b.chars {
		b.chars[i].boons = boons{low: 1<<(mending+1) - 1}
	}
	b.everyone(FireOn)
	play := func() {
		for range 10 * second {
			in := sim.Inputs{Ability, Ability, Ability, Ability}
			for i := range b.chars {
				if b.chars[i].Energy = MaxEnergy; b.clock%2 == 0 {
					in[i] = Hold(sim.Direction(b.clock/second + int32(i)))
				}
			}
			b.Step(in)
		}
	}
	play()
	equal(t, "allocations in ten seconds", testing.AllocsPerRun(1, play), 0)
}
