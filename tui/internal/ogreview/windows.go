package ogreview

import (
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// windows decides whom the screen follows, and in how many panes.
type windows struct {
	cameras [sim.Seats]camera
	panes   [sim.Seats]pane
	split   bool
	// left is who has the left pane: whoever was further left at the parting.
	left sim.Seat
	// lingerUntil is when to stop looking at a character who has left play.
	lingerUntil [sim.Seats]time.Duration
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
	wasSplit := w.split
	w.split = first != second && w.apart(s, area)
	open := func(i int, area cell.Rect, a, b sim.Seat) {
		origin := w.cameras[i].follow(s, area, a, b)
		w.panes[i] = pane{grid: g, area: area, origin: spot{origin.x + tremor, origin.y}, subject: a}
	}
	if !w.split {
		w.cameras[1] = camera{}
		open(0, area, first, second)
		return w.panes[:1]
	}
	if !wasSplit {
		w.left = 0
		if s.game.Character(1).At.X <= s.game.Character(0).At.X {
			w.left = 1
		}
	}
	half := (area.W - dividerWidth) / 2
	open(0, cell.Rect{X: area.X, Y: area.Y, W: half, H: area.H}, w.left, w.left)
	open(1, cell.Rect{X: area.X + half + dividerWidth, Y: area.Y, W: half, H: area.H}, w.left.Other(), w.left.Other())
	return w.panes[:]
}

// subjects returns the two characters to keep in sight, or one twice.
func (w *windows) subjects(s scene) (first, second sim.Seat) {
	var inPlay [sim.Seats]bool
	for who := range sim.Seat(sim.Seats) {
		if s.alive(who) {
			w.lingerUntil[who] = s.Now + lingerTime
		}
		inPlay[who] = s.Now < w.lingerUntil[who]
	}
	own := s.own()
	switch other := own.Other(); {
	case s.game.Alone():
		return own, own
	case inPlay[own] && inPlay[other] && s.Shared():
		return own, other
	case !inPlay[own] && w.lingerUntil[other] > w.lingerUntil[own]:
		return other, other
	}
	return own, own
}

// apart reports whether the two are too far apart for one pane.
func (w *windows) apart(s scene, area cell.Rect) bool {
	tenths := partTenths
	if w.split {
		tenths = joinTenths
	}
	level, gap := s.game.Level(), spotOf(s.game.Character(0).At.Sub(s.game.Character(1).At))
	return int(level.Width)*squareWidth > area.W && abs(gap.x)*10 > area.W*tenths ||
		int(level.Height) > area.H && abs(gap.y)*10 > area.H*tenths
}

const dividerWidth = 2

// drawDivider edges each pane in the colour of its character.
func drawDivider(g *cell.Grid, left, right pane) {
	edge := cell.Rect{X: right.area.X - dividerWidth, Y: left.area.Y, W: 1, H: left.area.H}
	for _, p := range [...]pane{left, right} {
		g.Fill(edge, '┃', view.SeatStyle(p.subject))
		g.Put(edge.X, edge.Y, initials[p.subject], characterStyle(p.subject))
		edge.X++
	}
}
