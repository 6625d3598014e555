package monsta

import (
	"slices"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

func TestADroppedBombLiesOnYourSquareAndActivatesWhenYouStepOff(t *testing.T) {
	s := draw(t, corridor)
	s.players[0].bombs = 2
	s.press("08").wait(second) // A bump is no step.
	equal(t, "the square", s.Square(xy(1, 1)).Thing, DroppedBomb)
	s.press("0").last(NoRoom)
	s.press("6").shows(`
		+++++++++++++++++++
		+A O             M+
		+++++++++++++++++++`)
	equal(t, "the count of bombs", s.Player(0).Bombs, 1)
	equal(t, "the stock", s.Stock(), Stock{})
}

func TestDroppingWithNoBombSaysSo(t *testing.T) {
	draw(t, corridor).press("0").shows(corridor).last(NoBomb)
}

func TestSteppingOnAnActivatedBombBlowsYouToBits(t *testing.T) {
	s := draw(t, corridor)
	s.players[0].bombs, s.players[0].clubs = 1, 1
	equal(t, "the phase", s.press("064").Phase(), BlownToBits)
	equal(t, "the outcome", s.Status().Outcome, sim.Lost)
}

func TestTooNearABlastYouAreBlownToBits(t *testing.T) {
	for seed := range uint64(30) {
		s := drawSeeded(t, seed, `
			+++++++++++++++++++
			+O   AM           +
			+++++++++++++++++++`).chase(1)
		equal(t, "being blown to bits", s.Phase() == BlownToBits, s.last(Exploded).Value >= 4)
	}
}

func TestABombLeavesAHoleOfRandomRadiusLessThanSix(t *testing.T) {
	var radii []int32
	for seed := range uint64(60) {
		s := drawSeeded(t, seed, `
			+++++++++++++++++++++++
			+:::::::::::::::::::::+
			+:::::::::::::::::::::+
			+::WA::::::::::::::::O+
			+::r::::::::::::::::: +
			+::*::::::::::::::::: +
			+:::::::::::::::::::: +
			+:::::::::::::::::::: +
			+++++++++++++++++++++++`).chase(1)
		radius := s.last(Exploded).Value
		radii = append(radii, radius)
		equal(t, "the last square of the hole", s.board.thing(xy(4+radius, 3)), Floor)
		equal(t, "the next square", s.board.thing(xy(5+radius, 3)), Wall)
		if radius == 4 {
			s.monsta.at = xy(21, 7)
			s.shows(`
				+++++++++++++++++++++++
				+        :::::::::::::+
				+        :::::::::::::+
				+        ::::::::::::O+
				+        :::::::::::: +
				+  *     :::::::::::: +
				+       ::::::::::::: +
				+:     ::::::::::::::M+
				+++++++++++++++++++++++`)
		}
	}
	slices.Sort(radii)
	if got := slices.Compact(radii); !slices.Equal(got, []int32{1, 2, 3, 4, 5}) {
		t.Errorf("the radii are %v", got)
	}
}

func TestTheMonstaOnABombIsOnlyThrownAndGetsAngry(t *testing.T) {
	s := draw(t, `
		+++++++++++++++++++
		+O     AM         +
		+++++++++++++++++++`)
	before := s.monsta
	m := s.chase(1).monsta
	if s.Phase() != Running || !m.angry || m.at.X < 1+elbowRoom {
		t.Errorf("in phase %d he is %+v", s.Phase(), m)
	}
	equal(t, "the cap", m.cap, before.cap+1)
	equal(t, "P", m.p, before.p+Novice.tuning().angerP)
}

// It takes five bombs in one maze to get there, which no golden game has.
func TestAngerStopsAtTenStepsAMove(t *testing.T) {
	for _, before := range []int32{9, 10} {
		s := draw(t, `
			+++++++++++++++++++
			+O     AM         +
			+++++++++++++++++++`)
		s.monsta.cap = before
		equal(t, "the cap", s.chase(1).monsta.cap, 10)
	}
}
