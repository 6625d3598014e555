package ogre

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
)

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
