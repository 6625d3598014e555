package ogreview

import (
	"time"

	"github.com/schloorp/schloorp/sim"
)

// introTime is how long the line names one object.
const introTime = 3 * time.Second

// sighting is an object on the screen.
type sighting struct {
	look
	at       sim.Point
	distance int32
}

// before reports whether one sighting is to be named before another: what moves and
// bites comes first, and then the nearer.
func (a sighting) before(b sighting) bool {
	if x, y := catalogue[a.object].creature, catalogue[b.object].creature; x != y {
		return x
	}
	return a.distance < b.distance
}

// guide names each object the first time that it comes into sight, one at a time.
type guide struct {
	known [objects]bool
	// nearest is the closest unknown object in this picture.
	nearest sighting
	// topic is being named, and has been since that time.
	topic sighting
	since time.Duration
	// found is the closest of the topic's kind in this picture, which may have
	// moved or gone since the last.
	found sighting
}

func (g *guide) startLooking() { g.nearest, g.found = sighting{}, sighting{} }

func (g *guide) lookAway() { g.topic = sighting{} }

// skip passes over an object that is being explained elsewhere on the screen.
func (g *guide) skip(o object) {
	if g.known[o] = true; g.topic.object == o {
		g.lookAway()
	}
	if g.nearest.object == o {
		g.nearest = sighting{}
	}
}

// notice is told of everything that is drawn.
func (g *guide) notice(s scene, p *pane, l look, at sim.Point) {
	if l.object == nothing || g.known[l.object] {
		return
	}
	best := either(l.object == g.topic.object, &g.found, &g.nearest)
	if distance := at.Distance(s.game.Character(p.subject).At); best.object == nothing || (sighting{l, at, distance}).before(*best) {
		*best = sighting{l, at, distance}
	}
}

// next returns what to name now, if anything.
func (g *guide) next(now time.Duration) (l look, ok bool) {
	if g.topic.object != nothing && now-g.since >= introTime {
		g.giveWay(now)
	}
	if g.topic.object == nothing {
		g.topic, g.since = g.nearest, now
	}
	return g.topic.look, g.topic.object != nothing
}

// giveWay ends the topic. One cut short before it could be read comes up again.
func (g *guide) giveWay(now time.Duration) {
	if now-g.since >= introTime/2 {
		g.known[g.topic.object] = true
	}
	g.lookAway()
}
