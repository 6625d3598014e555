package ogreview

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/view"
)

var _ view.Steering = (*lair)(nil)

// hiccup is the longest break after which a latched walk goes on by itself. After
// a real pause, its player is no longer expecting it.
const hiccup = sim.TicksPerSecond

// LetGo implements view.Steering.
func (v *lair) LetGo(c *view.Context) {
	for seat := range sim.AllSeats.Each {
		if !c.Held {
			v.pads[seat].halt(sceneOf(c), seat)
		}
	}
}

// Resend implements view.Steering.
func (v *lair) Resend(c *view.Context) {
	s := sceneOf(c)
	for seat := range sim.AllSeats.Each {
		p := &v.pads[seat]
		p.resend(s, seat)
		switch {
		case c.Held && len(p.down) == 0: // A release may have been lost.
			s.Press(seat, ogre.Stop, mustArrive)
		case !c.Held && p.latch != sim.Idle:
			s.Press(seat, p.latch, mustArrive)
		}
	}
}

// trackLatches forgets the walks that the rules have ended, and after a long break all.
func (v *lair) trackLatches(s scene, events []sim.Event) {
	for _, e := range events {
		switch e.Kind {
		case ogre.Halted, ogre.Pushed, ogre.Transported, ogre.Descended, ogre.Died, ogre.Switched:
			v.pads[s.game.Steers(e.Seat)].latch = sim.Idle
		}
	}
	if s.Paused {
		return
	}
	if s.Tick-v.ran > hiccup {
		for seat := range v.pads {
			v.pads[seat].latch = sim.Idle
		}
	}
	v.ran = s.Tick
}
