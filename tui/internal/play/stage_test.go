package play

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/frame"
)

func TestOnlyThoseWithNoSeatAreOnlookers(t *testing.T) {
	for as, want := range map[part]bool{
		asSpectator: true, asReplay: true, asHost: false, asGuest: false,
		{frame.Local, ann, sim.Seating{sim.Computer, sim.Computer}}: true,
		{frame.Local, ann, sim.Seating{sim.Person, sim.Computer}}:   false,
		{frame.Seated, bob, sim.Seating{sim.Peer, sim.Computer}}:    false,
		{frame.Seated, bob, sim.Seating{sim.Peer, sim.Peer}}:        false,
	} {
		if got := newRig(t, as).play.stage.Onlooker; got != want {
			t.Errorf("%+v is an onlooker: %v", as, got)
		}
	}
}
