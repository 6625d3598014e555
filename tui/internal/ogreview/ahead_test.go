package ogreview

import (
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

func TestAGuessIsDrawnAndNotAnnounced(t *testing.T) {
	r := play(t, 1,
		"#########",
		"#X.&.@aA#",
		"#########",
	)
	before, _ := find(r.screen(), 0)
	r.Foresee(ogre.Step(sim.Right))
	if after, _ := find(r.screen(), 0); after.x <= before.x || r.Ahead.Game.(*ogre.Game).Keys() != 1 {
		t.Errorf("the step onto the key is not shown:\n%s", r.screen())
	}
	r.hides("found a key")
	r.Foresee()
	r.Press(0, ogre.Step(sim.Right), 1)
	r.Step(1)
	r.shows("found a key")
}
