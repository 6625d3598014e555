package bot

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// How the bot keeps company. It can't tell a person from another bot, and talks
// to neither, so all that it goes by is where its partner stands.
const (
	leashLength = 18
	// A partner who stands still this long is not waited for.
	dawdleTime = 4 * second
	// After going back for its partner, it goes its own way for this long.
	leashRest = 4 * second
	// Where either could make a move, character 1 leaves it to character 0 for
	// this long, so that two bots don't both press one changer.
	yieldTime    = 2 * second
	yieldRange   = 4
	shelterRange = 12
	swapTime     = second / 3 // The least between two swaps.
)

// company is what the bot remembers of its partner.
type company struct {
	at sim.Point
	// These are readings of the clock, or 0: when the partner last moved, and
	// when the bot last rejoined it, began to yield to it, and swapped.
	moved, rejoined, yielded, swapped int32
	returning                         bool
}

func (k *company) watch(partner sim.Point, clock int32) {
	if partner != k.at {
		k.at, k.moved = partner, clock
	}
}

// sideBySide reports whether the two have reason to go the same way.
func (b *bot) sideBySide() bool {
	a := &b.advice
	return b.game.ForParty() || a.Together && (a.Gather || a.Finish || a.Station(a.From))
}

// strayed reports whether the bot should go back to a partner who is busy elsewhere.
func (b *bot) strayed(c *ogre.Character) bool {
	g, k := b.game, &b.company
	other := g.partner(c)
	gap := c.At.Distance(other.At)
	switch {
	case g.Alone() || !b.sideBySide() || other.State != ogre.Alive || b.hunted():
		k.returning = false
	case k.returning && gap <= yieldRange:
		k.returning, k.rejoined = false, g.clock
	case gap > leashLength && g.clock-k.moved < dawdleTime && g.clock-k.rejoined > leashRest:
		k.returning = true
	}
	return k.returning
}

// posted reports whether c must keep to its station, as the partner is about to move.
func (b *bot) posted(c *ogre.Character) bool {
	a, other := &b.advice, b.game.partner(c)
	return !a.Gather && !a.Finish && a.CanMove[other.Seat] && a.Station(c.At) &&
		other.At.Distance(a.From) <= yieldRange && (!a.CanMove[c.Seat] || !a.Station(other.At) || b.yields(c))
}

// yields reports whether c leaves to its partner a move that both could make.
func (b *bot) yields(c *ogre.Character) bool {
	g, k := b.game, &b.company
	if g.Alone() || c.Seat == 0 {
		return false
	}
	if k.yielded == 0 {
		k.yielded = g.clock
	}
	return g.clock-max(k.yielded, k.moved) < yieldTime
}

// playPart makes the plan's next move, or gets into place for it. When either
// could do either, the first to reach the station stays there.
func (b *bot) playPart(c *ogre.Character) errand {
	a, other := &b.advice, b.game.partner(c)
	ready := a.Station(other.At)
	moves := a.CanMove[c.Seat]
	if a.Together && !a.Station(a.From) {
		moves = ready && (!a.Station(c.At) || !b.yields(c))
	}
	switch {
	case !moves:
		return b.shelter(c, a.Station)
	case !ready && c.At.Distance(a.From) <= yieldRange:
		return b.shelter(c, func(p sim.Point) bool { return p.Distance(a.From) <= yieldRange })
	case c.At != a.From:
		return b.errandNear(c, a.From, 0)
	default:
		return errand{purpose: travelling, path: []sim.Point{c.At, c.At.Step(a.Way)}}
	}
}

// leave goes down the trap door, after waiting a little for a partner on the way.
func (b *bot) leave(c *ogre.Character) errand {
	g := b.game
	e, found := b.seek(c, tile.TrapDoor)
	if !found {
		return b.shelter(c, func(p sim.Point) bool { return p != c.At })
	}
	e.purpose = travelling
	other := g.partner(c)
	late := other.State == ogre.Alive && other.At.Distance(c.At) > 2*yieldRange && g.clock-b.company.moved < yieldTime
	if len(e.path) <= yieldRange && late && !g.Alone() && !b.hunted() {
		return errand{}
	}
	return e
}

// wantsFollower reports whether a lone bot's idle character should tag along.
// It must be left behind in time for a move that is meant for one.
func (b *bot) wantsFollower(c *ogre.Character) bool {
	a := &b.advice
	duelling := a.Finish && (c.HasSword || b.game.partner(c).HasSword)
	return b.sideBySide() && !duelling && !b.splitsUp(c) && (a.Gather || a.Finish || c.At.Distance(a.From) > 0)
}

// wantsSwap reports whether a lone bot's idle character has more to do than c.
func (b *bot) wantsSwap(c *ogre.Character) bool {
	g, other := b.game, b.game.partner(c)
	if other.State != ogre.Alive || g.clock-b.company.swapped < swapTime || b.dangerAt(c.At) != safe && b.errand.purpose != waiting {
		return false
	}
	if b.advice.Finish && (c.HasSword || other.HasSword) {
		return other.HasSword
	}
	switch {
	case b.errand.purpose == waiting:
		return b.choose(other, true).purpose != waiting
	case b.errand.purpose == travelling && b.errand.until == g.clock+errandTime && !b.posted(other):
		_, hungry := b.forage(other, true)
		return hungry
	default:
		return false
	}
}

// heed does what the partner's ping asks, if there is a way: it presses a changer,
// takes an item, and otherwise comes to the mark.
func (b *bot) heed(c *ogre.Character) (e errand, found bool) {
	g := b.game
	m, marked := b.ping(c)
	if !marked {
		return errand{}, false
	}
	within := int32(followGap)
	switch {
	case m.Call == ogre.Press && g.partner(c).At == m.At:
		return errand{}, false
	case m.Call == ogre.Press && c.At.Distance(m.At) == 1:
		return errand{purpose: travelling, path: []sim.Point{c.At, m.At}}, true
	case m.Call == ogre.Press:
		e, found = b.errandTo(travelling, c, anyDistance, func(p sim.Point, _ int32) bool { return p.Distance(m.At) == 1 })
		return e, found
	case m.Call == ogre.Look && g.board.At(m.At).IsItem():
		within = 0
	}
	e = b.errandNear(c, m.At, within)
	return e, e.path != nil
}
