package lobby

import (
	"math"
	"net/netip"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/party"
)

// Protocol is the version of the messages and datagrams. Two machines play
// together only if theirs are equal.
const Protocol = 2

const (
	maxWordBytes = 64
	maxChatBytes = 240
	// maxBlobBytes bounds the small opaque fields: an outline, a datagram.
	maxBlobBytes = 1500
)

// message is a byte for its kind, then its fields. Each lists its fields once,
// to a codec that either writes or reads them.
type message interface {
	kind() byte
	fields(c *codec)
}

// Meeting.

// hello opens every call. Its layout never changes, so that any two versions can
// tell each other that they differ.
type hello struct {
	protocol uint16
	version  string
}

func (*hello) kind() byte { return 'H' }
func (m *hello) fields(c *codec) {
	number(c, &m.protocol)
	c.text(&m.version, maxWordBytes)
}

// about says who the sender is. The called says it first, so that the caller can choose
// a key for that room. Either says it again on becoming the host.
type about struct {
	version, name, game string
	rules               uint16
	room                secret
	proof               proof
	claim
	// hostAt is where a guest's host is.
	hostAt netip.AddrPort
}

func (*about) kind() byte { return 'A' }
func (m *about) fields(c *codec) {
	c.text(&m.version, maxWordBytes)
	c.name(&m.name)
	c.text(&m.game, maxWordBytes)
	number(c, &m.rules)
	c.fixed(m.room[:])
	c.fixed(m.proof.key[:])
	c.fixed(m.proof.signature[:])
	c.flags(&m.hosting, &m.company, &m.settled)
	number(c, &m.term)
	c.address(&m.hostAt)
}

// Coming in.

// request asks the host for a place, or for the one that the sender has had.
type request struct {
	wish     party.Wish
	hands    Hands
	attended bool
	// private is from one who meant to host this game privately.
	private bool
	visitor netip.Addr
	others  []netip.Addr
	// setup is a sum of the one that the sender has, and outline is of its log.
	setup   uint64
	outline []byte
	// datagram has the inputs that the sender made over its last connection.
	datagram []byte
}

func (*request) kind() byte { return 'Q' }
func (m *request) fields(c *codec) {
	c.choice((*uint8)(&m.wish), uint8(party.ToQueue))
	m.hands.fields(c)
	c.flags(&m.attended, &m.private)
	c.ip(&m.visitor)
	list(c, &m.others, maxAddresses, c.ip)
	number(c, &m.setup)
	c.blob(&m.outline, maxBlobBytes)
	c.blob(&m.datagram, maxBlobBytes)
}

// wait says that a person has been asked.
type wait struct{}

func (*wait) kind() byte    { return 'W' }
func (*wait) fields(*codec) {}

// borrow asks a member for what their log has beyond a new host's. A feed answers it.
type borrow struct{ outline []byte }

func (*borrow) kind() byte        { return 'L' }
func (m *borrow) fields(c *codec) { c.blob(&m.outline, maxBlobBytes) }

// welcome answers a request, or moves everybody on to another game. A feed follows.
type welcome struct {
	serial uint32
	// shared is how much of the receiver's log is kept, if any is. length is the host's.
	begun          bool
	shared, length sim.Tick
	// setup is empty if the receiver has it.
	setup []byte
}

func (*welcome) kind() byte { return 'Y' }
func (m *welcome) fields(c *codec) {
	number(c, &m.serial)
	c.flags(&m.begun)
	number(c, &m.shared)
	number(c, &m.length)
	c.rest(&m.setup)
}

// feed is more of the log. With no records, it is a heartbeat.
type feed struct{ records []byte }

func (*feed) kind() byte        { return 'F' }
func (m *feed) fields(c *codec) { c.rest(&m.records) }

// ready says that the sender has caught up with a welcome.
type ready struct{ serial uint32 }

func (*ready) kind() byte        { return 'R' }
func (m *ready) fields(c *codec) { number(c, &m.serial) }

// Seats.

// sit ends the feed, and starts the exchange of inputs.
type sit struct {
	// pause gives one who takes another's seat time to find the keys.
	pause   bool
	opening []byte
}

func (*sit) kind() byte { return 'S' }
func (m *sit) fields(c *codec) {
	c.flags(&m.pause)
	c.rest(&m.opening)
}

// reseat tells a player of a change in another seat.
type reseat struct{ announcement []byte }

func (*reseat) kind() byte        { return 'E' }
func (m *reseat) fields(c *codec) { c.rest(&m.announcement) }

// standUp ends the exchange. The receiver makes a request, to be fed again.
type standUp struct{}

func (*standUp) kind() byte    { return 'V' }
func (*standUp) fields(*codec) {}

type queue struct{ yes bool }

func (*queue) kind() byte        { return 'U' }
func (m *queue) fields(c *codec) { c.flags(&m.yes) }

// accept answers the offer of a seat, which the roster makes.
type accept struct{ yes bool }

func (*accept) kind() byte        { return 'I' }
func (m *accept) fields(c *codec) { c.flags(&m.yes) }

type handOver struct{ to party.ID }

func (*handOver) kind() byte        { return 'G' }
func (m *handOver) fields(c *codec) { number(c, &m.to) }

// goOn is a player's word to wait no longer. To a fellow guest, it is about the host.
type goOn struct{}

func (*goOn) kind() byte    { return 'J' }
func (*goOn) fields(*codec) {}

type again struct{}

func (*again) kind() byte    { return 'M' }
func (*again) fields(*codec) {}

// health is what a player knows of their own machine: see member.
type health struct {
	away        bool
	pace, reach uint8
}

func (*health) kind() byte { return 'Z' }
func (m *health) fields(c *codec) {
	c.flags(&m.away)
	c.choice(&m.pace, slowPace)
	c.choice(&m.reach, sim.MaxSeats)
}

// Talk, none of which touches the game.

type chat struct{ from, text string }

func (*chat) kind() byte { return 'T' }
func (m *chat) fields(c *codec) {
	c.name(&m.from)
	c.text(&m.text, maxChatBytes)
}

type point struct {
	from string
	x, y uint16
}

func (*point) kind() byte { return 'P' }
func (m *point) fields(c *codec) {
	c.name(&m.from)
	number(c, &m.x)
	number(c, &m.y)
}

type cursor struct {
	seat sim.Seat
	at   uint8
}

func (*cursor) kind() byte { return 'K' }
func (m *cursor) fields(c *codec) {
	c.choice((*uint8)(&m.seat), sim.MaxSeats-1)
	c.choice(&m.at, math.MaxUint8)
}

// notice tells one member something that the roster doesn't: one of the last kinds of Event.
type notice struct{ what EventKind }

func (*notice) kind() byte { return 'D' }
func (m *notice) fields(c *codec) {
	c.choice((*uint8)(&m.what), uint8(PassedBy))
	c.need(m.what >= Asked)
}

// Going.

// ending is why a member stops.
type ending uint8

const (
	// quit leaves the game to whoever else is in it.
	quit ending = iota
	// finished has reached an outcome, or the tick to stop at.
	finished
	// desynced found that the checksums differ.
	desynced
)

// goodbye is the sender's last tick and its checksum, with the inputs that the
// receiver needs to reach it.
type goodbye struct {
	why      ending
	tick     sim.Tick
	checksum uint64
	datagram []byte
}

func (*goodbye) kind() byte { return 'B' }
func (m *goodbye) fields(c *codec) {
	c.choice((*uint8)(&m.why), uint8(desynced))
	number(c, &m.tick)
	number(c, &m.checksum)
	c.blob(&m.datagram, maxBlobBytes)
}

// confirm answers goodbye, with the checksum at its tick or, from one who had
// stopped sooner, at their own last. It is empty unless both had a part in the log.
type confirm struct {
	tick     sim.Tick
	checksum uint64
}

func (*confirm) kind() byte { return 'C' }
func (m *confirm) fields(c *codec) {
	number(c, &m.tick)
	number(c, &m.checksum)
}
