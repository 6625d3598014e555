package ogre

import (
	"slices"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

// Ways in which dying, retrying or leaving a seat must gain nothing, and lose nothing unfairly.

const arenaFloor = "@.......... ........... ........... .....Z..... ........... .....&..... ..........."

func TestOneWhoIsDeadWhenAGuardianFallsSharesTheSurvivorsEnergy(t *testing.T) {
	s := deep(t, Warden, Witch, arenaFloor, "guardian: crab")
	s.one.Energy = 20
	s.kill(s.two).wound(s.one, OgreHealth)
	s.await("the next floor", func() bool { return s.phase == Choosing })
	equal(t, "their energies", [...]int32{s.one.Energy, s.two.Energy}, [...]int32{10 + guardianEnergy, 10 + guardianEnergy})
}

func TestARetryDoesNotUndoADeath(t *testing.T) {
	s := drawNormal(t, "@X&")
	card, _ := s.kill(s.two).wait(2).tick(Retry, Retry).wait(1).walks(">", "<").Card()
	equal(t, "nobody died", card.Unbeaten, false)
	equal(t, "the life bonuses", card.LifeBonus, [...]int32{s.rules.points.life, 0})
	card, _ = s.await("the next level", func() bool { return s.number == 2 }).Card()
	equal(t, "nobody died on the next level", card.Unbeaten, true)

	s = drawNormal(t, "@/......... &.......... ........... .......Z... ........... ...........")
	s.walk(">").await("the duel", func() bool { return s.duel != nil })
	card, _ = s.kill(s.two).wait(2).tick(Retry, Retry).Card()
	equal(t, "nobody died, after a retry of the duel", card.Unbeaten, false)
}

func TestParIsLongerOnlyForTheTimePlayedAlone(t *testing.T) {
	for alone, want := range map[int32]sim.Tick{0: 100, 1: 100, 50: 115, 100: 130} {
		s := drawNormal(t, "@X&", "; par: 100")
		s.clock = 0
		card, _ := s.wait((100 - alone) * second).solo().wait(alone * second).Card()
		equal(t, "par", card.Par, want*second)
	}
}

func TestAPartnersChoiceNeverChangesAnOffer(t *testing.T) {
	s := deep(t, Warden, Witch, "@X&").walks(">", "<")
	s.await("the next floor", func() bool { return s.phase == Choosing })
	for seed := range uint64(500) {
		for offer := range boonsOffered {
			for seat := range sim.Seat(sim.Seats) {
				var g Game
				g.Copy(s.Game)
				g.seed = seed
				before := g.Offers(seat.Other())
				if g.choose(seat, offer); !slices.Equal(g.Offers(seat.Other()), before) {
					t.Fatalf("on seed %d, seat %d's taking offer %d changed the other's", seed, seat, offer)
				}
			}
		}
	}
}

func TestOnHardALevelIsNotLostWhileItHasACrossOrAFightToWin(t *testing.T) {
	for _, l := range []sim.Level{file("&@..=.+"), file("&@a.A.+"), file("&@.(|.+"), floorFile(arenaFloor, "guardian: crab")} {
		g := start(t, sim.Setup{Version: 2, Difficulty: "hard", Levels: []sim.Level{l}})
		s := &scene{Game: g, t: t}
		g.mercies, g.chars[0].Grace = 1, 10*second
		equal(t, "the phase on\n"+l.Text, s.kill(&g.chars[1]).wait(mournTime+second).Phase(), Exploring)
	}
}

func TestAGraveIsNeverUnderAGuardian(t *testing.T) {
	s := deep(t, Warden, Witch, arenaFloor, "guardian: mother")
	s.one.Grace = 10 * second
	equal(t, "the cross is under her", s.ogre.Covers(s.kill(s.two).awaitEvent(CrossAppeared).At), false)
}

func TestADiagonalStepDoesNotEscapeAPartingBite(t *testing.T) {
	for _, in := range []sim.Input{Hold(right), HoldBoth(right, up)} {
		s := drawNormal(t, "...... ...... t@.... ......")
		s.monsters[0].Awake, s.monsters[0].rest = true, breeds[Troll].warning
		equal(t, "bites", s.press(in).count(Hurt), 1)
	}
}

func TestMendingNeedsAMonsterThatCanGetAtThem(t *testing.T) {
	for drawing, heals := range map[string]bool{"@&..,,..t": false, "@&......t": true} {
		s := deep(t, Gunner, Gunner, drawing)
		s.one.boons, s.two.Energy, s.monsters[0].Awake = mending.set(), 20, true
		equal(t, "healed in "+drawing, s.wait(scentTime).press(Ability).two.Energy > 20, heals)
	}
}
