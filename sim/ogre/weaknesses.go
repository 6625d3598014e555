package ogre

import (
	"math/bits"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// fierce scales a guardian's blow to the guardian, and to how deep it stands.
func (g *Game) fierce(harm int32) int32 {
	return (harm*g.rules.bulks[g.Guardian()].force*g.odds().force + 100*100/2) / (100 * 100)
}

// Shielded reports whether the guardian takes little harm just now: the Lich by candlelight, or the Engine shut.
func (g *Game) Shielded() bool {
	switch g.Guardian() {
	case Lich:
		return g.candlesLit() > 0
	case Engine:
		return g.ogre.Action != Dazed
	default:
		return false
	}
}

// weathered returns what gets through to a guardian of a hero's harm, and notes where that came from.
func (g *Game) weathered(by *Character, harm int32) int32 {
	o := &g.ogre
	side := Towards(o.At, by.At)
	o.snipers, o.sides = o.snipers.With(by.Seat), o.sides|1<<side
	switch who := g.Guardian(); {
	case o.sheltered.Has(by.Seat):
		return 0
	case who == Smith && side == o.Facing.Turn(2) && o.Action != Dazed:
		return harm * g.rules.backPercent / 100
	case who == Lich && g.Shielded():
		return harm * g.rules.candlePercent / 100
	case who == Engine && g.Shielded():
		return harm * g.rules.shutPercent / 100
	default:
		return harm
	}
}

// reelGuardian dazes a guardian whose weakness has been struck.
func (g *Game) reelGuardian() {
	if o := &g.ogre; g.guardianIsAwake() && o.Action != Dived && o.Action != Dazed {
		o.begin(Dazed, g.rules.staggerTime)
		g.emit(Staggered, o.Quarry, o.At, 0)
	}
}

// singeSmith is a cinder bursting on p.
func (g *Game) singeSmith(p sim.Point) {
	if g.Guardian() == Smith && Span(g.ogre.At, p) <= stompRadius-1 {
		g.reelGuardian()
	}
}

// candlesLit counts the level's candles that burn.
func (g *Game) candlesLit() (lit int) {
	for p := range g.Wicks {
		if g.board.At(p) == tile.Candle {
			lit++
		}
	}
	return lit
}

// Wicks yields the squares of the level's candles, lit or not.
func (g *Game) Wicks(yield func(sim.Point) bool) {
	for i := range g.fixtures {
		if p := g.fixtures[i].at; g.level.Board.At(p) == tile.Candle && !yield(p) {
			return
		}
	}
}

// snuff is a candle being shot out. That wakes the Lich, and the last makes him reel.
func (g *Game) snuff(by *Character) {
	if g.Guardian() != Lich || g.ogre.Health == 0 {
		return
	}
	if g.ogre.Action == Sleeping {
		g.wake(by)
	}
	if !g.Shielded() {
		g.reelGuardian()
	}
}

// blinkAway has the Lich light some candles, one fewer against somebody alone, and go to the last of them.
func (g *Game) blinkAway() {
	o, goal, wanted := &g.ogre, g.level.Ogre, g.beats()
	if g.Living().Count() == 1 {
		wanted--
	}
	first := int(g.rand.Below(int32(len(g.fixtures)) + 1))
	for n := range g.fixtures {
		p := g.fixtures[(first+n)%len(g.fixtures)].at
		if wanted > 0 && g.level.Board.At(p) == tile.Candle && g.board.At(p) == tile.Floor && g.vacant(p) {
			g.board.Set(p, tile.Candle)
			g.wear[g.board.Index(p)], goal = 0, p
			g.emitFrom(Relit, 0, p, o.At, 0)
			wanted--
		}
	}
	g.sink(g.approach(goal).at, byCurse)
}

// dropIcicles brings down any that hang by the Wyrm, and reports whether there were some.
func (g *Game) dropIcicles() (fell bool) {
	const reach = 2
	for y := int32(-reach); y <= reach; y++ {
		for x := int32(-reach); x <= reach; x++ {
			if p := g.ogre.At.Add(sim.Point{X: x, Y: y}); g.board.At(p) == tile.Icicles {
				g.board.Set(p, tile.Floor)
				g.emitFrom(Exploded, 0, p, sim.Point{X: 1}, int32(Icefall))
				fell = true
			}
		}
	}
	return fell
}

// watchGuardian does what a guardian that is awake does between its attacks.
func (g *Game) watchGuardian() {
	const turn = second / sim.MaxSeats
	o := &g.ogre
	if g.clock%turn == 0 {
		g.flushOut(&g.chars[g.clock/turn%sim.MaxSeats])
	}
	if g.clock%second != 0 {
		return
	}
	if g.Guardian() == Engine && o.Action != Dazed && bits.OnesCount8(o.sides) > 1 {
		if o.heat++; o.heat >= g.rules.overheating {
			o.heat = 0
			g.reelGuardian()
		}
	}
	o.sides = 0
}

// flushOut sees whether the guardian can get at a hero. If not, their shots do
// nothing to it, and it answers them by bringing the roof down.
func (g *Game) flushOut(c *Character) {
	o, seat := &g.ogre, sim.SeatSet(0).With(c.Seat)
	if o.sheltered &^= seat; c.State == Alive && !g.canGetAt(c.At) {
		o.sheltered |= seat
	}
	if o.sheltered&o.snipers&seat != 0 {
		g.hurl(Zone{Kind: Blast, At: c.At, Radius: 1, Left: geyserFuse, harm: g.fierce(g.rules.roofHarm), cause: byRoof}, o.At, c)
	}
	o.snipers &^= seat
}

// Sheltered reports whether a hero is where the guardian can't get at them, and so can't be hurt by them.
func (g *Game) Sheltered(who sim.Seat) bool { return g.ogre.sheltered.Has(who) }

// canGetAt reports whether a guardian could walk to within a stomp of p or, being rooted, has it in its arena.
func (g *Game) canGetAt(p sim.Point) bool {
	if !g.Guardian().Rooted() {
		return inCircle(p.Sub(g.ogre.At), stompRadius) || inCircle(p.Sub(g.approach(p).at), stompRadius)
	}
	for v := range g.arena {
		if v == p {
			return true
		}
	}
	return false
}

// tire counts a guardian's attack. High on the ladder some bring it help, and in the end each one costs it health.
func (g *Game) tire() {
	const retinueGap, retinueSize, toll = 4, 2, 2
	o := &g.ogre
	if g.Living()&^o.sheltered == 0 {
		return
	}
	if o.attacks++; o.attacks%retinueGap == 0 && g.under(retinues) {
		g.summon(RegionOf(g.Region()).Monsters[o.attacks/retinueGap%2], retinueSize, second/2)
	}
	if o.attacks > g.rules.stamina {
		g.wound(&g.chars[o.Quarry], toll)
	}
}
