package menu

import (
	"context"
	"io"

	"github.com/schloorp/schloorp/sim"
)

// Choice is something that the menu stops for, and that its caller carries out.
type Choice interface{ choice() }

type (
	// Play starts a new game. With a sim.Peer in its Seating, it is hosted.
	Play struct {
		Game    string
		Seating sim.Seating
		Access  Access
		// Levels is a file or folder, or "" for the built-in ones.
		Levels string
		Start  int
		// Options holds the value of each of the game's Options, by name.
		Options map[string]string
	}
	// Again starts the game that is being hosted afresh.
	Again struct{}
	// Resume goes on with a saved game.
	Resume struct {
		File string
		Host bool
	}
	// Replay shows a recording.
	Replay struct {
		File string
		From sim.Tick
	}
	// Export writes a recording as an asciicast.
	Export struct{ File, Cast string }
	// Name names a recorded game, or takes its name away.
	Name struct{ ID, Name string }
	// Star keeps a recorded game, or stops keeping it.
	Star struct {
		ID   string
		Kept bool
	}
	// Delete removes recorded games for good. The player has been asked.
	Delete struct {
		IDs []string
		// Clearing means that they were told that no named or scored game is among them.
		Clearing bool
	}
	// Join plays in a game on the LAN, or watches it.
	Join struct {
		Game  LANGame
		Watch bool
	}
	// Edit opens the editor.
	Edit struct{ File string }
	// Diagnose asks for a report on the network.
	Diagnose struct{ Report io.Writer }
	// DefineKeys shows a game's keys, or the "common" or "watch" ones, to be changed.
	DefineKeys struct{ Game string }
	// Lookup is a job of the menu's own that may be slow: a Wait should run it.
	Lookup struct {
		Label string
		Job   func(context.Context) error
	}
)

func (Play) choice()       {}
func (Again) choice()      {}
func (Resume) choice()     {}
func (Replay) choice()     {}
func (Export) choice()     {}
func (Name) choice()       {}
func (Star) choice()       {}
func (Delete) choice()     {}
func (Join) choice()       {}
func (Edit) choice()       {}
func (Diagnose) choice()   {}
func (DefineKeys) choice() {}
func (Lookup) choice()     {}

// Access is who may come into a hosted game without asking.
type Access uint8

// The kinds of access.
const (
	// Watchers come freely, and a player asks.
	Watchers Access = iota
	Anybody
	Nobody
)
