package ogre

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/internal/simtest"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// floorFile is file in format 2.
func floorFile(drawing string, extras ...string) sim.Level {
	f := file(drawing, extras...)
	f.Text = strings.Replace(f.Text, "format: 1", "format: 2", 1)
	return f
}

// deep makes a scene of the Deeps in which the heroes are chosen and the calm is over.
func deep(t *testing.T, one, two Hero, drawing string, extras ...string) *scene {
	t.Helper()
	g := startRun(t, sim.Setup{Seed: 1, Levels: []sim.Level{floorFile(drawing, extras...), floorFile("@X&")}})
	s := &scene{Game: g, t: t, one: &g.chars[0], two: &g.chars[1]}
	s.tick(Choose(int(one-Warden)), Choose(int(two-Warden)))
	s.clock = calmTime
	return s
}

// sturdy makes the monsters too tough to die, and returns a count of the harm done to them.
func (s *scene) sturdy() (harm func() int32) {
	const health = 100_000
	for i := range s.monsters {
		s.monsters[i].Health = health
	}
	return func() (sum int32) {
		for _, m := range s.monsters {
			sum += health - m.Health
		}
		return sum
	}
}

// pinned makes the monsters stand still and do nothing.
func (s *scene) pinned() *scene {
	for i := range s.monsters {
		s.monsters[i].Awake, s.monsters[i].rest = true, 1<<20
	}
	return s
}

func TestAFloorWaitsUntilBothHaveChosen(t *testing.T) {
	s := deep(t, Warden, Witch, "@X&").walks(">", "<")
	s.await("the next floor", func() bool { return s.phase == Choosing })
	offers := s.Offers(0)
	equal(t, "offers", len(offers), boonsOffered)
	s.press(Choose(3), Choose(2), Choose(0)).wait(60 * second)
	equal(t, "the phase while one has yet to choose", s.phase, Choosing)
	equal(t, "the boons taken", fmt.Sprint(s.one.Boons()), fmt.Sprint(offers[2:]))
	s.tick(sim.Idle, Choose(0))
	equal(t, "the phase", s.phase, Exploring)
	equal(t, "the heroes", s.Heroes(), "Warden and Witch")
}

func TestOneWhoIsLeftAloneChoosesForBoth(t *testing.T) {
	s := deep(t, Warden, Witch, "@X&").walks(">", "<")
	s.await("the next floor", func() bool { return s.phase == Choosing }).solo().press(Choose(0), Choose(0))
	equal(t, "the phase", s.phase, Exploring)
}

func TestOffersComeFromTheSeedAndNotFromPlay(t *testing.T) {
	offers := func(draws int) string {
		s := deep(t, Thief, Thief, "@X&")
		for range draws {
			s.rand.Uint32()
		}
		s.walks(">", "<").await("the next floor", func() bool { return s.phase == Choosing })
		return fmt.Sprint(s.Offers(0), s.Offers(1))
	}
	equal(t, "the offers", offers(7), offers(0))
}

func TestARunHasNoRetry(t *testing.T) {
	s := deep(t, Warden, Witch, "@.&")
	s.kill(s.one).wait(1).kill(s.two).wait(1).tick(Retry, Retry)
	status := s.Status()
	equal(t, "the run is over", status.Outcome == sim.Lost && status.Finished, true)
	equal(t, "the fate", s.Fate(), "fell to a rat on floor 1")
}

func TestAFallenHeroIsRaisedFromBesideThemAtThePriceOfHalf(t *testing.T) {
	s := deep(t, Warden, Witch, "@....&")
	s.kill(s.two).awaitEvent(CrossAppeared)
	s.shows("@...+.").walk(">>>>")
	equal(t, "the energies", [...]int32{s.one.Energy, s.two.Energy}, [...]int32{full / 2, full / 2})
}

func TestAnAbilityWaitsForItsCooldown(t *testing.T) {
	for hero := Warden; hero <= Gunner; hero++ {
		s := deep(t, hero, hero, "@.......")
		for range callings[hero].cooldown + 1 {
			s.press(Ability)
		}
		equal(t, hero.Ability(), s.count(AbilityUsed), 2)
	}
}

func TestARampartStopsMonstersAndTheirShotsButNotHeroesShots(t *testing.T) {
	s := deep(t, Warden, Thief, "s......@&.....t")
	harm := s.sturdy()
	s.press(Ability).tick(sim.Idle, Face(right)).tick(sim.Idle, HoldFire).wait(rampartTime - second)
	equal(t, "blows", s.count(Hurt), 0)
	equal(t, "shots over it do harm", harm() > 0, true)
	s.awaitEvent(Hurt)
}

func TestAVortexBunchesMonstersForThePartnersBomb(t *testing.T) {
	const drawing = "......t.... ........... @&..t.t...t ........... ......t...."
	bombed := func(vortex sim.Input) int32 {
		s := deep(t, Witch, Gunner, drawing).pinned()
		harm := s.sturdy()
		s.press(vortex).wait(second)
		before := harm()
		s.tick(sim.Idle, Ability).wait(bombFuse)
		return harm() - before
	}
	if with, without := bombed(Ability), bombed(sim.Idle); with < 2*without || without == 0 {
		t.Errorf("the bomb does %d after a vortex, and %d with none", with, without)
	}
}

func TestADashGoesThroughMonstersAndStopsShortOfATrapDoor(t *testing.T) {
	s := deep(t, Thief, Thief, "@rt..X").pinned().press(Face(right), Ability).shows("..t.@X")
	equal(t, "the troll is stunned", s.monsters[0].Stunned > 0, true)
}

func TestAShieldStopsShotsFromTheFrontOnly(t *testing.T) {
	s := deep(t, Thief, Thief, "@...n.....&").pinned()
	s.faceFoe(&s.monsters[0])
	harm := s.sturdy()
	s.tick(Face(right), Face(left)).press(Fire).wait(second)
	equal(t, "harm from the front", harm(), 0)
	s.tick(sim.Idle, Fire).wait(second)
	equal(t, "harm from behind", harm(), callings[Thief].harm)
}

func TestAStranglerHoldsOneUntilTheOtherShootsIt(t *testing.T) {
	s := deep(t, Thief, Thief, "@...u,,,,,,,&")
	s.await("the warning", func() bool { return s.Threatened(s.one.At) })
	equal(t, "seized at the warning", s.one.Seized, 0)
	s.awaitEvent(Caught)
	s.press(Step(right), Fire, Ability).wait(2 * second)
	equal(t, "what the captive did", s.one.At.X+s.count(Fired)+s.count(AbilityUsed), 1)
	s.tick(sim.Idle, Face(left)).tick(sim.Idle, Fire).wait(second / 2)
	equal(t, "times freed", s.count(Freed), 1)
}

func TestAMenderHealsTheRest(t *testing.T) {
	s := deep(t, Thief, Thief, "@,,,,,,,t.m")
	s.monsters[0].Health, s.monsters[1].Awake = 1, true
	s.wait(5 * second)
	equal(t, "the troll's health", s.monsters[0].Health, s.vigour(Troll)*mendPercent/100)
}

func TestASlimeSplitsInTwo(t *testing.T) {
	s := deep(t, Gunner, Gunner, "..... @..y. .....").pinned().press(Face(right), HoldFire)
	s.awaitEvent(Slain)
	equal(t, "what is left", fmt.Sprint(s.monsters[0].Kind, s.monsters[1].Kind), fmt.Sprint(Droplet, Droplet))
}

func TestEveryAttackIsSignalledBeforeItLands(t *testing.T) {
	const least = 8 // Ticks: a wraith's pause.
	for name, c := range map[string][]string{
		"shieldbearer": {"@...n"}, "strangler": {"@...u,,,,,,,&"}, "lobber": {"@.....z"}, "slime": {"@...y"}, "mender": {"@m"},
		"lava": {",,, ,@, ,,,", "region: furnace"}, "crab": {"...... @...Z. ......", "guardian: crab"},
		"mother": {"........... @........Z. ...........", "guardian: mother"},
	} {
		s := deep(t, Warden, Warden, c[0], c[1:]...)
		warned := 0
		s.await(name, func() bool {
			if s.Threatened(s.one.At) || s.ogre.Action > Stalking || slices.ContainsFunc(s.monsters, Monster.Poised) {
				warned++
			}
			return s.one.Energy < full || name == "mender" && s.clock > 10*second
		})
		// The crab's feet are no attack: it is in plain sight, and slower than any hero.
		if s.one.Energy < full && s.one.LastBlow != ByTrampling && warned < least {
			t.Errorf("the %s gave %d ticks of warning", name, warned)
		}
	}
}

func TestSpikesStirBeforeTheyHurt(t *testing.T) {
	s := deep(t, Warden, Warden, "@x")
	s.await("a lull", func() bool { return s.spikesDue(xy(2, 1)) > 2*second }).walk(">")
	s.await("the stir", func() bool { return s.Threatened(s.one.At) }).wait(spikeWarning - 1)
	equal(t, "early blows", s.count(Hurt), 0)
	s.wait(spikeTime)
	equal(t, "blows", s.count(Hurt), 1)
}

func TestAPuffballBurstsOnBothSidesAndSetsOffOthers(t *testing.T) {
	s := deep(t, Thief, Thief, "@.?.?.t").pinned().press(Face(right), Fire).wait(3 * puffFuse).shows("@......")
	equal(t, "the last blow", s.one.LastBlow, ByPuffball)
}

func TestTheCrabIsHurtFromBehindAndNotFromTheFront(t *testing.T) {
	s := deep(t, Gunner, Gunner, "............. @.....Z.....& .............", "guardian: crab")
	s.ogre.Facing = left
	s.ogre.begin(Hefting, 10*second)
	s.tick(Face(right), Face(left)).press(HoldFire).wait(2 * second)
	equal(t, "its health", s.ogre.Health, OgreHealth)
	s.tick(sim.Idle, HoldFire).wait(2 * second)
	equal(t, "it is wounded", s.ogre.Health < OgreHealth, true)
}

func TestALonePlayersIdleHeroStepsOffMarkedGround(t *testing.T) {
	s := deep(t, Warden, Warden, "@.....&...").solo().wait(1)
	s.lob(xy(1, 1), s.two, ByLobber)
	equal(t, "blows", s.wait(2*lobFuse).count(Hurt), 0)
}

func TestEachMechanismNeedsWhatItSays(t *testing.T) {
	// The first moves are not enough, and the second finish it.
	for link, c := range map[string]struct {
		drawing      string
		short, whole [sim.Seats]string
	}{
		"plates":          {"i@&i ##I#", [...]string{"<", ""}, [...]string{"", ">"}},
		"plates, hold 2":  {"i@&i ##I#", [...]string{"<", ">"}, [...]string{"......", ""}},
		"linger 2":        {"i@ii& ##I##", [...]string{"<>>", ""}, [...]string{"", "<"}},
		"winch, hold 1":   {"i@& #I#", [...]string{"<>", ""}, [...]string{"<..", ""}},
		"runes":           {"ii@&ii ##I###", [...]string{"<<", ">"}, [...]string{">", ">"}},
		"plates, open 1":  {"i@&i ##I#", [...]string{"<...", ">.<."}, [...]string{"", "><v"}},
		"lantern":         {"@iiiii...& #####I####", [...]string{">>...", ""}, [...]string{"", "<<<<<......"}},
		"plates, waves 1": {"@i,,,,,,,,,,,,,,,,..o &I,,,,,,,,,,,,,,,,...", [...]string{">......", ""}, [...]string{"", ""}},
	} {
		t.Run(link, func(t *testing.T) {
			s := deep(t, Thief, Thief, c.drawing, "i -> I: "+link).walks(c.short[0], c.short[1])
			equal(t, "raised too soon", s.works[0].Stage == Worked, false)
			s.walks(c.whole[0], c.whole[1])
			for n := 0; s.works[0].Stage == Ambushed && n < 10*second; n++ {
				for i := range s.monsters {
					s.slay(&s.monsters[i], s.one)
				}
				s.wait(1)
			}
			equal(t, "the portcullis", s.Tile(s.level.Mechanisms[0].Portcullis[0]), tile.Floor)
		})
	}
}

func TestBellsMustRingTogether(t *testing.T) {
	s := deep(t, Thief, Thief, "i,@&,i ##I###", "i -> I: bells").tick(Face(left), Face(right))
	s.press(Fire).wait(2*second).tick(sim.Idle, Fire).wait(2 * second)
	equal(t, "the stage after one and then the other", s.works[0].Stage, Working)
	equal(t, "the stage after both", s.tick(Fire, Fire).wait(second).works[0].Stage, Worked)
}

func TestASparkIsNotDrawnOffABellByAMonsterBehindAWall(t *testing.T) {
	s := deep(t, Witch, Witch, "@....i#I ######## ...r....", "i -> I: bells").pinned()
	equal(t, "the stage", s.press(Face(right), Fire).wait(second).works[0].Stage, Worked)
}

func TestALatchedWalkStopsOnAPlateAndAWinchLeavesNoHandFree(t *testing.T) {
	s := deep(t, Thief, Thief, "@..i...I", "i -> I: winch, hold 9").press(Latch(right)).wait(2 * second).press(Fire).wait(second)
	equal(t, "the square", s.one.At, xy(4, 1))
	equal(t, "shots", s.count(Fired), 0)
}

func TestFormat2PlaysInTheCampaignToo(t *testing.T) {
	level := floorFile("@..n.?.i.i.I.X &..y.u.x.z.#.. ....m..,...#..")
	g := start(t, sim.Setup{Version: 2, Seed: 1, Levels: []sim.Level{level}})
	playOut(g, sim.Seats)
	equal(t, "the outcome", g.Status().Outcome, sim.Won)
}

// gallery has all that is new in a small space, so that a short game meets most of it.
func gallery(guardian string) sim.Level {
	return floorFile(`.......,,,.n.?..........
	                  @.i.$.%,,,.y.?..........
	                  &.i..x...u.m..I.....Z...
	                  .o..R....z.r..I.........`, "guardian: "+guardian, "region: furnace", "brood: r y", "i -> I: plates, hold 1, waves 1, open 9")
}

func TestTheSharedSuiteWithEveryHeroAndBoon(t *testing.T) {
	ticks := 600
	if testing.Short() {
		ticks = 250
	}
	inputs := append(moves(), FireOn, Ability, Ability, Choose(0), Choose(1), Choose(2), Choose(3))
	simtest.Run(t, simtest.Subject{Rules: withBot(DeepsRules()), Setup: sim.Setup{Levels: []sim.Level{floorFile("@X&"), gallery("crab")}}, Inputs: inputs, Ticks: ticks})
	for hero := Warden; hero <= Gunner; hero++ {
		rules := withBot(DeepsRules())
		rules.New = func(setup sim.Setup) (sim.Game, error) {
			g := startRun(t, setup)
			g.Step(sim.Inputs{Choose(int(hero - Warden)), Choose(int(hero) % mostOffers)})
			g.clock, g.chars[1].boons = calmTime, boon(hero).set()
			for _, b := range g.rules.deck {
				g.chars[0].boons = g.chars[0].boons.and(b.set())
			}
			return g, nil
		}
		floor := gallery([...]string{"crab", "mother"}[hero%2])
		simtest.Run(t, simtest.Subject{Rules: rules, Setup: sim.Setup{Levels: []sim.Level{floor}}, Inputs: inputs, Ticks: ticks})
	}
}
