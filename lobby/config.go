package lobby

import (
	"crypto/ed25519"
	"net/netip"
	"time"

	"github.com/schloorp/schloorp/sim"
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
	// Find returns a key for that game that no running process is using, or nil.
	Find(gameID string) ed25519.PrivateKey
	// Keep stores the key that this process is using.
	Keep(gameID string, key ed25519.PrivateKey)
}

// Config is who we are and how we behave.
type Config struct {
	Name string
	// Bot says that the computer plays the seat that we are given.
	Bot bool
	// Version is the program's, to be named when versions differ.
	Version string
	// Open seats the first who asks. Private makes spectators ask too. A guest
	// takes both from the host.
	Open, Private bool
	// Unattended means that nobody is at the keyboard: requests that need an
	// answer are refused, a lost partner is given up on, and an outcome ends play.
	Unattended bool
	// StopAt, unless zero, ends play at that tick.
	StopAt sim.Tick
	// Rules looks a game up by name.
	Rules func(name string) (sim.Rules, bool)
	Keys  Keyring
	// Dial starts a call to whichever of the addresses answers first. It ends in
	// Room.Dialed or Room.DialFailed.
	Dial func([]netip.AddrPort)
}

func (c *Config) player() sim.Occupant {
	if c.Bot {
		return sim.Computer
	}
	return sim.Person
}

// local is what the parts of a room share.
type local struct {
	cfg Config
	clock
	peers  peers
	events []Event
}
