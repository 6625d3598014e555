package wanderer

import (
	"slices"
	"strings"
	"testing"

	"github.com/schloorp/schloorp/sim"
)

// firstFullBoard is the first of the built-in screens that use the whole board.
const firstFullBoard = 30

func eachFullBoard(t *testing.T, test func(t *testing.T, s *Screen)) {
	t.Helper()
	eachBuiltin(t, func(t *testing.T, n int, s *Screen) {
		if n >= firstFullBoard {
			test(t, s)
		}
	})
}

// openSquares counts those that no rock or lettering parts from a start or the arrival.
func openSquares(b *board) int {
	var seen [cells]bool
	queue := slices.DeleteFunc([]square{b.wanderers[0], b.wanderers[1], b.arrival}, func(at square) bool { return at == nowhere })
	n := 0
	for ; len(queue) > 0; queue = queue[1:] {
		if at, tile := queue[0], b.cells[queue[0]]; !seen[at] && tile != Rock && tile != SoftRock && !isLettering(rune(tile)) {
			seen[at], n, queue = true, n+1, append(queue, at+up, at+down, at+left, at+right)
		}
	}
	return n
}

// longestChain is the most boulders, arrows and balloons that one of the moves sets going.
func longestChain(b board, moves []Move) (most int) {
	for _, m := range moves {
		t, moving := turn{&b, &journal{}}, map[sim.Point]bool{}
		t.play(m.Who, m.Input)
		n := 0
		for _, e := range t.journal.events {
			if e.Kind == Moved && strings.ContainsRune("O<>^", e.Value) {
				if !moving[e.From] {
					n++
				}
				moving[e.From], moving[e.At] = false, true
			}
		}
		most = max(most, n)
	}
	return most
}

func TestTheLaterScreensFillTheBoard(t *testing.T) {
	var open, diamonds, things []int
	var withMonsters, withChains int
	eachFullBoard(t, func(_ *testing.T, s *Screen) {
		b, n := newest.deal(s, false), 0
		for _, m := range movers {
			n += len(b.holding(m.tile))
		}
		open, diamonds, things = append(open, openSquares(&b)), append(diamonds, int(b.needed)), append(things, n)
		if b.hunter != nowhere || len(b.crawlers) > 0 {
			withMonsters++
		}
		if longestChain(b, parseMoves(strings.Fields(shippedSolution(s))[0])) >= 10 {
			withChains++
		}
	})
	median := func(all []int) int { return slices.Sorted(slices.Values(all))[(len(all)-1)/2] }
	t.Logf("medians of %d: %d open squares, %d diamonds, %d movers; %d with monsters, %d with a chain of ten",
		len(open), median(open), median(diamonds), median(things), withMonsters, withChains)
	if median(open) < 400 || median(diamonds) < 25 || median(things) < 45 || 2*min(withMonsters, withChains) < len(open) {
		t.Error("that is too few")
	}
}

// The search takes whatever is nearest, so it fails where the order of things matters.
func TestTheBotsSearchSolvesNoneOfTheLaterScreens(t *testing.T) {
	if testing.Short() {
		t.Skip("long searches")
	}
	eachFullBoard(t, func(t *testing.T, s *Screen) {
		b := newest.deal(s, false)
		for b.outcome == sim.Playing {
			search := newSearch(&b, []int{0, 1})
			for done := false; !done; {
				done = search.think()
			}
			moves := search.route().moves
			if len(moves) == 0 {
				break
			}
			for _, m := range moves {
				b.try(m)
			}
		}
		equal(t, "won", b.outcome == sim.Won, false)
	})
}
