package frame

import "github.com/schloorp/schloorp/sim"

// Match is a game in progress, as the screen knows it: played here or over the
// LAN, watched, or replayed. No method blocks.
type Match interface {
	// Changed receives when there is a new Frame to take.
	Changed() <-chan struct{}
	// Frame returns the latest frame, with every event since the last call.
	Frame() Frame
	// Do carries out orders in turn, and passes over any that mean nothing to it.
	Do(Order)
}

// Order is something that the user has asked of a match: a Command, or one of the
// types below it.
type Order interface{ order() }

// Command is an order with nothing more to it.
type Command string

// The commands.
const (
	// Pause and Resume act for all the players.
	Pause  Command = "pause"
	Resume Command = "resume"
	// PlayAlone starts without a partner, or goes on without one who has gone.
	PlayAlone Command = "alone"
	// OpenToLAN lets others watch a local game, or ask to join it.
	OpenToLAN Command = "open"
	// WatchInstead makes a spectator of a player whose seat has been taken.
	WatchInstead Command = "watch"
	// NextMove, PreviousMove and SkipThinking are for a replay that has Frame.Moves.
	// The last turns the skipping on or off.
	NextMove     Command = "next move"
	PreviousMove Command = "previous move"
	SkipThinking Command = "skip thinking"
	// Quit leaves the game, which is saved already. Frames go on until it has ended.
	Quit Command = "quit"
)

type (
	// Press queues an input for a local seat. One a tick is taken from the queue,
	// and the press is dropped if MaxWaiting are waiting already.
	Press struct {
		Seat       sim.Seat
		Input      sim.Input
		MaxWaiting int
	}
	// Answer lets in or turns away the one who made a Request.
	Answer struct {
		Request int
		Yes     bool
	}
	// Say sends a line of chat, and Point shows everybody a square.
	Say   string
	Point sim.Point
	// Switch starts another game with the same people. Levels, unless nil, is the
	// path of those to play, or "" for the game's own.
	Switch struct {
		Game   string
		Levels *string
	}
	// Seek takes a spectator or a replay to a tick. A spectator who reaches
	// Frame.Length is live again.
	Seek sim.Tick
	// SetSpeed is in percent of real time. Zero holds the picture still.
	SetSpeed int
	// SetQueued puts a spectator in the queue for a seat. SetRotate has seats go to
	// the queue at each level, and SetSSH lets people in by ssh.
	SetQueued bool
	SetRotate bool
	SetSSH    bool
	// HandOver gives our seat to the spectator of that name, and Remove turns them out.
	HandOver string
	Remove   string
)

func (Command) order()   {}
func (Press) order()     {}
func (Answer) order()    {}
func (Say) order()       {}
func (Point) order()     {}
func (Switch) order()    {}
func (Seek) order()      {}
func (SetSpeed) order()  {}
func (SetQueued) order() {}
func (SetRotate) order() {}
func (SetSSH) order()    {}
func (HandOver) order()  {}
func (Remove) order()    {}
