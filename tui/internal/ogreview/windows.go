package ogreview

import (
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// windows decides whom the screen follows, and in how many panes.
type windows struct {
	cameras [2]camera
	panes   [2]pane
	split   bool
	// left is who has the left pane: whoever was further left at the parting.
	left sim.Seat
	// lingerUntil is when to stop looking at a character who has left play.
	lingerUntil [sim.MaxSeats]time.Duration
}

const (
	// lingerTime lets a player see their own death before watching the partner.
	lingerTime = time.Second
	// Two on one keyboard part when this many tenths of the pane lie between
	// them, and join again well within that, so that the screen doesn't flutter.
	partTenths, joinTenths = 6, 4
)

// arrange returns the panes for this picture, moved aside by tremor columns.
func (w *windows) arrange(s scene, g *cell.Grid, area cell.Rect, tremor int) []pane {
	first, second := w.subjects(s)
	if first != second && w.apart(s, s.sizeFor(g, area), area, first, second) {
		return w.halve(s, g, area, tremor)
	}
	w.split, w.cameras[1] = false, camera{}
	w.open(s, 0, pane{size: s.sizeFor(g, area), grid: g, area: area, subject: first}, second, tremor)
	return w.panes[:1]
}

// halve gives each character a pane.
func (w *windows) halve(s scene, g *cell.Grid, area cell.Rect, tremor int) []pane {
	first, second := s.sharers()
	if !w.split {
		w.split, w.left = true, either(s.game.Character(second).At.X <= s.game.Character(first).At.X, second, first)
	}
	z := s.sizeFor(g, area)
	area.W = (area.W - dividerWidth) / 2
	for i, who := range [...]sim.Seat{w.left, either(w.left == first, second, first)} {
		w.open(s, i, pane{size: z, grid: g, area: area, subject: who}, who, tremor)
		area.X += area.W + dividerWidth
	}
	return w.panes[:]
}

// open aims pane i at its subject, and at a second character too.
func (w *windows) open(s scene, i int, p pane, second sim.Seat, tremor int) {
	p.origin = w.cameras[i].follow(s, &p, second)
	p.origin.x += tremor
	w.panes[i] = p
}

// subjects returns the two characters to keep in sight, or one twice.
func (w *windows) subjects(s scene) (first, second sim.Seat) {
	var inPlay [sim.MaxSeats]bool
	for who := range s.game.InPlay().Each {
		if s.walks(who) {
			w.lingerUntil[who] = s.Now + lingerTime
		}
		inPlay[who] = s.Now < w.lingerUntil[who]
	}
	own := s.own()
	other := s.game.Friend(own)
	if a, b := s.sharers(); s.Shared() {
		other = either(own == a, b, a)
	}
	switch {
	case s.game.Alone():
		return own, own
	case inPlay[own] && inPlay[other] && s.Shared():
		return own, other
	case !inPlay[own] && !inPlay[other] && s.game.ForParty():
		return s.game.Friend(own), s.game.Friend(own)
	case !inPlay[own] && w.lingerUntil[other] > w.lingerUntil[own]:
		return other, other
	}
	return own, own
}

// apart reports whether the two are too far apart for one pane.
func (w *windows) apart(s scene, z size, area cell.Rect, first, second sim.Seat) bool {
	tenths := partTenths
	if w.split {
		tenths = joinTenths
	}
	level, gap := s.game.Level(), z.spotOf(s.game.Character(first).At.Sub(s.game.Character(second).At))
	return int(level.Width)*z.w > area.W && abs(gap.x)*10 > area.W*tenths ||
		int(level.Height)*z.h > area.H && abs(gap.y)*10 > area.H*tenths
}

const dividerWidth = 2

// drawDivider edges each pane in the colour of its character.
func drawDivider(s scene, g *cell.Grid, left, right pane) {
	edge := cell.Rect{X: right.area.X - dividerWidth, Y: left.area.Y, W: 1, H: left.area.H}
	for _, p := range [...]pane{left, right} {
		g.Fill(edge, '┃', s.Style(p.subject))
		g.Put(edge.X, edge.Y, s.Mark(p.subject), s.block(p.subject))
		edge.X++
	}
}
