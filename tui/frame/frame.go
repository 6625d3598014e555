// Package frame is what passes between a match and the screen that shows it: frames
// one way, and orders the other.
package frame

import (
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/book"
	"github.com/schloorp/schloorp/sim/party"
)

// Role is this machine's part in a Match.
type Role uint8

// The roles.
const (
	// Local is a game with no socket open.
	Local Role = iota
	// Seated plays in a game on the LAN.
	Seated
	// Spectator follows a game on the LAN.
	Spectator
	// Replay follows a recording.
	Replay
)

// Player is who is in a seat.
type Player struct {
	// Name is kept after a player has gone, so that the screen can say who.
	Name     string
	Occupied bool
	// Badge is the colour and mark that they are known by.
	Badge uint8
}

// Ping is a square that a spectator has pointed at.
type Ping struct {
	From string
	At   sim.Point
}

// Line is a line of chat or, with no From, news such as "Ann is watching."
type Line struct {
	From, Text string
	// About, unless empty, names what the news is of. It outdates earlier news of the same.
	About string
}

// Link describes the connections that the game depends on.
type Link struct {
	Partner party.Presence
	// Awaited are those who are Quiet, or have Left.
	Awaited []party.Person
	// Silence is how long they have been Quiet, in whole seconds.
	Silence          time.Duration
	RoundTrip, Delay time.Duration
	LossPercent      int
	// Slow names the player, perhaps this one, whose machine is holding the game
	// down to Pace percent of its speed. It is empty while nobody's is.
	Slow string
	Pace int
}

// Frame is all that there is to draw. It shares nothing mutable with the Match.
type Frame struct {
	Phase party.Phase
	Role  Role
	// Hosting means that this machine keeps the room, with a seat or without.
	Hosting bool
	Err     error

	// Setup and Game are nil until the game is known. Setup is the same
	// pointer for as long as it is the same game.
	Setup *sim.Setup
	Game  sim.Game
	// Day is the date of a daily game.
	Day string
	// Tick is the tick of Game, and Length the last tick there is.
	Tick, Length sim.Tick
	// Events are those since the last frame taken, oldest first.
	Events []sim.Event
	// Jumped means that Game does not follow on from the last frame taken, by
	// a seek or a catch-up, so effects in progress should be dropped.
	Jumped bool
	Ahead  Ahead

	Paused   bool
	PausedBy sim.Seat
	// Resumed means that a pause has ended since the last frame taken, however
	// brief it was, and so the rules take all keys to have been let go.
	Resumed bool
	Players [sim.MaxSeats]Player
	// Seating is who steers each seat.
	Seating sim.Seating

	// Speed is as SetSpeed takes it. Live is a spectator following the players.
	Speed int
	Live  bool
	// Move of Moves have been made, in a replay of a game that goes by turns.
	// Skipping means that the time between them is being left out.
	Move, Moves int
	Skipping    bool

	// HostName and Address are those of the game: the address is the one
	// dialled or, for a host, the best one to give to a friend.
	HostName, Address string
	// Addresses are all that a host has now, as HOST:PORT, starting with Address.
	Addresses []string
	Link      Link
	// Room is who is there. It is empty until we are let in.
	Room     party.Roster
	Requests []party.Request
	SSH      SSH
	// Cursors are where the players are in any lists that they are picking from.
	Cursors [sim.MaxSeats]uint8
	// Pings are the spectators' since the last frame taken.
	Pings []Ping
	// Lines are the chat and news since the last frame taken.
	Lines []Line
	// Bests are the medals kept for the game's levels, by number.
	Bests map[int]sim.Feat
	// Book is what a finished run of the Deeps has added to the books of the people here.
	Book [sim.MaxSeats]*book.News
	// CanShare means that ShareDailies would reach somebody.
	CanShare bool
	// Recording is the file that the game is being saved to, if any.
	Recording string
	// Trouble is a warning that stands for as long as it is true: that the game
	// is not being saved.
	Trouble string
	// Received of Expected bytes have come, while the game is on its way to us.
	Received, Expected int
}

// SSH is how somebody with nothing installed comes in.
type SSH struct {
	// Possible means that this machine could let them. Fingerprint is empty until it does.
	Possible             bool
	Command, Fingerprint string
	// Visitors is how many are in the game that way, and so go when we do.
	Visitors int
	// Visiting means that our own user has come that way, to somebody else's machine.
	Visiting bool
}

// Ahead is a guess at the game a few ticks on. It is on the same level as
// the game, with the same outcome, and nobody has died on the way.
type Ahead struct {
	// Game is nil if there is no guess.
	Game sim.Game
	// Ticks is how far it is ahead, and Events are those of these ticks. Any of them
	// that do happen will be in a later frame's events.
	Ticks  sim.Tick
	Events []sim.Event
}

// Stalled reports whether the game is standing still for somebody who has gone.
func (f *Frame) Stalled() bool {
	return f.Link.Partner != party.Nobody && f.Link.Partner != party.Present
}

// Finished reports whether the game is over, with nothing left to resume.
func (f *Frame) Finished() bool { return f.Game != nil && f.Game.Status().Finished }

// IsChat reports whether somebody said the line.
func (l Line) IsChat() bool { return l.From != "" }
