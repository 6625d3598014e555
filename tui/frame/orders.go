package frame

import (
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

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
	// GoOn starts without waiting for more players, or goes on without any who have gone.
	GoOn Command = "go on"
	// Again starts the same game afresh, with the same people.
	Again Command = "again"
	// AddStandIn has the computer play a free seat.
	AddStandIn Command = "stand in"
	// OpenToLAN lets others watch a local game, or ask to join it.
	OpenToLAN Command = "open"
	// ShareDailies sends the week's daily runs to those who have been let in.
	ShareDailies Command = "share dailies"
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
	// Say sends a line of chat.
	Say string
	// Point shows everybody a square.
	Point sim.Point
	// ShowCursor tells everybody which item of a list one of our seats is on.
	ShowCursor struct {
		Seat sim.Seat
		At   uint8
	}
	// Seek takes a spectator or a replay to a tick. A spectator who reaches
	// Frame.Length is live again.
	Seek sim.Tick
	// SeekMove takes a replay that has Frame.Moves to just after so many.
	SeekMove int
	// SetSpeed is in percent of real time. Zero holds the picture still.
	SetSpeed int
	// SetQueued puts a spectator in the queue for a seat.
	SetQueued bool
	// Accept answers the offer of one.
	Accept bool
	// HandOver offers our seat to a spectator.
	HandOver party.ID

	// SetPolicy is the host's, as are the rest.
	SetPolicy party.Policy
	// SetSSH lets people in by ssh.
	SetSSH bool
	// Unseat makes a spectator of a player.
	Unseat sim.Seat
	// Remove turns somebody out.
	Remove party.ID
)

func (Command) order()    {}
func (Press) order()      {}
func (Answer) order()     {}
func (Say) order()        {}
func (Point) order()      {}
func (ShowCursor) order() {}
func (Seek) order()       {}
func (SeekMove) order()   {}
func (SetSpeed) order()   {}
func (SetQueued) order()  {}
func (Accept) order()     {}
func (HandOver) order()   {}
func (SetPolicy) order()  {}
func (SetSSH) order()     {}
func (Unseat) order()     {}
func (Remove) order()     {}
