package ogreview

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// huddle gives each character a place of their own in a picture. Friends pass through
// each other, so one who would be covered is drawn just beside where they are.
type huddle struct {
	// size is a character's.
	size
	taken [sim.MaxSeats]spot
	count int
}

// nudges are the places round a character's own, the best first, in its widths and heights.
var nudges = [...]spot{{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}

// place returns the nearest spot to at that no friend has, and if it can one that is open.
func (h *huddle) place(at spot, open func(spot) bool) spot {
	best, found := at, false
	for i, nudge := range nudges {
		to := at.plus(nudge.x*h.w, nudge.y*h.h)
		if slices.ContainsFunc(h.taken[:h.count], func(t spot) bool { return abs(t.y-to.y) < h.h && abs(t.x-to.x) < h.w }) {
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

// byPrecedence lists the characters in play in the order in which they claim their own
// squares: a pane's subject, then the rest at this keyboard, then the living, then the others.
func (s scene) byPrecedence(subject sim.Seat, room *[sim.MaxSeats]sim.Seat) []sim.Seat {
	order := room[:0]
	for who := range s.game.InPlay().Each {
		order = append(order, who)
	}
	rank := func(who sim.Seat) int {
		return slices.Index([]bool{who == subject, s.local(who), s.alive(who), true}, true)
	}
	slices.SortStableFunc(order, func(a, b sim.Seat) int { return rank(a) - rank(b) })
	return order
}

// drawCharacters moves one aside onto bare floor if it can, where they hide nothing.
func (v *lair) drawCharacters(s scene, p *pane) {
	bare := func(at spot) bool {
		for _, corner := range [...]spot{at, at.plus(p.w-1, 0), at.plus(0, p.h-1), at.plus(p.w-1, p.h-1)} {
			if square := p.squareOf(corner); s.game.Tile(square) != tile.Floor || s.game.MonsterAt(square) != nil || !p.shows(corner) {
				return false
			}
		}
		return true
	}
	var places [sim.MaxSeats]spot
	h, order := huddle{size: p.size}, s.byPrecedence(p.subject, new([sim.MaxSeats]sim.Seat))
	for _, who := range order {
		places[who] = h.place(p.spotOfBody(s, s.game.Character(who).Body), bare)
	}
	if p.large() { // Bodies overlap, the nearer in front, but none covers a mark.
		slices.SortStableFunc(order, func(a, b sim.Seat) int { return places[a].y - places[b].y })
		for _, who := range order {
			v.drawBody(s, p, who, places[who])
		}
	}
	for _, who := range order {
		v.drawCharacter(s, p, who, places[who])
	}
}
