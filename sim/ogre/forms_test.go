package ogre

import (
	"fmt"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

func TestEveryFormHarmsMonstersAndGuardiansAndThenMustBeWaitedFor(t *testing.T) {
	for _, f := range Forms() {
		for drawing, header := range map[string]string{"@t....": "", "....... @.Z.... .......": "guardian: mother"} {
			if header != "" && (f == rampartForm || f == dashForm) {
				continue
			}
			s := built(t, f.Hero(), drawing, header).pinned()
			s.one.form, s.one.Grace = f, 10*second
			if s.wait(2*scentTime).press(Face(right), Ability, Ability); f == flurryForm {
				s.press(Fire)
			}
			s.wait(second)
			equal(t, fmt.Sprint(f, " on ", drawing), [...]bool{s.count(AbilityUsed) == 1, s.Annals().Deeds[0].Dealt > 0}, [...]bool{true, true})
		}
	}
}

func TestAHeroChoosesAFormOnlyIfMoreThanOneIsOpen(t *testing.T) {
	for locked, want := range map[uint32]string{0: "Dash Snare Flurry", snareForm.Bit() | dashForm.Bit(): "Dash Flurry", allLocked: ""} {
		g := startRun(t, sim.Setup{Version: 2, Locked: locked, Levels: []sim.Level{partyFile("@")}})
		g.Step(sim.Only(Choose(int(Thief - Warden))))
		var names []string
		for _, o := range g.Offers(0) {
			names = append(names, o.Name)
		}
		equal(t, "the forms on offer", strings.Join(names, " "), want)
		g.Step(sim.Only(Choose(3)))
		g.Step(sim.Only(Choose(max(len(names)-1, 0))))
		equal(t, "playing, and with Flurry", [...]bool{g.phase == Exploring, g.Character(0).Form() == flurryForm}, [...]bool{true, want != ""})
	}
}

func TestASnareWaitsForSomethingToComeOverIt(t *testing.T) {
	s := built(t, Thief, "..@.......t").pinned()
	s.one.form, s.one.Grace = snareForm, 20*second
	harm := s.sturdy()
	equal(t, "harm while it waits", harmDone(s.press(Ability).walk("<<"), harm), 0)
	s.monsters[0].rest = 0
	s.awaitEvent(Exploded)
	equal(t, "stunned, and the snare gone", [...]bool{s.monsters[0].Stunned > 0, len(s.wait(1).zones) == 0}, [...]bool{true, true})
}

func TestAWhirlwindGoesWithItsHeroAndStopsShots(t *testing.T) {
	s := built(t, Warden, "@........U")
	s.one.form = whirlwindForm
	s.press(Ability).walk(">>").wait(whirlTime - 3*strideTime)
	equal(t, "where it is", s.zones[0].At, s.one.At)
	equal(t, "blows", s.count(Hurt), 0)
	s.awaitEvent(Hurt)
}

func TestATurretFiresItsOwnersBoonsButNotThroughWalls(t *testing.T) {
	s := built(t, Gunner, "t#@.. ##... ##..t").pinned()
	s.one.form, s.one.boons = turretForm, ember.set()
	s.sturdy()
	s.press(Ability).wait(second)
	equal(t, "burning", [...]bool{s.monsters[0].Burning > 0, s.monsters[1].Burning > 0}, [...]bool{false, true})
}

func TestACannonTakesTheFullestLane(t *testing.T) {
	s := built(t, Gunner, "t..t..t..@...t").pinned()
	s.one.form = cannonForm
	s.sturdy()
	s.press(Face(right), Ability).wait(windUpTime)
	equal(t, "the stunned", [...]bool{s.monsters[0].Stunned > 0, s.monsters[2].Stunned > 0, s.monsters[3].Stunned > 0}, [...]bool{true, true, false})
}
