package lobby

import (
	"crypto/ed25519"
	"io"
	"net/netip"
	"time"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

// Wire is one encrypted connection. No method blocks.
type Wire interface {
	// Send queues a message, to arrive whole and in order.
	Send(message []byte)
	// Queued returns how many bytes of messages have yet to leave.
	Queued() int
	// Receiving returns how much has come of a message that is on its way.
	Receiving() (got, size int)
	// SendDatagram sends bytes that may be lost.
	SendDatagram([]byte)
	// Close hangs up, and passes the reason to the other end.
	Close(reason string)
	// Trust lifts the small limit on the size of a stranger's messages.
	Trust()
	// Binding is a secret that only the two ends of this connection have.
	Binding() []byte
	RemoteAddr() netip.AddrPort
	RoundTrip() time.Duration
}

// Keyring keeps the keys that hold seats, so that they outlast a crash.
type Keyring interface {
	// Find returns a key for that room that no running process is using, or nil.
	Find(roomID string) ed25519.PrivateKey
	// Keep stores the key that this process is using.
	Keep(roomID string, key ed25519.PrivateKey)
}

// Config is who we are and how we behave.
type Config struct {
	Name string
	// Hands are who would play for us, in as many seats as we are given.
	Hands Hands
	// Version is the program's, to be named when versions differ.
	Version string
	// Policy and WaitFor are for a room that we Hold.
	Policy  party.Policy
	WaitFor int
	// Unattended means that nobody is at the keyboard: requests that need an answer
	// are refused, a lost player is given up on, and an outcome ends play.
	Unattended bool
	// StopAt, unless zero, ends play at that tick.
	StopAt sim.Tick
	// Visitor is where our user really is, if they have come to this machine by ssh.
	Visitor netip.Addr
	// Rules looks a game up by name.
	Rules func(name string) (sim.Rules, bool)
	Keys  Keyring
	// Random, unless nil, stands in for the system's randomness.
	Random io.Reader
	// Addresses returns this machine's own, best first. It may be nil.
	Addresses func() []netip.Addr
	// Dial starts a call to whichever of the addresses answers first, which ends in
	// Room.Dialed or, after dialTime, in nothing.
	Dial func([]netip.AddrPort)
}

// Hands are the players at one machine: so many people, or so many bots. The zero Hands
// are one person.
type Hands struct {
	Extra uint8
	Bots  bool
}
