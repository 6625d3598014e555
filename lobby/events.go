package lobby

import (
	"errors"
	"net/netip"

	"github.com/schloorp/schloorp/sim"
)

// maxEvents bounds those that wait to be taken. The oldest go.
const maxEvents = 64

// Event is something that has happened in a room, for a screen to put into words.
type Event struct {
	Kind EventKind
	// Name is who it is about.
	Name string
	Text string
	Err  error
	At   sim.Point
}

// EventKind says what an Event is.
type EventKind uint8

// The kinds of event.
const (
	// Said is a line of chat, in Text.
	Said EventKind = iota
	// Joined is a player who has sat down, and Departed one who said goodbye.
	Joined
	Departed
	// Watching is a spectator who has come.
	Watching
	// WentOnWithout is a partner whom we have stopped waiting for.
	WentOnWithout
	// BackInTouch is the player through whom a spectator has found the game again.
	BackInTouch
	// Expelled is a partner who was turned out for sending Err.
	Expelled
	// Refused is a partner who won't have us back. Err is their *Refusal.
	Refused
	// Outdated is a caller whose program is of another version. Name is their address.
	Outdated
	// PausedIdle is a pause for nobody's having done anything in lockstep.IdleLimit.
	PausedIdle
	// Queued is a spectator who now waits for a seat. YourTurn is the player who has
	// given us one, and PassedOver the player who has said no.
	Queued
	YourTurn
	PassedOver
	// HandedOver is a partner who has given their seat to the spectator named in Text.
	HandedOver
	// StoodUp is our having handed ours over. The partner who stays is named.
	StoodUp
	// Pointed is a spectator's mark, At a square of the board.
	Pointed
)

func (l *local) report(e Event) {
	if l.events = append(l.events, e); len(l.events) > maxEvents {
		l.events = l.events[1:]
	}
}

// NoAnswerError is a first call that nobody took.
type NoAnswerError struct{ Address netip.AddrPort }

func (e *NoAnswerError) Error() string { return "no game answers at " + e.Address.String() }

// LostTouchError is a game that we were following, and could not find again.
type LostTouchError struct{ Name string }

func (e *LostTouchError) Error() string { return "lost touch with " + e.Name + "'s game" }

// ErrIdle ends a game that nobody is playing, and nobody can come to.
var ErrIdle = errors.New("nobody has made a move for ten minutes of play")
