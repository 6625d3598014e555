package ogre

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/tile"
)

// State is whether a character is in play.
type State uint8

// The states.
const (
	Alive State = iota
	Dead
	// Below is down the trap door, waiting for the rest.
	Below
	// Away is a party's hero whose seat is empty, or whose player is still choosing.
	Away
)

// Character is one of the heroes.
type Character struct {
	Body
	State                                State
	Energy, Armour, FirePower, FireSpeed int32
	Score                                int32
	HasSword                             bool
	AutoFire                             bool
	// Grace is the time for which nothing can hurt the character.
	Grace int32

	// LastBlow is what hurt the character last, and so what killed it.
	LastBlow Cause

	Seat  sim.Seat
	tally Tally
	orders
	gifts
	build
	fervour
	membership
	// Arriving is true until the square just stepped on has had its effect.
	Arriving bool
	// Since is the clock when State last changed.
	Since         int32
	Reload, Swing int32
}

// characterAt returns a living character on p, or nil.
func (g *Game) characterAt(p sim.Point) *Character {
	for i := range g.chars {
		if c := &g.chars[i]; c.At == p && c.State == Alive {
			return c
		}
	}
	return nil
}

func (g *Game) moveCharacters() {
	for i := range g.chars {
		c := &g.chars[i]
		c.Grace = max(c.Grace-1, 0)
		ready := c.glide()
		if ready && g.IsGhost(c) {
			g.haunt(c)
		}
		if !ready || c.State != Alive || c.Seized > 0 || g.carry(c) {
			continue
		}
		if g.steered(c) {
			g.walk(c)
		} else if !g.sidestep(c) && g.following {
			g.trail(c)
		}
	}
}

// advance tries a step, opening a door or pushing a boulder if one is in the way.
func (g *Game) advance(c *Character, d sim.Direction) bool {
	to, speed := c.At.Step(d), g.pace(c)
	if g.board.At(c.At).Bars(d) || g.Occupied(c, to) {
		return false
	}
	switch g.board.At(to) {
	case tile.Door:
		g.unlock(c, to)
	case tile.Boulder:
		g.push(c, to, d)
		speed = pushSpeed
	}
	if !g.board.At(to).Admits(d) {
		return false
	}
	g.enter(c, d, speed)
	return true
}

// Occupied reports whether a monster or the ogre keeps c off square p. While he
// is dazed, one with no sword can slip between his legs, so he can't cork a hole.
func (g *Game) Occupied(c *Character, p sim.Point) bool {
	o := &g.ogre
	return g.MonsterAt(p) != nil || o.Covers(p) && !o.Covers(c.At) && (o.Action != Dazed || c.HasSword)
}

func (g *Game) enter(c *Character, d sim.Direction, speed sim.Fixed) {
	g.enterFrom(c, c.At, d, speed)
}

// enterFrom is enter for a step that began on another square, as a diagonal one has.
func (g *Game) enterFrom(c *Character, left sim.Point, d sim.Direction, speed sim.Fixed) {
	c.stride(d, speed)
	c.Arriving = true
	g.look(c.At)
	t := g.board.At(c.At)
	if g.rules.haltsAtGates && c.gait == latched && (t.IsGate() || t.IsChanger() || t == tile.Shrine && g.mayShop(c)) {
		c.halt()
		g.emit(Halted, c.Seat, c.At, int32(t))
	}
	g.dropMarks(c.At)
	switch {
	case t.IsChanger():
		g.turnGates(c, c.At, t)
	case t.IsItem():
		g.pickUp(c, t)
	default:
		g.tread(c, t)
	}
	if g.rules.partingBites {
		g.biteParting(c, left)
	}
}

// hurt takes energy from a character, less what its armour turns aside.
func (g *Game) hurt(c *Character, harm int32, from sim.Point, cause Cause) {
	if c.State != Alive || c.Grace > 0 || g.wardsOff(c) {
		return
	}
	harm = harm * (100 + g.menace()*menaceHarmPercent) * (100 - c.Armour*armourPercent) / (100 * 100)
	harm = (harm*g.harmPercent()*(100-g.Relents()) + 100*100/2) / (100 * 100)
	harm = min(max(g.cushion(c, harm, cause), 1), c.Energy)
	c.Energy, c.Rejoining = c.Energy-harm, 0
	c.LastBlow, c.tally.harm = cause, min(c.tally.harm+harm, mostHarm)
	g.emitFrom(Hurt, c.Seat, c.At, from, harm)
	if g.reel(c); c.Energy == 0 {
		g.die(c)
	}
}

func (g *Game) harmPercent() int32 {
	if g.level.Menace == 0 {
		return g.rules.harmPercent * (100 - g.rules.gentlePercent) / 100
	}
	return g.rules.harmPercent
}

// Relents returns the percentage by which the lair is milder, after defeats on this level.
func (g *Game) Relents() int32 { return min(g.defeats, mostRelents) * g.rules.relentPercent }
