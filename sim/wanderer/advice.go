package wanderer

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
)

// maxDetour bounds the boards that are tried in looking for a walk back onto a
// solution: several times the squares of a board, and some milliseconds' work.
const maxDetour = 3000

// Advice is a way to win the screen in play, which keeps as much as it can of
// what has been played.
type Advice struct {
	// Moves lead from the start of the screen to the win.
	Moves []Move
	// Kept is how many of them are the present attempt's first turns. Any later
	// turns have to be undone.
	Kept int
}

// Advise draws on the solution that ships with a built-in screen, and on the
// text of any other solution files. It fails if none of them wins this screen
// for the wanderers who are on it.
func (g *Game) Advise(files ...string) (advice Advice, ok bool) {
	var routes []route
	for _, file := range append([]string{shippedSolution(&g.screens[g.current])}, files...) {
		routes = append(routes, routesFrom(g.now.start(), file)...)
	}
	if len(routes) == 0 {
		return Advice{}, false
	}
	played := g.now.moves()
	if rest := rejoin(routes, &g.now.board); rest != nil {
		return Advice{slices.Concat(played, rest), len(played)}, true
	}
	// Undoing a copy turn by turn ends, at the latest, where every route begins.
	for a := g.clone().now; ; a.undo() {
		if rest := joinAny(routes, &a.board); rest != nil {
			return Advice{slices.Concat(played[:a.turns], rest), int(a.turns)}, true
		}
	}
}

// joinAny returns the shortest end of any route that wins from a board in play.
func joinAny(routes []route, b *board) (best []Move) {
	if b.outcome != sim.Playing {
		return nil
	}
	for _, r := range routes {
		if rest := r.join(b); rest != nil && (best == nil || len(rest) < len(best)) {
			best = rest
		}
	}
	return best
}

// rejoin looks, breadth first, for a few moves that lead back onto a route, so
// that somebody who has only wandered off need undo nothing.
func rejoin(routes []route, from *board) []Move {
	start := from.clone()
	seen := map[uint64]bool{start.likeness(): true}
	for queue := []position{{board: &start}}; len(queue) > 0 && len(seen) < maxDetour; queue = queue[1:] {
		p := queue[0]
		if rest := joinAny(routes, p.board); rest != nil {
			return slices.Concat(p.trail.moves(), rest)
		}
		for who := range p.board.wanderers {
			for in := Up; in <= Wait; in++ {
				m, next := Move{who, in}, p.board.clone()
				if !next.try(m) || next.outcome == sim.Lost {
					continue
				}
				if next.outcome == sim.Won {
					return append(p.trail.moves(), m)
				}
				if likeness := next.likeness(); !seen[likeness] {
					kept := next
					seen[likeness], queue = true, append(queue, position{&kept, &trail{m, p.trail}})
				}
			}
		}
	}
	return nil
}
