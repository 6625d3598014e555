package bot

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// evade steps out of the way of a blow or a shot that is about to land. Only the
// perfect bot is that quick, and only the Deeps ask it to be.
func (b *bot) evade(c *ogre.Character) (sim.Input, bool) {
	g := b.game
	if !g.Delving() || b.habit != knowing || g.board.At(c.At) != tile.Floor || !b.aboutToBeHit(c.At) {
		return sim.Idle, false
	}
	for turn := range int(sim.Directions) {
		d := c.Facing.Turn(2 + turn)
		if to := c.At.Step(d); g.isBare(c, to) && !g.Threatened(to) && !b.nearOgre(to) && !b.aboutToBeHit(to) {
			return ogre.Step(d), true
		}
	}
	return sim.Idle, false
}

func (b *bot) aboutToBeHit(p sim.Point) bool {
	const soon = second / 3
	g := b.game
	_, nip := g.Strength(ogre.Rat)
	for d := range sim.Directions {
		if m := g.MonsterAt(p.Step(d)); m != nil && m.StrikesWithin(soon-1) {
			if _, harm := g.Strength(m.Kind); harm > nip {
				return true
			}
		}
	}
	for _, s := range g.Shots() {
		for t := sim.Fixed(0); s.Kind != ogre.Arrow && t <= soon; t += 4 {
			if (ogre.Vector{X: s.Position.X + t*s.Velocity.X, Y: s.Position.Y + t*s.Velocity.Y}).Square() == p {
				return true
			}
		}
	}
	return false
}

// corner is a place from which a bot keeps being driven back, with the clocks of the first time and the last.
type corner struct {
	at          sim.Point
	first, last int32
}

// losesPatience is asked each time that the bot is to run from marked ground. After a minute of that in one
// place, as under a sentry that covers the only way out, it takes the blow and goes through.
func (b *bot) losesPatience(c *ogre.Character) bool {
	const patience, lull, dash = 60 * second, 10 * second, 4 * second
	g, k := b.game, &b.corner
	if ogre.Span(k.at, c.At) > 2 || g.clock-k.last > lull || g.ogre.Health > 0 && g.ogre.Action != ogre.Sleeping {
		*k = corner{at: c.At, first: g.clock}
	}
	if k.last = g.clock; g.clock-k.first < patience {
		return false
	}
	*k, b.heedless = corner{}, g.clock+dash
	return true
}

// threatened reports whether a square is marked, and the bot cares.
func (b *bot) threatened(p sim.Point) bool { return b.game.clock >= b.heedless && b.game.Threatened(p) }
