package ogre

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/internal/simtest"
)

// built makes a scene of version 2 for a pair of one kind, who stand where they are drawn.
func built(t *testing.T, hero Hero, drawing string, extras ...string) *scene {
	t.Helper()
	bare := partyFile("@X&")
	g := startRun(t, sim.Setup{Version: 2, Seed: 1, Seats: Pair, Locked: allLocked, Levels: []sim.Level{partyFile(drawing, extras...), bare}})
	s := &scene{Game: g, t: t, one: &g.chars[0], two: &g.chars[1]}
	s.tick(Choose(int(hero-Warden)), Choose(int(hero-Warden)))
	s.clock, s.one.Body, s.two.Body = calmTime, standAt(g.level.Starts[0]), standAt(g.level.Starts[1])
	s.one.Energy, s.two.Energy, s.packs = full, full, g.rules.mostPacks
	return s
}

func stunned(s *scene, _ func() int32) (n int32) {
	for _, m := range s.monsters {
		n += m.Stunned
	}
	return n
}

func laterTricks() map[boon]trick {
	type play = func(*scene, func() int32) int32
	slaying := func(s *scene) { s.slay(&s.pinned().monsters[0], s.one) }
	leftAlive := func(s *scene, _ func() int32) int32 { return -s.wait(pulseTime + 2).monsters[0].health }
	ability := func(s *scene) { s.pinned().press(Face(right), Ability) }
	blow := func(s *scene) { s.hurt(s.pinned().one, 20, s.one.At, byRat) }
	blowOnFriend := func(s *scene) { s.hurt(s.pinned().two, 20, s.two.At, byRat) }
	chilled := func(s *scene) { s.monsters[0].Chilled = 10 * second }
	for1s := func(p play) play {
		return after(func(s *scene) { s.pinned().press(Face(right), HoldFire).wait(second) }, p)
	}
	return map[boon]trick{
		stoke:      {"@,,t", after(ability, harmDone)},
		shatter:    {"@.t", after(chilled, firing(second))},
		coldSnap:   {"@#t", after(ability, func(s *scene, _ func() int32) int32 { return s.monsters[0].Chilled })},
		standFast:  {"@", after(blow, ownEnergy)},
		longShot:   {"@.....t", firing(second)},
		pointBlank: {"@.t", firing(second)},
		ward:       {"@", after(blow, ownEnergy)},

		steam:          {"@.t.t", after(chilled, firing(second))},
		wildfire:       {"@rt", after(slaying, leftAlive)},
		phoenix:        {"@", after(func(s *scene) { s.kill(s.one) }, ownEnergy)},
		comet:          {"@#t", after(func(s *scene) { s.pinned() }, harmDone)},
		deepFreeze:     {"@.t", for1s(func(s *scene, _ func() int32) int32 { return s.monsters[0].hardened })},
		avalanche:      {"@r.t", after(chilled, after(slaying, leftAlive))},
		chainLightning: {"@#t#t", after(func(s *scene) { s.pinned().wait(familiarTime) }, harmDone)},
		hailstorm:      {"@......... .......... t.........", firing(second)},
		tempest:        {"@", after(ability, readiness)},
		pinball:        {"@.t ... t..", firing(second)},
		harpoon:        {"@.t.t.t.t.t", firing(second)},
		deathmark: {"@.t", after(func(s *scene) { s.monsters[0].health = s.vigour(Troll) * 2 / 3 }, func(s *scene, _ func() int32) int32 {
			return s.pinned().press(Face(right), Fire).wait(second).count(Slain)
		})},
		bloodlust:  {"@r", after(slaying, ownEnergy)},
		ironMaiden: {"@#.t", after(blow, func(s *scene, h func() int32) int32 { return stunned(s.wait(2), h) })},
		phalanx:    {"@&", after(blowOnFriend, theirEnergy)},
		liveWire:   {"@.t.&", for1s(stunned)},
		chorus:     {"@#" + floor(12) + "t&", after(ability, harmDone)},
		banquet:    {"@$#&", after(func(s *scene) { s.walk(">") }, theirEnergy)},
		vendetta:   {"@#" + floor(8) + "t&", after(blowOnFriend, harmDone)},
		hearth:     {"@r&", after(func(s *scene) { s.two.Energy--; slaying(s) }, theirEnergy)},
	}
}

func TestEachLaterBoonAddsWhatItSaysToItsParts(t *testing.T) {
	rules := built(t, Gunner, "@").rules
	for _, b := range slices.Concat(rules.deck[mending+1:], rules.combined) {
		t.Run(boonRows[b].name, func(t *testing.T) {
			trick := laterTricks()[b]
			var parts boons
			for _, part := range boonRows[b].parts {
				parts = parts.and(part.set())
			}
			var got [2]int32
			for i, held := range [...]boons{parts, parts.and(b.set())} {
				s := built(t, Gunner, trick.drawing)
				s.one.boons = held
				got[i] = trick.play(s, s.sturdy())
			}
			if got[1] <= got[0] {
				t.Errorf("%d with it, and %d without", got[1], got[0])
			}
		})
	}
}

func TestEachBondDoesWhatItSaysAndADeepOneMore(t *testing.T) {
	for f, trick := range map[family]trick{
		fire:  {"@.t.t", firing(4 * second)},
		ice:   {"@.t", firing(2 * second)},
		storm: {"@#t", after(func(s *scene) { s.pinned().wait(2 * stormTime) }, harmDone)},
		hunt:  {"@.t", firing(second)},
		iron:  {"@", after(func(s *scene) { s.hurt(s.one, 20, s.one.At, byRat) }, ownEnergy)},
		kin:   {"@&", after(func(s *scene) { s.hurt(s.two, 20, s.two.At, byRat) }, theirEnergy)},
	} {
		var got [deepestBond + 1]int32
		for depth := range got {
			s := built(t, Thief, trick.drawing)
			s.one.bonds[f] = [...]int32{0, 1, deepStrength}[depth]
			got[depth] = trick.play(s, s.sturdy())
		}
		if got[0] >= got[1] || got[1] >= got[2] {
			t.Errorf("%s gives %v", familyRows[f].Name, got)
		}
	}
}

func TestTwoOfAFamilyMakeABondAndAHeroIsBornWithOne(t *testing.T) {
	s := built(t, Warden, "@")
	for _, step := range []struct {
		taken     boon
		iron, ice int32
	}{{frost, 0, 0}, {leech, 1, 0}, {parry, 1, 1}, {ward, 1, 1}, {thorns, deepStrength, 1}, {magpie, deepStrength, 1}, {secondWind, deepStrength, 1}} {
		before, promised := s.one.bonds, s.offerTo(s.one, step.taken).Bond != ""
		s.bestow(s.one, step.taken.set())
		equal(t, "the bonds after "+boonRows[step.taken].name, [...]int32{s.one.bonds[iron], s.one.bonds[ice]}, [...]int32{step.iron, step.ice})
		equal(t, "its offer's promise", promised, s.one.bonds != before)
	}
}

func TestACombinedBoonIsOfferedOnlyToOneWithItsPartsOrAFriendsHalfOfADuet(t *testing.T) {
	for _, b := range built(t, Thief, "@").rules.combined {
		row := &boonRows[b]
		for name, c := range map[string]struct {
			own, friends boons
			offered      bool
		}{
			"one part":          {row.parts[0].set(), boons{}, false},
			"both":              {row.parts[0].set().and(row.parts[1].set()), boons{}, true},
			"a part each":       {row.parts[1].set(), row.parts[0].set(), row.duet},
			"a friend has both": {boons{}, row.parts[0].set().and(row.parts[1].set()), false},
		} {
			s := built(t, Thief, "@")
			s.one.boons, s.two.boons, s.owed = c.own, c.friends, 1
			equal(t, row.name+", "+name, s.deal(s.one).cards[0] == b, c.offered)
		}
		s := built(t, Thief, "@")
		s.one.boons = row.parts[0].set()
		equal(t, "saying that it completes "+row.name, slices.Contains(s.offerTo(s.one, row.parts[1]).Completes, row.name), true)
	}
}

func TestEveryBoonHasItsWordsAndIsPartOfACombinedOne(t *testing.T) {
	all := AllBoons()
	for _, o := range all {
		equal(t, o.Name+" has a family and numbers", o.Family != "" && o.Numbers != "" && strings.HasSuffix(o.Does, "."), true)
		equal(t, o.Name+" leads somewhere", o.Needs != nil || slices.ContainsFunc(all, func(whole Offer) bool { return slices.Contains(whole.Needs, o.Name) }), true)
	}
}

func TestSkewerAndRicochetLeapAtEveryHit(t *testing.T) {
	s := built(t, Thief, "@.t.... ....... ..t.... ....... ..t.t..").pinned()
	s.one.boons = piercing.set().and(ricochet.set())
	s.sturdy()
	equal(t, "hits", s.press(Face(right), Fire).wait(2*second).count(Struck), pierceCount+2)
}

func TestRicochetLeapsPastWhatChainReactionWillCatch(t *testing.T) {
	s := built(t, Gunner, "@.r.... ....... ..r.... ....... ....... ..t....").pinned()
	s.one.boons = ricochet.set().and(bursting.set())
	troll := s.monsters[2].health
	s.press(Face(right), Fire).wait(second)
	equal(t, "the monsters left, and the troll's being hurt", fmt.Sprint(len(s.monsters), s.monsters[0].health < troll), "1 true")
}

func TestRicochetLeapsAgainFromEachKillThatBlowsUp(t *testing.T) {
	for held, want := range map[boons]int{ricochet.set(): 2, ricochet.set().and(bursting.set()): 0} {
		s := built(t, Gunner, "@.r...r...r...r").pinned()
		s.one.boons = held
		equal(t, "the rats left", len(s.press(Face(right), Fire).wait(2*second).monsters), want)
	}
}

func TestThornsAndFrostSharpenATetherAndAChillBringsPointBlankNearer(t *testing.T) {
	harm := func(drawing string, held boons, play func(*scene)) int32 {
		s := built(t, Thief, drawing).pinned()
		s.one.boons = held
		done := s.sturdy()
		play(s)
		return done()
	}
	stand := func(s *scene) { s.wait(second) }
	for _, b := range [...]boon{thorns, frost} {
		if plain, sharp := harm("@..t..&", tether.set(), stand), harm("@..t..&", tether.set().and(b.set()), stand); sharp <= plain {
			t.Errorf("a tether does %d, and with %s %d", plain, boonRows[b].name, sharp)
		}
	}
	shoot := func(chill int32) func(*scene) {
		return func(s *scene) {
			s.monsters[0].Chilled = chill
			s.press(Face(right), Fire).wait(second)
		}
	}
	equal(t, "the harm from afar", harm("@....t", pointBlank.set(), shoot(0)), harm("@....t", boons{}, shoot(0)))
	if plain, near := harm("@....t", boons{}, shoot(chillTime)), harm("@....t", pointBlank.set(), shoot(chillTime)); near <= plain {
		t.Errorf("a chilled troll takes %d, and with Point Blank %d", plain, near)
	}
}

func TestNoEnergyIsHadFromMonstersThatComeWithoutEnd(t *testing.T) {
	for _, unpaid := range []bool{false, true} {
		s := built(t, Gunner, "@rrrrr &....t").pinned().wait(scentTime)
		s.one.boons = leech.set().and(mending.set()).and(bloodlust.set()).and(hearth.set())
		for i := range leechKills {
			s.monsters[i].unpaid = unpaid
			s.slay(&s.monsters[i], s.one)
		}
		s.wait(scentTime).press(Ability)
		equal(t, fmt.Sprint("healing, with unpaid ", unpaid), [...]bool{s.one.Energy > full, s.two.Energy > full}, [...]bool{!unpaid, !unpaid})
	}
}

func TestAHeroLendsTheirKnackOnlyToOtherKinds(t *testing.T) {
	for lender, trick := range map[Hero]trick{
		Warden: {"@", after(func(s *scene) { s.hurt(s.one, 20, s.one.At, byRat) }, ownEnergy)},
		Thief:  {"@.t", firing(4 * second)},
		Witch:  {"@", after(func(s *scene) { s.press(Ability) }, readiness)},
		Gunner: {"@.t", firing(second)},
	} {
		var got [2]int32
		hero := lender%Gunner + 1
		for i, friend := range [...]Hero{hero, lender} {
			s := built(t, hero, trick.drawing)
			s.two.Hero = friend
			got[i] = trick.play(s, s.sturdy())
		}
		equal(t, fmt.Sprint("gaining by a ", lender, got), got[1] > got[0], true)
	}
}

func TestAGuardianBurnsAndIsChilled(t *testing.T) {
	s := built(t, Thief, "........ @.....Z. ........", "guardian: mother")
	s.one.boons = ember.set().and(frost.set())
	s.press(Face(right), Fire).awaitEvent(Struck)
	burning, chilled := s.GuardianAils()
	chips := s.ogre.chips + (OgreHealth-s.ogre.Health)<<16
	s.wait(burnTime)
	equal(t, "burning, chilled, and the worse for it", [...]bool{burning, chilled, s.ogre.chips+(OgreHealth-s.ogre.Health)<<16 > chips}, [...]bool{true, true, true})
}

func TestTheSharedSuiteWithEveryFormAndBuild(t *testing.T) {
	inputs := append(moves(), FireOn, Ability, Ability)
	for first := range 3 {
		rules := withBot(DeepsRules())
		rules.New = func(setup sim.Setup) (sim.Game, error) {
			g := startRun(t, setup)
			g.Step(sim.Inputs{Choose(0), Choose(1), Choose(2), Choose(3)})
			g.Step(sim.Inputs{Choose(first), Choose(first), Choose(first), Choose(first)})
			g.clock = calmTime
			for i, b := range slices.Concat(g.rules.deck, g.rules.combined) {
				g.bestow(&g.chars[(i+first)%Pair], b.set())
			}
			return g, nil
		}
		simtest.Run(t, simtest.Subject{Rules: rules, Setup: sim.Setup{Version: 2, Rank: uint8(TopRank), Levels: []sim.Level{gallery("crab")}}, Inputs: inputs, Ticks: 250})
	}
}

func TestAloneTheHeroesAreMoreAlikeInWhatABlowCostsAndTheCardsSaySo(t *testing.T) {
	var gaps [2]int32
	for i, second := range [...]sim.Input{sim.Idle, sim.Absent} {
		for hero, sign := range map[Hero]int32{Witch: 1, Warden: -1} {
			s := built(t, hero, "@.&").tick(sim.Idle, second)
			gaps[i] += sign * s.cushion(s.one, 1000, byRat) * 100 / s.odds().harm
			if card, alone := s.heroOffer(hero).Numbers, second == sim.Absent; strings.HasSuffix(card, fmt.Sprintf("takes %d%%", s.calling(s.one).harmPercent)) == alone {
				t.Errorf("the %v's card says %q, and being alone is %v", hero, card, alone)
			}
		}
	}
	if gaps[1] >= gaps[0] {
		t.Errorf("a Witch takes %d more than a Warden in a pair, and %d alone", gaps[0], gaps[1])
	}
}
