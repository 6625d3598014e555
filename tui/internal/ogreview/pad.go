package ogreview

import (
	"slices"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/keys"
)

// How many inputs may be waiting before another is dropped. A press made during
// a stall is stale by its end, but to lose a release would leave a key stuck.
const (
	maxWaiting = 4
	mustArrive = 64
)

// stance is what the direction keys do. Where releases are reported a stance
// lasts while its key is down, and elsewhere until the key is pressed again.
type stance uint8

const (
	walking stance = iota
	// aiming turns and fires on the spot.
	aiming
	// stepping goes one square for each press.
	stepping
	// backing walks without turning.
	backing
)

func stanceOf(action string) stance {
	switch action {
	case actAim:
		return aiming
	case actStep:
		return stepping
	case actBack:
		return backing
	}
	return walking
}

// pad turns one player's keys into inputs.
type pad struct {
	stance  stance
	toggles toggles
	lessons lessons

	// down lists the direction keys that are held, the newest last.
	down []sim.Direction
	// fireDown is the fire key, and trigger what the rules were last told.
	fireDown, trigger bool
	// latch is the latched walk in force, or Idle.
	latch sim.Input
	// choseFire is true once the player has turned constant fire on or off. Until
	// then it is turned on for them, and armDue is when to see to that again.
	choseFire bool
	armDue    sim.Tick
}

func (p *pad) steer(s scene, seat sim.Seat, d sim.Direction, kind keys.Kind) {
	switch {
	case kind == keys.Release:
		p.letGo(s, seat, d)
	case !s.Held:
		p.tap(s, seat, d, kind)
	case kind == keys.Press:
		p.down = append(p.without(d), d)
		p.obey(s, seat)
	}
}

func (p *pad) without(d sim.Direction) []sim.Direction {
	return slices.DeleteFunc(p.down, func(held sim.Direction) bool { return held == d })
}

// tap takes a direction key whose release will never be reported.
func (p *pad) tap(s scene, seat sim.Seat, d sim.Direction, kind keys.Kind) {
	switch {
	case p.stance == aiming:
		s.Press(seat, ogre.Face(d), maxWaiting)
		s.Press(seat, ogre.Fire, maxWaiting)
	case p.stance == stepping:
		s.Press(seat, ogre.Step(d), maxWaiting)
	case kind == keys.Press:
		p.latch = ogre.Latch(d)
		s.Press(seat, p.latch, maxWaiting)
	}
}

// letGo falls back on the direction that was held before d, if there is one.
func (p *pad) letGo(s scene, seat sim.Seat, d sim.Direction) {
	newest, aslant := len(p.down) > 0 && p.down[len(p.down)-1] == d, p.aslant(s)
	p.down = p.without(d)
	switch {
	case aslant: // The walk goes on, with no break in its stride.
		p.resume(s, seat)
	case newest && p.stance != stepping:
		s.Press(seat, ogre.Stop, mustArrive)
		p.resume(s, seat)
	}
}

// aslant reports whether the two newest keys ask for a diagonal.
func (p *pad) aslant(s scene) bool {
	n := len(p.down)
	return n >= 2 && (p.down[n-1]^p.down[n-2])&1 == 1 && (p.stance == walking || p.stance == backing) && s.game.Knows(ogre.HoldBoth(sim.Up, sim.Right))
}

// obey tells the rules what the keys that are down ask for.
func (p *pad) obey(s scene, seat sim.Seat) {
	if n := len(p.down); p.aslant(s) {
		s.Press(seat, ogre.HoldBoth(p.down[n-1], p.down[n-2]), maxWaiting)
	} else if n > 0 {
		order := [...]func(sim.Direction) sim.Input{walking: ogre.Hold, aiming: ogre.Face, stepping: ogre.Step, backing: ogre.Hold}
		s.Press(seat, order[p.stance](p.down[n-1]), maxWaiting)
	}
	p.squeeze(s, seat)
}

// resume is obey without a fresh press, which alone may climb out of a trap door.
func (p *pad) resume(s scene, seat sim.Seat) {
	if s.walks(s.game.Steers(seat)) && p.stance != stepping {
		p.obey(s, seat)
	} else {
		p.squeeze(s, seat)
	}
}

// squeeze pulls or lets go of the trigger, if that is news.
func (p *pad) squeeze(s scene, seat sim.Seat) {
	was := p.trigger
	p.trigger = p.fireDown || p.stance == aiming && len(p.down) > 0
	if p.trigger && !was {
		s.Press(seat, ogre.HoldFire, maxWaiting)
	} else if was && !p.trigger {
		s.Press(seat, ogre.ReleaseFire, mustArrive)
	}
}

func (p *pad) fire(s scene, seat sim.Seat, kind keys.Kind) {
	if !s.Held && kind != keys.Release {
		s.Press(seat, ogre.Fire, maxWaiting/2) // Leaving room for a turn.
		return
	}
	p.fireDown = kind != keys.Release
	p.squeeze(s, seat)
}

// arm leaves fire on where keys are latched, as one finger can't walk and shoot. A
// terminal may be slow to say that they are held, and then that is undone.
func (p *pad) arm(s scene, seat sim.Seat) {
	if s.Paused || p.choseFire || !s.game.InPlay().Has(seat) || s.Tick < p.armDue || !s.game.Knows(ogre.FireOn) || s.game.Phase() != ogre.Exploring {
		return
	}
	switch on := s.game.Character(s.game.Steers(seat)).AutoFire; {
	case !s.Held && !on:
		s.Press(seat, ogre.FireOn, maxWaiting)
		p.armDue = s.Tick + sim.TicksPerSecond
	case s.Held && on && p.armDue > 0:
		s.Press(seat, ogre.AutoFire, maxWaiting)
		p.armDue = 0
	}
}

// stop also ends a stance that was left on, so that it is the way out of any.
func (p *pad) stop(s scene, seat sim.Seat) {
	if !s.Held {
		p.adopt(s, seat, walking)
	}
	p.halt(s, seat)
}

func (p *pad) halt(s scene, seat sim.Seat) {
	p.latch = sim.Idle
	s.Press(seat, ogre.Stop, mustArrive)
}

// adopt changes the stance, and tells the rules of the one that they keep track of.
func (p *pad) adopt(s scene, seat sim.Seat, st stance) {
	if (st == backing) != (p.stance == backing) {
		s.Press(seat, either(st == backing, ogre.KeepFacing, ogre.FreeFacing), mustArrive)
	}
	p.stance = st
}

func (p *pad) holdStance(s scene, seat sim.Seat, st stance, kind keys.Kind) {
	if kind == keys.Press && p.stance != st || kind == keys.Release && p.stance == st {
		p.toggleStance(s, seat, st)
	}
}

func (p *pad) toggleStance(s scene, seat sim.Seat, st stance) {
	if p.adopt(s, seat, either(p.stance == st, walking, st)); p.stance == aiming || p.stance == stepping {
		p.halt(s, seat)
	}
	p.resume(s, seat)
}

// resend says again which keys are down, after the rules have let go of them.
func (p *pad) resend(s scene, seat sim.Seat) {
	p.trigger = false
	if p.stance == backing {
		s.Press(seat, ogre.KeepFacing, mustArrive)
	}
	p.resume(s, seat)
}

// begin starts a level.
func (p *pad) begin(s scene, seat sim.Seat) {
	if !s.Held {
		p.stance = walking
	}
	p.latch = sim.Idle
	p.resend(s, seat)
}

// changeHands follows a swap. A direction that was held for one character would
// walk the other into the unknown, so it must be pressed again.
func (p *pad) changeHands(s scene, seat sim.Seat) {
	p.down, p.latch = p.down[:0], sim.Idle
	p.resend(s, seat)
}
