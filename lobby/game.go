package lobby

import (
	"bytes"
	"fmt"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// Game is the game in a room.
type Game struct {
	Setup   *sim.Setup
	Rules   sim.Rules
	Session *lockstep.Session
	// Packed is the setup as it is sent and stored.
	Packed []byte
	// Seating is who steers the seats that are played on this machine.
	Seating sim.Seating
}

// Unpack makes a game from a packed setup. The host starts its own game this way
// too, so that it runs exactly what its guests and its recording get.
func Unpack(packed []byte, find func(string) (sim.Rules, bool)) (*Game, error) {
	setup, err := lockstep.DecodeSetup(packed)
	if err != nil {
		return nil, err
	}
	rules, ok := find(setup.Game)
	if !ok || setup.Version > rules.Version {
		return nil, fmt.Errorf("it needs a newer Schloorp, with version %d of the rules of %q", setup.Version, setup.Game)
	}
	g, err := rules.New(setup)
	if err != nil {
		return nil, err
	}
	return &Game{Setup: &setup, Rules: rules, Session: lockstep.NewSession(g), Packed: bytes.Clone(packed)}, nil
}

// seated returns the same game, with another part in it for this machine.
func (g Game) seated(s sim.Seating) *Game {
	g.Seating = s
	return &g
}
