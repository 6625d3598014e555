package ogre

import (
	"slices"
	"testing"
)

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
		if s.one.Energy < full && s.one.LastBlow != byTrampling && warned < least {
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
	equal(t, "the last blow", s.one.LastBlow, byPuffball)
}
