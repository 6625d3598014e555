package wanderer

import (
	"fmt"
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

var newest = rulesets[rulesVersion]

func forTwo(s *Screen) bool { return len(s.find(Partner)) > 0 }

func TestTheBuiltinScreensAreCompleteAndUseEveryPiece(t *testing.T) {
	const hintWidth = 78 // One line of an 80-column terminal.
	screens, titles := map[bool]int{}, map[string]bool{"": true}
	var soloTiles strings.Builder
	eachBuiltin(t, func(t *testing.T, _ int, s *Screen) {
		if problems := s.Problems(); len(problems) > 0 {
			t.Error(problems)
		}
		if titles[s.Title()] || s.Hint() == "" || len(s.Hint()) > hintWidth {
			t.Errorf("the title is %q and the hint %q", s.Title(), s.Hint())
		}
		screens[forTwo(s)]++
		titles[s.Title()] = true
		for y := 0; y < Height && !forTwo(s); y++ {
			soloTiles.WriteString(string(s.rows[y][:]))
		}
	})
	if screens[false] < 43 || screens[true] < 10 {
		t.Errorf("%d screens for one and %d for two", screens[false], screens[true])
	}
	for _, tile := range `#=:*X!C/\O<>^TAMS+B~` {
		if !strings.ContainsRune(soloTiles.String(), tile) {
			t.Errorf("no screen for one has a %c", tile)
		}
	}
}

func TestEverySolutionWinsOnItsLastMoveAndIsNeverCalledHopeless(t *testing.T) {
	eachBuiltin(t, func(t *testing.T, _ int, s *Screen) {
		lines := strings.Fields(shippedSolution(s))
		if want := map[bool]int{false: 2, true: 1}[forTwo(s)]; len(lines) != want {
			t.Fatalf("the solution has %d lines, not %d", len(lines), want)
		}
		for version := 1; version <= rulesVersion; version++ {
			for line, keys := range lines {
				b := rulesets[version].deal(s, line > 0)
				for i, m := range parseMoves(keys) {
					if version == rulesVersion && line == 0 {
						if obstacle, _ := b.obstacle(); obstacle != 0 {
							t.Fatalf("before move %d: obstacle %d", i+1, obstacle)
						}
					}
					if !b.try(m) {
						t.Fatalf("version %d, line %d: move %d does nothing", version, line+1, i+1)
					}
				}
				equal(t, "outcome", b.outcome, sim.Won)
			}
		}
	})
}

// Either wanderer is left alone on the board, and every position that it can
// reach is tried, unless it is plainly hopeless from the start.
func TestNobodyWinsAScreenForTwoAlone(t *testing.T) {
	if testing.Short() {
		t.Skip("a search of every position")
	}
	eachBuiltin(t, func(t *testing.T, _ int, s *Screen) {
		for who := 0; who < 2 && forTwo(s); who++ {
			b := newest.deal(s, false)
			b.cells[b.wanderers[1-who]], b.wanderers[1-who] = Blank, nowhere
			if obstacle, _ := b.obstacle(); obstacle == 0 {
				won, sure := canWin(b, 100_000)
				equal(t, "won alone", won, false)
				equal(t, "tried everything", sure, true)
			}
		}
	})
}

func TestTheSearchOfEveryPositionFindsAWin(t *testing.T) {
	s, _ := gameOf(t, levelOf("@O..X ##*.#", "")).Screen(1)
	won, _ := canWin(newest.deal(&s, false), 100)
	equal(t, "won", won, true)
}

// canWin tries every position, unless there are more than a limit.
func canWin(start board, limit int) (won, sure bool) {
	key := func(b *board) string { return string(b.cells[:]) + fmt.Sprint(b.crawlers, b.movesLeft) }
	if len(start.crawlers) == 0 && start.movesLeft == unlimited {
		key = func(b *board) string { return string(b.cells[:]) }
	}
	seen := map[string]bool{}
	for stack := []board{start}; len(stack) > 0; {
		b := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for who := range b.wanderers {
			for in := Up; in <= Wait && b.wanderers[who] != nowhere; in++ {
				next := b.clone()
				if next.try(Move{who, in}); next.outcome == sim.Won {
					return true, true
				}
				if k := key(&next); next.outcome == sim.Playing && !seen[k] {
					seen[k], stack = true, append(stack, next)
				}
			}
		}
		if len(seen) > limit {
			return false, false
		}
	}
	return false, true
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
