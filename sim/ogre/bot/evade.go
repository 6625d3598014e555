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
