package monsta

import (
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

const hall = `
	+++++++++++++++++++++++++++++++++++++++++
	+OM      X                             *+
	+                                       +
	+                                       +
	+++++++++++++++++++++++++++++++++++++++++`

// caught returns the hall with the first player just SCHLOORPed.
func caught(t *testing.T, seed uint64) *scene {
	s := drawSeeded(t, seed, hall).chase(1)
	equal(t, "the first player", s.Player(0).State, Captive)
	equal(t, "the phase", s.Phase(), Running)
	return s
}

// take changes who is seated, and runs a tick.
func (s *scene) take(first, second bool) *scene {
	s.players[0].seated, s.players[1].seated = first, second
	s.wait(1)
	return s
}

func TestPartnersStartTogether(t *testing.T) {
	g := start(t, Rules(), 1, "n")
	g.Step(sim.Only(sim.Idle, sim.Idle))
	equal(t, "the second player", g.Player(1), g.Player(0))
	equal(t, "the state", g.Player(1).State, Free)
}

func TestPartnersShareWallsPassThroughEachOtherAndCarryTheirOwnItems(t *testing.T) {
	s := draw(t, `
		+++++++++++++
		+! O X #:  M+
		+++++++++++++`).press("666aa").shows(`
		+++++++++++++
		+X     O+  M+
		+++++++++++++`)
	equal(t, "the first player", s.Player(0), Player{Seated: true, State: Free, At: xy(7, 1), Bombs: 1})
	equal(t, "the second player", s.Player(1), Player{Seated: true, State: Free, At: xy(1, 1), Clubs: 1})
}

func TestTheMonstaGoesForTheNearerFreePlayer(t *testing.T) {
	row := func(s string) string { return "+++++++++++\n" + s + "\n+++++++++++" }
	stepsTo(t, row("+O  M    X+"), xy(3, 1))
	stepsTo(t, row("+O    M  X+"), xy(7, 1))
	stepsTo(t, row("+O   M   X+"), xy(4, 1), xy(6, 1))
	equal(t, "the MONSTA with a captive", caught(t, 1).chase(2).Monsta().At, xy(3, 1))
	equal(t, "the MONSTA with one on the target", draw(t, row("+O * M   X+")).press("6").chase(1).Monsta().At, xy(6, 1))
}

func TestHeCatchesOneAtATime(t *testing.T) {
	s := draw(t, hall).at(Impossible).press("aaaa")
	s.monsta.wait, s.monsta.provoked, s.monsta.p = 1, true, highestP
	s.wait(swallowTicks - 1)
	equal(t, "the phase", s.Phase(), Running)
	equal(t, "the count of captives", s.Player(0).State+s.Player(1).State, Free+Captive)
}

func TestEitherPartnersClubSavesBothOnOneSquare(t *testing.T) {
	s := draw(t, hall).press("aaaa")
	s.players[1].clubs = 1
	s.chase(1)
	equal(t, "the first player", s.Player(0).State, Free)
	equal(t, "the clubber", s.last(Clubbed).Seat, 1)
}

func TestABombArmsOnceNobodyStandsOnIt(t *testing.T) {
	s := draw(t, `
		+++++++++++
		+O X     M+
		+++++++++++`)
	s.players[0].bombs = 1
	equal(t, "the bomb under the partner", s.press("0a6").Square(xy(1, 1)).Thing, DroppedBomb)
	equal(t, "the bomb", s.press("d").Square(xy(1, 1)).Thing, ArmedBomb)

	s = draw(t, hall)
	s.players[0].bombs = 1
	equal(t, "the bomb under the MONSTA", s.press("0").chase(1).Square(xy(1, 1)).Thing, DroppedBomb)
	equal(t, "the bomb", s.chase(1).Square(xy(1, 1)).Thing, ArmedBomb)
}

func TestASchloorpedPlayerIsCarriedAndSteersEveryThirdStep(t *testing.T) {
	s := caught(t, 1).press("2")
	for _, want := range []sim.Point{xy(2, 1), xy(3, 1), xy(3, 2), xy(4, 2), xy(5, 2), xy(5, 3)} {
		equal(t, "the MONSTA", s.chase(1).Monsta().At, want)
		equal(t, "the captive", s.Player(0).At, want)
	}
	equal(t, "the MONSTA steered at the outer wall", caught(t, 1).press("8").chase(3).Monsta().At, xy(4, 1))
}

func TestACaptiveIsFreedWhenThePartnerClubsHim(t *testing.T) {
	for _, meet := range []func(*scene){func(s *scene) { s.chase(8) }, func(s *scene) { s.press("aaaa") }} {
		s := caught(t, 1)
		s.players[1].clubs = 1
		meet(s)
		equal(t, "the captive", s.Player(0), Player{Seated: true, State: Free, At: s.Player(1).At})
		s.monsta.wait = 2 * captivityTicks
		s.wait(captivityTicks)
		equal(t, "the phase", s.Phase(), Running)
	}
}

func TestACaptiveIsFreedUnharmedAndClearOfTheBlastWhenHeStepsOnABomb(t *testing.T) {
	for seed := range uint64(30) {
		s := caught(t, seed)
		s.board.put(xy(3, 1), ArmedBomb)
		p, blast := s.chase(2).Player(0), s.last(Exploded)
		if s.Phase() != Running || p.State != Free || s.InBlast(p.At, blast.At, blast.Value) || p.At.X&p.At.Y&1 == 0 {
			t.Errorf("seed %d: after %+v the captive is %+v", seed, blast, p)
		}
	}
}

func TestIfNoClubIsLeftACapturePutsOneOnTheBoard(t *testing.T) {
	for seed := range uint64(30) {
		s := caught(t, seed)
		equal(t, "the count of clubs", s.Stock().Clubs, 1)
		if x := strings.IndexByte(picture(s.Game), '!') % 42; x > 9+2*rescueMoves {
			t.Errorf("the club is far from the partner:\n%s", picture(s.Game))
		}
	}
	equal(t, "the count with one lying about", draw(t, strings.Replace(hall, "  *", "! *", 1)).chase(1).Stock().Clubs, 1)
	s := draw(t, hall)
	s.players[1].clubs = 1
	equal(t, "the count with one in hand", s.chase(1).Stock().Clubs, 0)
}

func TestVictoryIsBothOnTheTargetAndTheFirstMayGoBackOut(t *testing.T) {
	s := draw(t, `
		+++++++++++
		+O * X   M+
		+++++++++++`)
	equal(t, "the phase", s.press("64a").Phase(), Running)
	equal(t, "the phase", s.press("6").Phase(), Victory)
}

func TestDefeatIsBothSchloorped(t *testing.T) {
	equal(t, "the phase", caught(t, 1).chase(8).Phase(), Schloorped)
}

func TestDefeatIsAMinuteInCaptivity(t *testing.T) {
	s := caught(t, 1)
	s.players[1].at = xy(39, 1)
	s.wait(60*second - 2)
	equal(t, "the phase", s.Phase(), Running)
	s.wait(1)
	equal(t, "the phase", s.Phase(), Digested)
	equal(t, "the outcome", s.Status().Outcome, sim.Lost)
}

func TestDefeatIsEitherBlownToBits(t *testing.T) {
	s := draw(t, hall)
	s.players[1].bombs = 1
	equal(t, "the phase", s.press("eda").Phase(), BlownToBits)
	equal(t, "the first player", s.Player(0).State, Free)
}

func TestAPlayerWhoLeavesIsTakenOffTheBoard(t *testing.T) {
	s := draw(t, hall).take(false, true).chase(1)
	equal(t, "the leaver", s.Player(0).State, Out)
	equal(t, "the MONSTA", s.Monsta().At, xy(3, 1))
	equal(t, "the phase", s.press(strings.Repeat("d", 15)).Phase(), Victory)
}

func TestWhenThePartnerLeavesACaptiveIsLetGo(t *testing.T) {
	s := caught(t, 1).take(true, false)
	equal(t, "the captive", s.Player(0).State, Free)
	equal(t, "the time in captivity", s.Monsta().Captivity, 0)
	equal(t, "the phase", s.chase(5).Phase(), Running)

	equal(t, "the time left to a captive who has gone", caught(t, 1).take(false, true).Monsta().Captivity, 0)
}

func TestInVersion1APlayerWhoArrivesMidMazeComesInAtTheNext(t *testing.T) {
	s := &scene{Game: startFirstRules(t, Rules(), 1, "i"), t: t}
	s.take(false, true).take(true, true).press("8624")
	if p := s.Player(0); !p.Seated || p.State != Out {
		t.Errorf("the newcomer is %+v", p)
	}
	s.wait(60 * second)
	s.tick(sim.Inputs{Again})
	equal(t, "the newcomer", s.Player(0), s.Player(1))
	equal(t, "the state", s.Player(0).State, Free)
}

func TestAPlayerWhoArrivesAtThePromptComesInAtOnce(t *testing.T) {
	s := &scene{Game: start(t, Rules(), 1, ""), t: t}
	equal(t, "the newcomer", s.take(true, false).take(true, true).Player(1).State, Free)
}

func TestInVersion1AWaitingPlayerTakesOverFromOneWhoLeaves(t *testing.T) {
	s := draw(t, corridor).press("6")
	s.rules = rulesets[1]
	s.players[0].clubs = 2
	s.take(true, true).take(false, true)
	equal(t, "the newcomer", s.Player(1), Player{Seated: true, State: Free, At: xy(3, 1), Clubs: 2})
	equal(t, "the newcomer's place", s.press("d").Player(1).At, xy(5, 1))
}

func TestWithNobodySeatedNothingHappens(t *testing.T) {
	s := draw(t, hall)
	before := sim.NewMachine(s.Game).Dump()
	for range 10 * second {
		s.Step(sim.Only())
	}
	equal(t, "the state", sim.NewMachine(s.Game).Dump(), before)
}
