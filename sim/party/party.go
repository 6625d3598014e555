// Package party has the words in which the lobby tells a screen who is in a game.
// None of it reaches the rules.
package party

// Phase is how far a machine has got with a game.
type Phase uint8

// The phases.
const (
	Connecting Phase = iota
	// Asking is waiting for a person to let us in.
	Asking
	// WaitingRoom has a game that hasn't started.
	WaitingRoom
	// CatchingUp is running the log so far.
	CatchingUp
	// Running is the game itself, paused or not.
	Running
	Ended
)

// Presence is how things stand with whoever the game depends on. While they are
// Quiet or Left, it stands still.
type Presence uint8

// The kinds of presence.
const (
	// Nobody means that the game depends on no other machine.
	Nobody Presence = iota
	Present
	// Quiet has not been heard lately. Play goes on by itself if they come back.
	Quiet
	// Left said goodbye, and left one player or none behind.
	Left
)
