package tui

import (
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/view"
)

// Match is a game in progress, as the screen knows it: played here or over the
// LAN, watched, or replayed. No method blocks.
type Match interface {
	// Changed receives when there is a new Frame to take.
	Changed() <-chan struct{}
	// Frame returns the latest frame, with every event since the last call.
	Frame() Frame

	// Press queues an input for a local seat. One a tick is taken from the
	// queue, and the press is dropped if maxWaiting are waiting already.
	Press(seat sim.Seat, in sim.Input, maxWaiting int)
	// Pause and Resume act for both players, and in the order called.
	Pause()
	Resume()
	// PlayAlone starts without a partner, or goes on without one who has gone.
	PlayAlone()
	// Answer lets in or turns away the one who made a Request.
	Answer(request int, yes bool)
	// OpenToLAN lets others watch a local game, or ask to join it.
	OpenToLAN()
	// Say sends a line of chat.
	Say(text string)
	// Switch starts another game, by name, with the same people.
	Switch(game string)

	// Seek takes a spectator or a replay to a tick. A spectator who reaches
	// Frame.Length is live again.
	Seek(to sim.Tick)
	// SetSpeed sets how fast a spectator or a replay plays, in percent of real
	// time. Zero holds the picture still.
	SetSpeed(percent int)

	// Quit leaves the game, which is saved already. Frames go on until Ended.
	Quit()
}

// Commander is a Match that takes orders besides those that have methods.
type Commander interface {
	Match
	Do(Order)
}

// Order is something that the user has asked of a match.
type Order struct {
	Kind OrderKind
	// Game and Path are for PlayPack.
	Game, Path string
	// On is for the orders that start with Set, Name for those about a spectator, and
	// At for PingAt.
	On   bool
	Name string
	At   sim.Point
}

// OrderKind says what an Order asks.
type OrderKind uint8

// The orders.
const (
	// WatchInstead makes a spectator of a player whose seat has been taken.
	WatchInstead OrderKind = iota
	// SetQueued puts a spectator in the queue for a seat. SetRotate has seats go to
	// the queue at each level, and SetSSH lets people in by ssh.
	SetQueued
	SetRotate
	SetSSH
	// HandOver gives our seat to one of Turns.Hopefuls.
	HandOver
	RemoveSpectator
	// PingAt shows everybody a square, for a spectator.
	PingAt
	// PlayPack is Switch, with the levels at Path, or with "" the game's own.
	PlayPack
	// NextMove, PreviousMove and SkipThinking are for a replay that has Frame.Moves.
	// The last turns the skipping on or off.
	NextMove
	PreviousMove
	SkipThinking
)

// Phase is how far a Match has got.
type Phase uint8

// The phases.
const (
	// Connecting is dialling Frame.Address.
	Connecting Phase = iota
	// Asking is waiting for Frame.HostName to say yes.
	Asking
	// WaitingRoom is a hosted game that has not started, as its host or an
	// early spectator sees it.
	WaitingRoom
	// CatchingUp is running the log so far: Frame.Tick out of Frame.Length.
	CatchingUp
	// Running is the game itself, paused or not.
	Running
	// Ended is the last frame. Frame.Err says why, unless all went well.
	Ended
)

// Role is this machine's part in a Match.
type Role uint8

// The roles.
const (
	// Local is a game with no socket open.
	Local Role = iota
	// Host is the player who answers requests and may Switch.
	Host
	// Guest is the other player.
	Guest
	// Spectator follows a game on the LAN.
	Spectator
	// Replay follows a recording.
	Replay
)

// Partner is how things stand with the player at the other machine.
type Partner uint8

// The states of a partner. While one is Quiet, Left or Replaced the game stands still,
// until somebody takes the seat or PlayAlone is called.
const (
	// NoPartner means that the game is not waiting for anybody.
	NoPartner Partner = iota
	// Connected is a partner whose inputs are arriving.
	Connected
	// Quiet is a partner, or for a spectator the host, not heard from lately.
	// Play goes on by itself if they come back.
	Quiet
	// Left is a partner who quit.
	Left
	// Replaced is a partner who went on with somebody else in our seat.
	Replaced
)

// Player is who is in a seat.
type Player struct {
	// Name is kept after a player has gone, so that the screen can say who.
	Name     string
	Occupied bool
	// Local seats are played on this machine: by its keyboard, unless Frame.Bot.
	Local bool
}

// Request is somebody asking to come in.
type Request struct {
	ID            int
	Name, Address string
	// Watch is true for a would-be spectator of a private game.
	Watch bool
	// Returning is one who has the absent partner's name, but not their key.
	Returning bool
}

// Ping is a square that a spectator has pointed at.
type Ping struct {
	From string
	At   sim.Point
}

// Line is a line of chat or, with no From, news such as "Ann is watching."
type Line struct{ From, Text string }

// Link describes the connection to the partner.
type Link struct {
	Partner Partner
	// Name is who is meant by Partner.
	Name string
	// Silence is how long they have been Quiet, in whole seconds.
	Silence          time.Duration
	RoundTrip, Delay time.Duration
	LossPercent      int
	// Slow names the player, perhaps this one, whose machine is holding the game
	// down to Pace percent of its speed. It is empty while nobody's is.
	Slow string
	Pace int
}

// Ahead is a guess at the game a few ticks on, when the inputs that are on their way
// have run. It is for drawing only, and stops short of all that can't be taken back.
type Ahead = view.Ahead

// Frame is all that there is to draw. It shares nothing mutable with the Match.
type Frame struct {
	Phase Phase
	Role  Role
	Err   error

	// Setup and Game are nil until the game is known. Setup is the same
	// pointer for as long as it is the same game.
	Setup *sim.Setup
	Game  sim.Game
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
	Players [sim.Seats]Player
	// Seating is who steers each seat. Left zero, it is taken from Players and Bot.
	Seating sim.Seating
	// Bot means that the computer plays the local seats.
	Bot bool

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
	Watchers  []string
	Requests  []Request
	Turns     Turns
	SSH       SSH
	// Pings are the spectators' since the last frame taken.
	Pings []Ping
	// Lines are the chat and news since the last frame taken.
	Lines []Line
	// Bests are the medals kept for the game's levels, by number.
	Bests map[int]sim.Feat
	// Recording is the file that the game is being saved to, if any.
	Recording string
	// Trouble is a warning that stands for as long as it is true: that the game
	// is not being saved.
	Trouble string
	// Received of Expected bytes have come, while the game is on its way to us.
	Received, Expected int
}
