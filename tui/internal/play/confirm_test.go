package play

import (
	"fmt"
	"testing"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/floors"
	"github.com/schloorp/schloorp/tui/frame"
)

func TestGivingUpARunAsksFirstAloneAndOnTheLAN(t *testing.T) {
	rules := ogre.DeepsRules()
	setup := &sim.Setup{Game: rules.Name, Version: rules.Version, Seats: 2, Seed: 1, Levels: floors.Run(1)}
	for role, warning := range map[part]string{asSolo: "quit instead: it is saved", asGuest: "for all of you"} {
		game, err := rules.New(*setup)
		if err != nil {
			t.Fatal(err)
		}
		pick := sim.Only(ogre.Choose(0))
		if role != asSolo {
			pick[1] = ogre.Choose(1)
		}
		for game.(*ogre.Game).Phase() != ogre.Exploring {
			game.Step(pick)
		}
		r := newRig(t, role)
		r.play = New(r, r, realGames(), nil)
		r.frame(func(f *frame.Frame) { f.Setup, f.Game = setup, game })
		giveUp := fmt.Sprintf("input %d for %d", ogre.GiveUp, role.seating.Local().First())
		r.types("p u u")
		r.shows("Give up this run?", warning)
		if r.types("return u esc"); r.lastOf(giveUp) != "" {
			t.Error("it was given up without a yes")
		}
		if r.types("u y"); r.lastOf(giveUp) == "" {
			t.Error("it was not given up")
		}
	}
}
