package bot

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/internal/route"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// musterTime is how long the bot waits at a mechanism for a friend who is not coming.
const musterTime = 6 * second

// teamwork is mechanic for one of a party.
func (b *bot) teamwork(c *ogre.Character, eager bool) (errand, bool) {
	g := b.game
	for i := range g.Works() {
		w, m := &g.Works()[i], &g.level.Mechanisms[i]
		if w.Stage == ogre.Worked {
			continue
		}
		quiet := w.Stage == ogre.Working && w.Stirred == 0
		awaited, mustered := b.rollCall(c, m)
		switch {
		case quiet && !eager && !awaited:
			continue
		case quiet && !mustered && g.AtWork(m, c.At) && b.still(c.Seat) < 2*musterTime:
			if e, found := b.errandTo(travelling, c, anyDistance, b.beside(m.Switches[0], closeRange)); found {
				return e, true
			}
		}
		if e, found := b.partInParty(c, i); found {
			e.until = g.clock + errandTime/2
			return e, true
		}
	}
	return errand{}, false
}

// rollCall reports whether a friend is waiting at a mechanism, and whether all who are
// likely to come are there.
func (b *bot) rollCall(c *ogre.Character, m *level.Mechanism) (awaited, mustered bool) {
	g := b.game
	mustered = true
	for who := range g.Living().Each {
		if who != c.Seat {
			there := g.AtWork(m, g.chars[who].At)
			awaited, mustered = awaited || there && b.still(who) > second, mustered && (there || b.still(who) > musterTime)
		}
	}
	return awaited, mustered
}

// beside wants a safe square of bare floor near a place.
func (b *bot) beside(goal sim.Point, within int32) func(sim.Point, int32) bool {
	return func(p sim.Point, _ int32) bool {
		return ogre.Span(p, goal) <= within && b.game.board.At(p) == tile.Floor && !b.game.Threatened(p)
	}
}

func (b *bot) partInParty(c *ogre.Character, mechanism int) (errand, bool) {
	g := b.game
	w, m, job := &g.Works()[mechanism], &g.level.Mechanisms[mechanism], g.Job(mechanism)
	post, posted := m.Switches[0], true
	switch {
	case w.Stage == ogre.Racing:
		return b.errandTo(travelling, c, anyDistance, b.beside(m.Portcullis[0], 1))
	case w.Stage == ogre.Ambushed, m.Kind == tile.Rail:
		return b.partAt(c, w, m)
	case w.Stirred == 0 && !g.AtWork(m, c.At): // From afar, the nearest switch keeps changing.
	case m.Linger > 0 && m.Hold == 0:
		post = b.dimmestInParty(c, w, m)
	default:
		post, posted = b.allot(c, m, job)
	}
	// With nobody to guard it, a winder must let go to fight.
	besieged := m.Kind == tile.Winch && job.Wanted == 1 && g.Throng(post, elbowRange) > 0
	switch {
	case !posted || besieged:
		return b.standGuard(c, post)
	case m.Kind == tile.Bell:
		return b.shootFrom(c, post, route.BellRange)
	}
	return b.errandTo(travelling, c, anyDistance, func(p sim.Point, _ int32) bool { return p == post })
}

func (b *bot) standGuard(c *ogre.Character, post sim.Point) (errand, bool) {
	if foe := b.game.NearestMonster(post, closeRange, sim.Point{}); foe != nil && b.game.Scented(foe.At) {
		return b.shootFrom(c, foe.At, closeRange)
	}
	return b.errandTo(travelling, c, anyDistance, b.beside(post, elbowRange))
}

// allot deals out a job's posts, the nearest hero and switch first, as every bot would.
// One who is left without is given a switch to guard. A friend who stands idle gets none.
func (b *bot) allot(c *ogre.Character, m *level.Mechanism, job ogre.Job) (post sim.Point, posted bool) {
	g := b.game
	heroes, open := g.Living(), job.Open
	post = m.Switches[0]
	for range job.Posts {
		least, hero, place := int32(anyDistance), c.Seat, 0
		for who := range heroes.Each {
			for i, at := range m.Switches {
				cost := g.chars[who].At.Distance(at)
				if m.Kind == tile.Bell && g.InSights(g.chars[who].At, at, route.BellRange) {
					cost = 0
				}
				if cost > 0 && who != c.Seat && b.still(who) > musterTime {
					cost += level.MaxSide
				}
				if open.Has(i) && cost < least {
					least, hero, place = cost, who, i
				}
			}
		}
		if post = m.Switches[place]; hero == c.Seat {
			return post, true
		}
		heroes, open = heroes&^(1<<hero), open&^(1<<place)
	}
	return post, false
}

// dimmestInParty picks the next of many switches: one that is off, near c, and nearer no friend.
func (b *bot) dimmestInParty(c *ogre.Character, w *ogre.Works, m *level.Mechanism) (best sim.Point) {
	g, least := b.game, int32(anyDistance)
	for i, at := range m.Switches {
		mine := c.At.Distance(at)
		cost := 2*mine + min(w.On[i], second)*second
		for who := range g.Living().Each {
			if theirs := g.chars[who].At.Distance(at); (theirs < mine || theirs == mine && who < c.Seat) && b.still(who) < musterTime {
				cost += 2 * second
			}
		}
		if cost < least {
			best, least = at, cost
		}
	}
	return best
}
