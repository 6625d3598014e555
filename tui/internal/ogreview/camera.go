package ogreview

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// camera chooses the part of the lair that a pane shows.
type camera struct {
	origin spot
	// area, size and tick are those of the last picture.
	size size
	area cell.Rect
	tick sim.Tick
}

// axis is the camera's problem in one dimension, in columns or in rows.
type axis struct {
	// pane and lair are their lengths.
	pane, lair int
	// a and b are the two places to keep in sight, which may be the same.
	a, b int
}

const (
	// A subject may stray a twelfth of the pane from its middle, and the picture
	// keeps still: enough to dodge in, while most of the pane still lies ahead.
	deadZoneShare = 12
	// On a slow line the picture keeps still until the subject is within a fifth
	// of the pane from its edge, and then jumps.
	jumpMarginShare = 5
	// The most squares that the camera moves in a tick, when it pans to a new subject.
	panAcross, panDown = 2, 1
)

// centred returns the origin that puts the subjects in the middle.
func (a axis) centred() int { return a.confine((a.a + a.b + 1 - a.pane) / 2) }

// confine keeps the pane within the lair, or a small lair in its middle.
func (a axis) confine(origin int) int {
	if a.lair <= a.pane {
		return (a.lair - a.pane) / 2
	}
	return clamp(origin, 0, a.lair-a.pane)
}

// clears reports whether both subjects are at least margin from the edges.
func (a axis) clears(origin, margin int) bool {
	return min(a.a, a.b) >= origin+margin && max(a.a, a.b) < origin+a.pane-margin
}

// glide returns the origin after a move of at most pace, looking lean further on.
func (a axis) glide(origin, pace, lean int) int {
	middle, slack := (a.a+a.b+1-a.pane)/2+lean, (a.pane+deadZoneShare-1)/deadZoneShare
	if a.a != a.b {
		slack /= 2 // Two subjects have less room to spare.
	}
	wanted := a.confine(clamp(origin, middle-slack, middle+slack))
	return clamp(wanted, origin-pace, origin+pace)
}

// jump returns the origin on a slow line, where any scroll costs a screenful.
func (a axis) jump(origin int) int {
	const least = 2
	spare := (a.pane - abs(a.a-a.b)) / 2
	if a.clears(origin, max(min(a.pane/jumpMarginShare, spare/2), least)) {
		return origin
	}
	return a.centred()
}

// leanToOgre returns how many rows to look up or down, so that an ogre who is on
// his way stays in a pane that is much wider than it is tall.
func leanToOgre(s scene, p *pane, from spot) int {
	room, area := 6*p.h, p.area // For his head, his word, his health and the dead zone.
	o, present := s.game.Ogre()
	gap := p.spotOf(o.At).plus(-from.x, -from.y)
	if !present || o.Action == ogre.Sleeping || abs(gap.x) > area.W/2 || abs(gap.y) > area.H {
		return 0
	}
	// The lean eases off again as he gets too far to be seen.
	rows := clamp(min(abs(gap.y)-(area.H/2-room), area.H-abs(gap.y)), 0, area.H/4)
	return either(gap.y < 0, -rows, rows)
}

// follow moves the camera to keep a pane's subject in sight, and a second character, who
// may be the same.
func (c *camera) follow(s scene, p *pane, second sim.Seat) spot {
	level := s.game.Level()
	a, b := p.spotOfBody(s, s.game.Character(p.subject).Body), p.spotOfBody(s, s.game.Character(second).Body)
	across := axis{p.area.W, int(level.Width) * p.w, a.x, b.x}
	down := axis{p.area.H, int(level.Height) * p.h, a.y, b.y}
	switch ticks := int(min(s.Tick-c.tick, sim.TicksPerSecond)); {
	case p.area != c.area || p.size != c.size || !across.clears(c.origin.x, 1) || !down.clears(c.origin.y, 0):
		c.origin = spot{across.centred(), down.centred()}
	case s.Slow:
		c.origin = spot{across.jump(c.origin.x), down.jump(c.origin.y)}
	default:
		lean := either(p.subject == second, leanToOgre(s, p, a), 0)
		c.origin = spot{across.glide(c.origin.x, ticks*panAcross*p.w, 0), down.glide(c.origin.y, ticks*panDown*p.h, lean)}
	}
	c.area, c.size, c.tick = p.area, p.size, s.Tick
	return c.origin
}
