package wanderer

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
)

// A search is spread over ticks, so that a thinking bot never holds up the game.
const (
	searchPerTick = 100
	searchLimit   = 10_000
)

// search looks for a way on where no solution is known. It goes breadth first to
// the nearest gain and on from there, backing up when that leads nowhere: enough
// for an easy screen, and for the easy diamonds of a hard one.
type search struct {
	start board
	// steered are the wanderers that it may move.
	steered []int
	// shared means that a partner is playing too, so one gain is far enough.
	shared bool
	// gentle keeps to moves that set nothing off, so as not to spoil a person's plans.
	gentle bool

	// queues hold the boards to try, by their progress since the start.
	queues [][]position
	seen   map[uint64]bool
	tried  int
	// best is the way to the most progress so far, and gain that progress.
	best *trail
	gain int
}

type position struct {
	board *board
	trail *trail
}

// trail is a list of moves, from the last.
type trail struct {
	move   Move
	before *trail
}

func (t *trail) moves() (moves []Move) {
	for ; t != nil; t = t.before {
		moves = append(moves, t.move)
	}
	slices.Reverse(moves)
	return moves
}

// progress never falls, and rises with each thing that a win needs.
func (b *board) progress() int {
	n := int(b.diamonds) - len(b.crawlers)
	if b.party == duo && slices.Contains(b.wanderers[:], nowhere) {
		n++
	}
	return n
}

func newSearch(b *board, steered []int) *search {
	s := &search{start: b.clone(), steered: steered, seen: map[uint64]bool{b.likeness(): true}}
	s.queues = [][]position{{{board: &s.start}}}
	return s
}

// think does a tick's work, and reports whether the search is over.
func (s *search) think() (done bool) {
	for range searchPerTick {
		for len(s.queues) > 0 && len(s.queues[len(s.queues)-1]) == 0 {
			s.queues = s.queues[:len(s.queues)-1]
		}
		if s.tried++; len(s.queues) == 0 || s.tried > searchLimit || s.shared && s.gain > 0 {
			return true
		}
		queue := &s.queues[len(s.queues)-1]
		p := (*queue)[0]
		(*queue)[0], *queue = position{}, (*queue)[1:]
		if won := s.expand(p); won {
			return true
		}
	}
	return false
}

func (s *search) expand(p position) (won bool) {
	for _, who := range s.steered {
		for in := Up; in <= Wait; in++ {
			m, next := Move{who, in}, p.board.clone()
			if !next.try(m) || next.outcome == sim.Lost || s.gentle && moversDiffer(p.board, &next) {
				continue
			}
			if next.outcome == sim.Won {
				s.best = &trail{m, p.trail}
				return true
			}
			// Only a board with a move to spare counts, so no plan ends in a trap.
			if gain := p.board.progress() - s.start.progress(); gain > s.gain {
				s.best, s.gain = p.trail, gain
			}
			s.add(next, &trail{m, p.trail})
		}
	}
	return false
}

func (s *search) add(b board, t *trail) {
	likeness := b.likeness()
	if s.seen[likeness] {
		return
	}
	s.seen[likeness] = true
	gain := b.progress() - s.start.progress()
	for len(s.queues) <= gain {
		s.queues = append(s.queues, nil)
	}
	kept := b
	s.queues[gain] = append(s.queues[gain], position{&kept, t})
}

func moversDiffer(a, b *board) bool {
	for at, tile := range &a.cells {
		if tile != b.cells[at] && (tile == Boulder || tile == LeftArrow || tile == RightArrow || tile == Balloon) {
			return true
		}
	}
	return false
}

// route returns the best way found, which is empty if nothing can be gained.
func (s *search) route() route { return routeFrom(s.start.clone(), s.best.moves()) }
