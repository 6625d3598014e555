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
)

func stanceOf(action string) stance {
	switch action {
	case actAim:
		return aiming
	case actStep:
		return stepping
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
		s.Press(seat, ogre.Latch(d), maxWaiting)
	}
}

// letGo falls back on the direction that was held before d, if there is one.
func (p *pad) letGo(s scene, seat sim.Seat, d sim.Direction) {
	newest := len(p.down) > 0 && p.down[len(p.down)-1] == d
	p.down = p.without(d)
	if !newest || p.stance == stepping {
		return
	}
	s.Press(seat, ogre.Stop, mustArrive)
	p.resume(s, seat)
}

// obey tells the rules what the keys that are down ask for.
func (p *pad) obey(s scene, seat sim.Seat) {
	if len(p.down) > 0 {
		order := [...]func(sim.Direction) sim.Input{walking: ogre.Hold, aiming: ogre.Face, stepping: ogre.Step}
		s.Press(seat, order[p.stance](p.down[len(p.down)-1]), maxWaiting)
	}
	p.squeeze(s, seat)
}

// resume is obey without a fresh press, which alone may climb out of a trap door.
func (p *pad) resume(s scene, seat sim.Seat) {
	if s.alive(s.game.Steers(seat)) && p.stance != stepping {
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

// stop also ends a stance that was left on, so that it is the way out of any.
func (p *pad) stop(s scene, seat sim.Seat) {
	if !s.Held {
		p.stance = walking
	}
	s.Press(seat, ogre.Stop, mustArrive)
}

func (p *pad) holdStance(s scene, seat sim.Seat, st stance, kind keys.Kind) {
	if kind == keys.Press && p.stance != st || kind == keys.Release && p.stance == st {
		p.toggleStance(s, seat, st)
	}
}

func (p *pad) toggleStance(s scene, seat sim.Seat, st stance) {
	if p.stance == st {
		p.stance = walking
	} else {
		p.stance = st
		s.Press(seat, ogre.Stop, mustArrive)
	}
	p.resume(s, seat)
}

// resend says again which keys are down, after the rules have let go of them.
func (p *pad) resend(s scene, seat sim.Seat) {
	p.trigger = false
	p.resume(s, seat)
}

// begin starts a level.
func (p *pad) begin(s scene, seat sim.Seat) {
	if !s.Held {
		p.stance = walking
	}
	p.resend(s, seat)
}

// changeHands follows a swap. A direction that was held for one character would
// walk the other into the unknown, so it must be pressed again.
func (p *pad) changeHands(s scene, seat sim.Seat) {
	p.down = p.down[:0]
	p.resend(s, seat)
}
