package ogreview

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/tui/internal/view"
)

var _ view.Steering = (*lair)(nil)

// LetGo implements view.Steering.
func (v *lair) LetGo(c *view.Context) {
	for seat := range sim.Seat(sim.Seats) {
		if !c.Held {
			c.Press(seat, ogre.Stop, mustArrive)
		}
	}
}

// Resend implements view.Steering.
func (v *lair) Resend(c *view.Context) {
	for seat := range sim.Seat(sim.Seats) {
		v.pads[seat].resend(sceneOf(c), seat)
	}
}
