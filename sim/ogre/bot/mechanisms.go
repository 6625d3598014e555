package bot

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/internal/level"
	"github.com/schloorp/schloorp/sim/ogre/internal/route"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// mechanic plays c's part at a mechanism that it can get to. If not eager, that
// is only at one which has been set going, or at which the partner is waiting.
func (b *bot) mechanic(c *ogre.Character, eager bool) (errand, bool) {
	g := b.game
	if g.ForParty() {
		return b.teamwork(c, eager)
	}
	for i := range g.Works() {
		w, m := &g.Works()[i], &g.level.Mechanisms[i]
		quiet, attended := w.Stage == ogre.Working && w.Stirred == 0, g.Alone() || g.AtWork(m, g.partner(c).At) || g.close() && g.AtWork(m, c.At)
		awaited := attended && !g.Alone() && g.clock-b.company.moved > second
		switch {
		case w.Stage == ogre.Worked, quiet && !eager && !awaited:
			continue
		case quiet && !attended && g.AtWork(m, c.At): // To begin alone would only open the burrows.
			return b.shelter(c, func(p sim.Point) bool { return g.board.At(p) == tile.Floor }), true
		}
		if e, found := b.partAt(c, w, m); found {
			e.until = g.clock + errandTime/2
			return e, true
		}
	}
	return errand{}, false
}

func (b *bot) partAt(c *ogre.Character, w *ogre.Works, m *level.Mechanism) (errand, bool) {
	g, other := b.game, b.game.partner(c)
	goTo := func(goal sim.Point, within int32) (errand, bool) {
		return b.errandTo(travelling, c, anyDistance, func(p sim.Point, _ int32) bool {
			return ogre.Span(p, goal) <= within && (within == 0 || !g.Threatened(p) && g.board.At(p) != tile.Spikes)
		})
	}
	var post sim.Point
	switch {
	case w.Stage == ogre.Racing:
		return b.seek(c, tile.RaisedPortcullis)
	case w.Stage == ogre.Ambushed:
		if foe := g.NearestMonster(c.At, 2, sim.Point{}); foe != nil {
			return b.shootFrom(c, foe.At, route.BellRange)
		}
		if i := slices.IndexFunc(g.Monsters(), func(foe ogre.Monster) bool { return foe.Home == w.Home }); i >= 0 {
			return b.shootFrom(c, g.Monsters()[i].At, route.BellRange)
		}
		return goTo(m.Switches[0], engageRange)
	case w.Stirred == 0 && m.Kind != tile.Rail && !g.AtWork(m, c.At): // From afar, the nearest switch keeps changing.
		post = m.Switches[0]
	case m.Kind == tile.Rail:
		return goTo(m.Switches[min(int(w.Step)+1, len(m.Switches)-1)], 1)
	case m.Kind == tile.Rune:
		post = b.share(c, m.Pair(int(w.Step)))
	case len(m.Switches) == 1:
		post = m.Switches[0]
		if mine, theirs := c.At.Distance(post), other.At.Distance(post); theirs < mine || theirs == mine && c.Seat == 1 {
			if e, found := b.guard(c, post); found || m.Kind != tile.Bell {
				return e, found
			}
		}
	case len(m.Switches) == ogre.Pair:
		post = b.share(c, m.Pair(0))
	default:
		post = b.dimmest(c, w, m)
	}
	if m.Kind == tile.Bell {
		return b.shootFrom(c, post, route.BellRange)
	}
	return goTo(post, 0)
}

// splitsUp reports whether c is at a mechanism at which the two stand apart.
func (b *bot) splitsUp(c *ogre.Character) bool {
	task, at := b.game.TaskAt(c.At)
	return at && task.Stage == ogre.Working && task.Switch != tile.Rail && !task.Lingers
}

// guard keeps monsters off a partner who works a switch. If the partner is a
// person who leaves it be, the bot works it.
func (b *bot) guard(c *ogre.Character, post sim.Point) (errand, bool) {
	g := b.game
	if other := g.partner(c); other.At != post && g.clock-b.company.moved > yieldTime {
		return b.errandTo(travelling, c, anyDistance, func(p sim.Point, _ int32) bool { return p == post })
	}
	if m := g.NearestMonster(post, closeRange, sim.Point{}); m != nil && g.Scented(m.At) {
		return b.shootFrom(c, m.At, closeRange)
	}
	return b.errandTo(travelling, c, anyDistance, func(p sim.Point, _ int32) bool { return p != post && ogre.Span(p, post) <= 2 })
}

// share returns c's one of two places: whichever makes less walking for the two.
func (b *bot) share(c *ogre.Character, places [ogre.Pair]sim.Point) sim.Point {
	cost := func(p, q sim.Point) int32 { gap := p.Sub(q); return gap.X*gap.X + gap.Y*gap.Y }
	one, two := b.game.chars[0].At, b.game.chars[1].At
	if cost(one, places[0])+cost(two, places[1]) > cost(one, places[1])+cost(two, places[0]) {
		return places[ogre.Other(c.Seat)]
	}
	return places[c.Seat]
}

// dimmest picks the next of many switches: one that is off, near c, and not near the partner.
func (b *bot) dimmest(c *ogre.Character, w *ogre.Works, m *level.Mechanism) (best sim.Point) {
	least := int32(anyDistance)
	for i, at := range m.Switches {
		cost := 2*c.At.Distance(at) + min(w.On[i], second)*second
		if mine, theirs := c.At.Distance(at), b.game.partner(c).At.Distance(at); !b.game.Alone() && theirs+int32(1-c.Seat) <= mine {
			cost += 2 * second
		}
		if cost < least {
			best, least = at, cost
		}
	}
	return best
}

// atBell faces a bell that the bot has come to ring.
func (b *bot) atBell(c *ogre.Character) (sim.Input, bool) {
	d, ok := b.game.BellInLine(c)
	if !ok || b.errand.purpose != waiting {
		return sim.Idle, false
	}
	return turn(c, d), true
}
