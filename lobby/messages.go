package lobby

import (
	"crypto/ed25519"
	"net/netip"

	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
)

// Protocol is the version of the messages and datagrams. Two machines play
// together only if theirs are equal.
const Protocol = 2

const (
	maxVersionBytes = 64
	maxChatBytes    = 240
	// maxBlobBytes bounds the small opaque fields: an outline, a datagram.
	maxBlobBytes = 1024
)

// message is a byte for its kind, then its fields. Each lists its fields once,
// to a codec that either writes or reads them.
type message interface {
	kind() byte
	fields(c *codec)
}

// hello opens every call. Its layout never changes, so that any two versions can
// tell each other that they differ.
type hello struct {
	protocol uint16
	version  string
}

func (*hello) kind() byte { return 'H' }
func (m *hello) fields(c *codec) {
	c.uint16(&m.protocol)
	c.text(&m.version, maxVersionBytes)
}

// proof shows that the sender holds a key, on this connection and no other.
type proof struct {
	key       [ed25519.PublicKeySize]byte
	signature [ed25519.SignatureSize]byte
}

func (p *proof) fields(c *codec) {
	c.fixed(p.key[:])
	c.fixed(p.signature[:])
}

// about answers hello, with enough for the caller to choose its key.
type about struct {
	version, name, game string
	rules               uint16
	id                  secret
	proof               proof
}

func (*about) kind() byte { return 'A' }
func (m *about) fields(c *codec) {
	c.text(&m.version, maxVersionBytes)
	c.name(&m.name)
	c.text(&m.game, maxVersionBytes)
	c.uint16(&m.rules)
	c.fixed(m.id[:])
	m.proof.fields(c)
}

// request asks for a seat, or to watch.
type request struct {
	name       string
	watch, bot bool
	proof      proof
	pass       secret
	// liveEpoch is the epoch that the caller is still playing, or 0.
	liveEpoch uint64
	// outline is of the log that the caller has.
	outline []byte
}

func (*request) kind() byte { return 'Q' }
func (m *request) fields(c *codec) {
	c.name(&m.name)
	c.flag(&m.watch)
	c.flag(&m.bot)
	m.proof.fields(c)
	c.fixed(m.pass[:])
	c.uint64(&m.liveEpoch)
	c.blob(&m.outline, maxBlobBytes)
}

// wait says that a person has been asked.
type wait struct{}

func (*wait) kind() byte    { return 'W' }
func (*wait) fields(*codec) {}

// welcome admits a caller, or moves everybody on to another game. A feed follows.
type welcome struct {
	secondSeat, open, private bool
	pass                      secret
	// length is how far the log reaches now.
	length sim.Tick
	setup  []byte
}

func seatOf(second bool) sim.Seat {
	if second {
		return 1
	}
	return 0
}

func (*welcome) kind() byte { return 'Y' }
func (m *welcome) fields(c *codec) {
	c.flag(&m.secondSeat)
	c.flag(&m.open)
	c.flag(&m.private)
	c.fixed(m.pass[:])
	c.tick(&m.length)
	c.rest(&m.setup)
}

// rejoined says that the caller's epoch is still live, and goes on as it was.
type rejoined struct{}

func (*rejoined) kind() byte    { return 'J' }
func (*rejoined) fields(*codec) {}

// feed is more of the log. With no records, it is a heartbeat.
type feed struct{ records []byte }

func (*feed) kind() byte        { return 'F' }
func (m *feed) fields(c *codec) { c.rest(&m.records) }

// ready says that a newcomer has caught up.
type ready struct{}

func (*ready) kind() byte    { return 'R' }
func (*ready) fields(*codec) {}

// seated says that the feed is complete, and its last epoch has the newcomer in it.
type seated struct{}

func (*seated) kind() byte    { return 'S' }
func (*seated) fields(*codec) {}

// roster says who is about. The partner is told only of the sender's own
// spectators, and a spectator of all.
type roster struct {
	outlook
	watchers []string
}

type outlook struct {
	waitingRoom bool
	// waitingFor is the partner's name while the game stands still for them, and
	// left is true if they said goodbye.
	waitingFor string
	left       bool
	// fallback is where the sender's partner listens, if it has one.
	fallback netip.AddrPort
}

func (*roster) kind() byte { return 'O' }
func (m *roster) fields(c *codec) {
	c.flag(&m.waitingRoom)
	c.text(&m.waitingFor, lockstep.MaxNameBytes)
	c.flag(&m.left)
	c.address(&m.fallback)
	c.names(&m.watchers, sim.Seats*maxWatchers)
}

// chat is a line from a player or a spectator.
type chat struct{ from, text string }

func (*chat) kind() byte { return 'T' }
func (m *chat) fields(c *codec) {
	c.name(&m.from)
	c.text(&m.text, maxChatBytes)
}

// ending is why a player stops.
type ending uint8

const (
	// quit leaves the game to whoever else is in it.
	quit ending = iota
	// finished has reached an outcome, or the tick to stop at.
	finished
	// desynced found that the checksums differ.
	desynced
)

// goodbye is a player's last tick and its checksum, with the inputs that the
// partner needs to reach it.
type goodbye struct {
	why      ending
	tick     sim.Tick
	checksum uint64
	datagram []byte
}

func (*goodbye) kind() byte { return 'B' }
func (m *goodbye) fields(c *codec) {
	c.choice((*uint8)(&m.why), uint8(desynced))
	c.tick(&m.tick)
	c.uint64(&m.checksum)
	c.blob(&m.datagram, maxBlobBytes)
}

// confirm answers goodbye, with the checksum at its tick or, from one who had
// stopped sooner, at their own last. A spectator's is empty.
type confirm struct {
	tick     sim.Tick
	checksum uint64
}

func (*confirm) kind() byte { return 'C' }
func (m *confirm) fields(c *codec) {
	c.tick(&m.tick)
	c.uint64(&m.checksum)
}
