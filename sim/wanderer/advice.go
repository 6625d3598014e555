package wanderer

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
)

// Looking for a walk back onto a solution is what takes time: some milliseconds
// for maxDetour boards, which is several times the squares of one.
const (
	maxDetour  = 1500
	maxDetours = 24
	// lookBack is how many positions are tried before each turn that set anything
	// going. The last one or two are often too late already.
	lookBack = 3
)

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
	ways := guide{}
	for _, file := range append([]string{shippedSolution(&g.screens[g.current])}, files...) {
		for _, r := range routesFrom(g.now.start(), file) {
			ways.add(g.now.start(), r.moves)
		}
	}
	if len(ways) == 0 {
		return Advice{}, false
	}
	// A copy is undone turn by turn. That ends, at the latest, where every solution begins.
	played, a := g.now.moves(), g.clone().now
	for detours, tries := 0, lookBack; ; tries-- {
		rest := ways.from(&a.board)
		if rest == nil && tries > 0 && detours < maxDetours && a.outcome == sim.Playing {
			if obstacle, _ := a.obstacle(); obstacle == 0 {
				rest, detours = ways.rejoin(&a.board), detours+1
			}
		}
		if rest != nil {
			return Advice{slices.Concat(played[:a.turns], rest), int(a.turns)}, true
		}
		later := a.board
		if a.undo(); later.outcome != sim.Playing || moversDiffer(&later, &a.board) || moversDiffer(&a.board, &later) {
			tries = lookBack + 1
		}
	}
}

// guide holds every point of some solutions, by the outline of its board.
type guide map[uint64][]waypoint

type waypoint struct {
	// diamonds are those still to be collected, by the rest of the moves.
	diamonds []square
	rest     []Move
}

// outline is a likeness that also leaves out diamonds, since people seldom take
// them in a solution's order, and often it makes no difference.
func (b *board) outline() uint64 {
	bare := *b
	for _, at := range b.holding(Diamond) {
		if bare.cells[at] == Diamond {
			bare.cells[at] = Blank
		}
	}
	return bare.likeness()
}

func (g guide) add(b board, moves []Move) {
	for i, m := range moves {
		outline := b.outline()
		g[outline] = append(g[outline], waypoint{b.holding(Diamond), moves[i:]})
		b.try(m)
	}
}

// from returns the shortest rest of a solution that wins from a board, if any does.
func (g guide) from(b *board) (best []Move) {
	points := g[b.outline()]
	if b.outcome != sim.Playing || len(points) == 0 {
		return nil
	}
	wanted := b.holding(Diamond)
	for _, p := range slices.Backward(points) {
		missed := slices.ContainsFunc(wanted, func(at square) bool { return !slices.Contains(p.diamonds, at) })
		if missed || best != nil && len(best) <= len(p.rest) {
			continue
		}
		if made, won := b.playOut(p.rest); won {
			best = made
		}
	}
	return best
}

// playOut tries moves on a copy, and returns those that were turns.
func (b *board) playOut(moves []Move) (made []Move, won bool) {
	end := b.clone()
	for _, m := range moves {
		if end.try(m) {
			made = append(made, m)
		}
	}
	return made, end.outcome == sim.Won
}

// rejoin looks, breadth first, for a walk that leads back onto a solution. Only
// its last step may set anything going.
func (g guide) rejoin(from *board) []Move {
	start := from.clone()
	seen := map[uint64]bool{start.outline(): true}
	for queue := []position{{board: &start}}; len(queue) > 0 && len(seen) < maxDetour; queue = queue[1:] {
		for who := range start.wanderers {
			for in := Up; in <= Wait; in++ {
				p, m, next := queue[0], Move{who, in}, queue[0].board.clone()
				if !next.try(m) || next.outcome == sim.Lost {
					continue
				}
				outline, walk := next.outline(), &trail{m, p.trail}
				if seen[outline] && next.diamonds == p.board.diamonds {
					continue
				}
				if rest := g.from(&next); rest != nil || next.outcome == sim.Won {
					return slices.Concat(walk.moves(), rest)
				}
				if kept := next; !seen[outline] && !moversDiffer(p.board, &next) {
					queue = append(queue, position{&kept, walk})
				}
				seen[outline] = true
			}
		}
	}
	return nil
}
