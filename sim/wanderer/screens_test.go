package wanderer

import (
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

func eachBuiltin(t *testing.T, test func(t *testing.T, n int, s *Screen)) {
	t.Helper()
	for i, file := range builtin() {
		s, err := Parse(file)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(file.Name, func(t *testing.T) { test(t, i+1, &s) })
	}
}

func forTwo(s *Screen) bool { return len(s.find(Partner)) > 0 }

func TestTheBuiltinScreensAreCompleteAndUseEveryPiece(t *testing.T) {
	const hintWidth = 78 // One line of an 80-column terminal.
	screens := map[bool]int{}
	var soloTiles strings.Builder
	eachBuiltin(t, func(t *testing.T, _ int, s *Screen) {
		if problems := s.Problems(); len(problems) > 0 {
			t.Error(problems)
		}
		if s.Title() == "" || s.Hint() == "" || len(s.Hint()) > hintWidth {
			t.Errorf("the title is %q and the hint %q", s.Title(), s.Hint())
		}
		screens[forTwo(s)]++
		for y := 0; y < Height && !forTwo(s); y++ {
			soloTiles.WriteString(string(s.rows[y][:]))
		}
	})
	if screens[false] < 20 || screens[true] < 6 {
		t.Errorf("%d screens for one and %d for two", screens[false], screens[true])
	}
	for _, tile := range `#=:*X!C/\O<>^TAMS+B~` {
		if !strings.ContainsRune(soloTiles.String(), tile) {
			t.Errorf("no screen for one has a %c", tile)
		}
	}
}

func TestEverySolutionWinsOnItsLastMove(t *testing.T) {
	eachBuiltin(t, func(t *testing.T, n int, s *Screen) {
		parties := []party{solo, guest}
		if forTwo(s) {
			parties = []party{duo}
		}
		for _, p := range parties {
			b := deal(s, p != solo)
			for i, m := range solution(n, p) {
				if !b.try(m) {
					t.Fatalf("party %d: move %d does nothing", p, i+1)
				}
			}
			equal(t, "outcome", b.outcome, sim.Won)
		}
	})
}

// Either wanderer is left alone on the board, and every position that it can
// reach is tried.
func TestNobodyWinsAScreenForTwoAlone(t *testing.T) {
	if testing.Short() {
		t.Skip("a search of every position")
	}
	eachBuiltin(t, func(t *testing.T, _ int, s *Screen) {
		for who := 0; who < 2 && forTwo(s); who++ {
			b := deal(s, false)
			b.cells[b.wanderers[1-who]], b.wanderers[1-who] = Blank, nowhere
			equal(t, "won alone", canWin(t, b, who), false)
		}
	})
}

func TestTheSearchOfEveryPositionFindsAWin(t *testing.T) {
	s, _ := gameOf(t, levelOf("@O..X ##*.#", "")).Screen(1)
	equal(t, "won", canWin(t, deal(&s, false), 0), true)
}

// canWin is for boards with no small monsters and no move limit, where the tiles
// are the whole position.
func canWin(t *testing.T, start board, who int) bool {
	if len(start.crawlers) > 0 || start.movesLeft != unlimited {
		t.Fatal("the search does not cover this screen")
	}
	seen := map[[cells]byte]bool{}
	for stack := []board{start}; len(stack) > 0; {
		b := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for in := Up; in <= Wait; in++ {
			next := b
			if next.try(move{who, in}); next.outcome == sim.Won {
				return true
			}
			if next.outcome == sim.Playing && !seen[next.cells] {
				seen[next.cells], stack = true, append(stack, next)
			}
		}
		if len(seen) > 100_000 {
			t.Fatal("too many positions to try")
		}
	}
	return false
}

// botsPlay runs bots in the first seats, each input arriving some ticks late,
// until the game is finished or a screen is lost.
func botsPlay(g *Game, seats, delay int) sim.Status {
	const enough = 60 * 60 * sim.TicksPerSecond
	bots := [...]sim.Bot{newBot(0, 0), newBot(1, 0)}
	inFlight := [...][]sim.Input{make([]sim.Input, delay), make([]sim.Input, delay)}
	for tick := 0; tick < enough && g.Status().Outcome == sim.Playing; tick++ {
		in := sim.Inputs{sim.Absent, sim.Absent}
		for seat := range seats {
			inFlight[seat] = append(inFlight[seat], bots[seat].Next(g, inFlight[seat]))
			in[seat], inFlight[seat] = inFlight[seat][0], inFlight[seat][1:]
		}
		g.Step(in)
	}
	return g.Status()
}

func TestBotsWinEveryBuiltinScreen(t *testing.T) {
	screens := builtin()
	if testing.Short() {
		screens = slices.Delete(screens, 1, len(screens)-1)
	}
	equal(t, "one bot", botsPlay(gameOf(t, screens...), 1, 0).Outcome, sim.Won)
	equal(t, "two bots with a delay", botsPlay(gameOf(t, screens...), 2, 5).Outcome, sim.Won)
}

func TestABotSearchesAScreenThatItDoesNotKnow(t *testing.T) {
	equal(t, "an easy screen", botsPlay(gameOf(t, levelOf("#O#* @*.. #.!* ###X", "")), 1, 0).Outcome, sim.Won)
	equal(t, "a hopeless one", botsPlay(gameOf(t, levelOf("@X#*", "")), 1, 0).Outcome, sim.Lost)
}
