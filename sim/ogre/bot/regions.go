package bot

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// How the bot deals with what each region has of its own.
const (
	// bonesErrand is how far it goes to tread on a skeleton.
	bonesErrand  = 6
	icicleDetour = 3
	// It shoots at a candle or a tomb from this near, which all heroes can.
	wickRange = 5
)

// scatterBones goes to tread on a fallen skeleton, unless others are upon it.
func (b *bot) scatterBones(c *ogre.Character) (errand, bool) {
	g := b.game
	if !g.ForParty() || b.habit == rushing || g.Throng(c.At, elbowRange) > 0 {
		return errand{}, false
	}
	for i := range g.Monsters() {
		m := &g.Monsters()[i]
		if m.Stance != ogre.Bones || m.At.Distance(c.At) > bonesErrand || g.Threatened(m.At) || b.nearOgre(m.At) {
			continue
		}
		if e, found := b.errandTo(fetching, c, bonesErrand, func(p sim.Point, _ int32) bool { return p == m.At }); found {
			return e, true
		}
	}
	return errand{}, false
}

// byCandlelight reports whether the Lich is up, and not worth shooting.
func (b *bot) byCandlelight() bool {
	return b.game.Guardian() == ogre.Lich && b.hunted() && b.game.Shielded()
}

// snuff goes to shoot a candle: the nearest, but rather one that no friend is nearer to.
func (b *bot) snuff(c *ogre.Character) (errand, bool) {
	g := b.game
	best, least := sim.Point{}, int32(anyDistance)
	for wick := range g.Wicks {
		cost := c.At.Distance(wick)
		if friend := g.partner(c); friend.At.Distance(wick) < cost && b.still(friend.Seat) < dawdleTime {
			cost += guardianRange
		}
		if g.board.At(wick) == tile.Candle && cost < least {
			best, least = wick, cost
		}
	}
	return b.errandTo(travelling, c, anyDistance, func(p sim.Point, _ int32) bool {
		way, ok := b.wickInLine(p)
		return ok && way == ogre.Towards(p, best) && g.InSights(p, best, wickRange) && g.board.At(p).Admits(way) && !g.Threatened(p) && !b.nearOgre(p)
	})
}

// wickInLine returns the way from p to a candle that is worth shooting, or a tomb that is about to open.
func (b *bot) wickInLine(p sim.Point) (way sim.Direction, ok bool) {
	g := b.game
	for d := range sim.Directions {
		q := p.Step(d)
		for n := 1; n < wickRange && !g.board.At(q).IsSolid() && !g.ogre.Covers(q); n++ {
			q = q.Step(d)
		}
		if g.board.At(q) == tile.Candle && b.byCandlelight() || g.Rattling(q) && b.habit != rushing {
			return d, true
		}
	}
	return 0, false
}

// atWick stands and faces such a thing: a tomb on the way past, and a candle once the bot has come to it.
func (b *bot) atWick(c *ogre.Character) (sim.Input, bool) {
	g := b.game
	if !g.ForParty() || g.Threatened(c.At) || b.hunted() && b.errand.purpose != waiting {
		return sim.Idle, false
	}
	d, ok := b.wickInLine(c.At)
	return turn(c, d), ok
}

// hasVantage reports whether shooting a guardian in some direction plays on its weakness.
func (b *bot) hasVantage(c *ogre.Character, way sim.Direction) bool {
	g := b.game
	o, friend := &g.ogre, g.partner(c)
	switch g.Guardian() {
	case ogre.Crab:
		return o.Quarry == c.Seat || o.Action == ogre.Dazed || way != o.Facing.Turn(2)
	case ogre.Engine:
		return friend.Seat >= c.Seat || way != ogre.Towards(friend.At, o.At)
	default:
		return true
	}
}
