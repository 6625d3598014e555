package lobby

import (
	"bytes"
	"cmp"
	"fmt"

	"github.com/cespare/xxhash/v2"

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
	most := rules.MostSeats(setup.Version)
	if setup.Seats = cmp.Or(setup.Seats, most); setup.Seats > most {
		return nil, fmt.Errorf("it is for %d players, and those rules have %d seats", setup.Seats, most)
	}
	g, err := rules.New(setup)
	if err != nil {
		return nil, err
	}
	return &Game{Setup: &setup, Rules: rules, Session: lockstep.NewSession(g), Packed: bytes.Clone(packed)}, nil
}

func (g *Game) sum() uint64 { return xxhash.Sum64(g.Packed) }
