package ogreview

import (
	"iter"
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// huddle gives each character a place of their own in a picture. Friends pass through
// each other, so one who would be covered is drawn just beside where they are.
type huddle struct {
	// width is a character's, in columns.
	width int
	taken [sim.MaxSeats]spot
	count int
}

// nudges are the places round a character's own, the best first, in its widths and in rows.
var nudges = [...]spot{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}

// place returns the nearest spot to at that no friend has, and if it can one that is open.
func (h *huddle) place(at spot, open func(spot) bool) spot {
	best, found := at, false
	for i, nudge := range nudges {
		to := spot{at.x + nudge.x*h.width, at.y + nudge.y}
		if slices.ContainsFunc(h.taken[:h.count], func(t spot) bool { return t.y == to.y && abs(t.x-to.x) < h.width }) {
			continue
		}
		if suits := i == 0 || open(to); suits || !found {
			if best, found = to, true; suits {
				break
			}
		}
	}
	h.taken[h.count] = best
	h.count++
	return best
}

// byPrecedence yields the characters in play in the order in which they claim their own
// squares: a pane's subject, then the rest at this keyboard, then the living, then the others.
func (s scene) byPrecedence(subject sim.Seat) iter.Seq[sim.Seat] {
	return func(yield func(sim.Seat) bool) {
		left := s.game.InPlay()
		for _, claims := range [...]func(sim.Seat) bool{func(who sim.Seat) bool { return who == subject }, s.local, s.alive, left.Has} {
			for who := range left.Each {
				if claims(who) {
					if left &^= sim.SeatSet(0).With(who); !yield(who) {
						return
					}
				}
			}
		}
	}
}

// drawCharacters moves one aside onto bare floor if it can, where they hide nothing.
func (v *lair) drawCharacters(s scene, p *pane) {
	h := huddle{width: squareWidth}
	bare := func(at spot) bool {
		for x := at.x; x < at.x+squareWidth; x++ {
			square := sim.Point{X: int32(x / squareWidth), Y: int32(at.y)}
			if s.game.Tile(square) != tile.Floor || s.game.MonsterAt(square) != nil || !p.shows(spot{x, at.y}) {
				return false
			}
		}
		return true
	}
	for who := range s.byPrecedence(p.subject) {
		v.drawCharacter(s, p, who, h.place(s.spotOfBody(s.game.Character(who).Body), bare))
	}
}
