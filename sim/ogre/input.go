package ogre

import (
	"github.com/schloorp/schloorp/sim"
)

// The inputs that have a direction, four of each.
const (
	holdInputs sim.Input = 1 + iota*sim.Input(sim.Directions)
	latchInputs
	stepInputs
	faceInputs
	plainInputs
)

// The inputs that have no direction.
const (
	// Stop ends a walk: a held key let go, or the stop key.
	Stop = plainInputs + iota
	// Fire shoots once, as soon as the character has reloaded.
	Fire
	// HoldFire shoots until ReleaseFire, and at least once.
	HoldFire
	ReleaseFire
	// AutoFire turns constant fire on or off. A character who stands still with
	// it on turns to face a monster that comes close. For a lone player it covers
	// both characters, and the idle one aims for itself.
	AutoFire
	// Swap changes which character a lone player steers.
	Swap
	// Follow turns on or off the idle character's trailing of the other.
	Follow
	// Retry begins the level again or, once the game is won, a new game.
	Retry
	// GiveUp loses the level.
	GiveUp

	// The rest are from version 2 on, and mean nothing in version 1.

	// FireOn leaves fire on, as AutoFire does if it is off.
	FireOn
	// KeepFacing lets a character walk without turning, until FreeFacing.
	KeepFacing
	FreeFacing
	// Ping marks a place or a thing for the partner.
	Ping
	// Ready asks to go on from the card after a level.
	Ready

	// diagonalInputs has two for each direction: with a right turn, and a left.
	diagonalInputs
	lastDiagonal = diagonalInputs + 2*sim.Input(sim.Directions) - 1
)

// Knows reports whether an input means anything in this game's rules.
func (g *Game) Knows(in sim.Input) bool {
	return in <= g.rules.lastInput && (in != Retry || !g.Delving()) || in >= Ability && in <= g.rules.lastDeepsInput || in > sim.MaxPlay
}

// HoldBoth is Hold for two keys at right angles, of which d is the newer. It goes
// diagonally, or along a wall in whichever of the two is open.
func HoldBoth(d, also sim.Direction) sim.Input {
	if also == d.Turn(1) {
		return diagonalInputs + 2*sim.Input(d&3)
	}
	return diagonalInputs + 2*sim.Input(d&3) + 1
}

// Hold walks in direction d until Stop or another direction, and at least one
// square. It is for a key whose release will be reported.
func Hold(d sim.Direction) sim.Input { return holdInputs + sim.Input(d&3) }

// Latch walks like Hold, but stops by itself after one push of a boulder and
// before a potion, a transporter or a trap door. A fresh press goes on.
func Latch(d sim.Direction) sim.Input { return latchInputs + sim.Input(d&3) }

// Step walks exactly one square in direction d.
func Step(d sim.Direction) sim.Input { return stepInputs + sim.Input(d&3) }

// Face stops, and turns to direction d.
func Face(d sim.Direction) sim.Input { return faceInputs + sim.Input(d&3) }

// SplitOrder returns the group and the direction of an input that has one. The
// group of any other is Idle.
func SplitOrder(in sim.Input) (group sim.Input, d sim.Direction) {
	if in < holdInputs || in >= plainInputs {
		return sim.Idle, 0
	}
	d = sim.Direction((in - holdInputs) % sim.Input(sim.Directions))
	return in - sim.Input(d), d
}

// takeSeats notes who is playing. A change of seats hands a character from one
// player to another, so it drops the orders that the last one gave.
func (g *Game) takeSeats(in sim.Inputs) {
	var present [sim.MaxSeats]bool
	for seat := range g.seats {
		present[seat] = in[seat] != sim.Absent
	}
	if present == g.present {
		return
	}
	for seat := range g.everybody().Each {
		switch {
		case !present[seat] || !g.present[seat]:
			g.chars[g.Steers(seat)].letGo()
		case !g.rules.forParty && present[Other(seat)]:
			g.chars[g.Steers(Other(seat))].AutoFire = false
		}
	}
	g.present, g.following = present, false
	if g.rules.forParty {
		g.seatParty()
	}
}

func (g *Game) obey(seat sim.Seat, in sim.Input) {
	c := &g.chars[g.Steers(seat)]
	switch {
	case !g.Knows(in):
	case in == sim.Resume:
		c.letGo()
	case in == Retry:
		g.askRetry(seat)
	case in == Ability:
		g.useAbility(c)
	case in >= chooseInputs && in <= Choose(mostOffers-1):
		g.choose(seat, int(in-chooseInputs))
	case g.phase == Defeated, g.phase == Victorious:
	case in >= holdInputs && in < plainInputs:
		group, d := SplitOrder(in)
		g.order(c, group, d)
	case in >= diagonalInputs && in <= lastDiagonal:
		d := sim.Direction((in - diagonalInputs) / 2)
		g.orderBoth(c, d, d.Turn(1+2*int((in-diagonalInputs)%2)))
	case in == KeepFacing, in == FreeFacing:
		c.keepsFacing = in == KeepFacing
	case in == Stop:
		c.gait = standing
	case in == Fire:
		c.ShotOwed = true
	case in == HoldFire:
		c.ShotOwed, c.trigger = true, true
	case in == ReleaseFire:
		c.trigger = false
	case in == AutoFire, in == FireOn:
		c.AutoFire = !c.AutoFire || in == FireOn
		if g.Alone() {
			g.partner(c).AutoFire = c.AutoFire
		}
	case in == Swap && g.Alone() && g.partner(c).State != Dead:
		g.swap()
		g.following = g.following && !g.rules.swapEndsFollowing
	case in == Rejoin:
		g.rejoin(c)
	case in == Follow && g.Alone():
		g.following = !g.following
	case in == Ping && g.phase == Exploring && c.State != Away:
		g.ping(c)
	case in == Ready && g.phase == Descending:
		g.skipCard(seat)
	case in == GiveUp && g.phase == Exploring:
		g.lose()
	}
}

// The inputs of the Deeps.
const (
	// Ability uses the hero's ability.
	Ability sim.Input = 112 + iota
	chooseInputs

	// mostOffers is how many codes are kept for Choose. A ruleset may know fewer.
	mostOffers = 4
	// Rejoin takes one of a party who has strayed to the others, if they then stand still.
	Rejoin = chooseInputs + mostOffers
)

// Choose takes one of the Offers, counted from 0.
func Choose(offer int) sim.Input { return chooseInputs + sim.Input(offer%mostOffers) }
