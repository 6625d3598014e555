package wandererview

import (
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
)

// slideStep is how long a sliding piece stays in each column on its way.
const slideStep = 25 * time.Millisecond

// board is a tile for each square.
type board [wanderer.Height][wanderer.Width]rune

// slides shows the large size's pieces between squares. It goes by what changes from one
// picture to the next, so a step looks the same whether it is foreseen, made or undone.
type slides struct {
	last board
	of   [wanderer.Height][wanderer.Width]slide
}

// slide is how a piece has come to its square: from which neighbour, and when.
type slide struct {
	from  sim.Point
	since time.Duration
}

// neighbours are where a piece may have come from, the likeliest first.
var neighbours = [...]sim.Point{{Y: -1}, {X: -1}, {X: 1}, {Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}}

func moves(tile rune) bool {
	return travels(tile) || isWanderer(tile) || tile == wanderer.BigMonster || tile == wanderer.SmallMonster
}

// follow takes the board that is about to be drawn.
func (s *slides) follow(next *board, now time.Duration) {
	for p := range Squares() {
		tile := next[p.Y][p.X]
		if tile == s.last[p.Y][p.X] {
			continue
		}
		s.of[p.Y][p.X] = slide{}
		for _, way := range neighbours {
			if q := p.Add(way); moves(tile) && OnBoard(q) && s.last[q.Y][q.X] == tile && next[q.Y][q.X] != tile {
				s.of[p.Y][p.X] = slide{way, now}
				break
			}
		}
	}
	s.last = *next
}

// lag returns how many cells short of its square a piece still is. It has left the last
// one in the first picture, so that a key shows at once.
func (s *slides) lag(p sim.Point, now time.Duration) (dx, dy int) {
	slide := s.of[p.Y][p.X]
	left := max(largeWidth-1-int(max(now-slide.since, 0)/slideStep), 0)
	return int(slide.from.X) * left, int(slide.from.Y) * left * largeHeight / largeWidth
}
