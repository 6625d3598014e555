package lobby

import (
	"crypto/ed25519"

	"github.com/schloorp/schloorp/sim"
)

// The messages about taking turns.

// wish is a spectator's key, with which they could hold a seat, and whether they
// are queueing for one.
type wish struct {
	queued, bot bool
	proof       proof
}

func (*wish) kind() byte { return 'U' }

func (m *wish) fields(c *codec) {
	c.flag(&m.queued)
	c.flag(&m.bot)
	m.proof.fields(c)
}

// hopeful is a spectator who could be given a seat.
type hopeful struct {
	name string
	key  [ed25519.PublicKeySize]byte
	// place orders the queue, and is zero for one who is not in it.
	place uint64
}

// queue tells the partner of the sender's own hopefuls, and a spectator of all
// who are queueing.
type queue struct {
	rotate   bool
	hopefuls []hopeful
}

func (*queue) kind() byte { return 'L' }
func (m *queue) fields(c *codec) {
	c.flag(&m.rotate)
	n := uint8(len(m.hopefuls))
	if c.choice(&n, sim.Seats*maxWatchers); c.reading && !c.bad {
		m.hopefuls = make([]hopeful, n)
	}
	for i := range m.hopefuls {
		h := &m.hopefuls[i]
		c.name(&h.name)
		c.fixed(h.key[:])
		c.uint64(&h.place)
	}
}

// invite makes a newcomer of a spectator, who goes on with the same feed.
type invite struct {
	secondSeat bool
	length     sim.Tick
}

func (*invite) kind() byte { return 'I' }
func (m *invite) fields(c *codec) {
	c.flag(&m.secondSeat)
	c.tick(&m.length)
}

// handOver asks the partner to give the sender's seat to a hopeful.
type handOver struct {
	to      hopeful
	outline []byte
}

func (*handOver) kind() byte { return 'G' }
func (m *handOver) fields(c *codec) {
	c.name(&m.to.name)
	c.fixed(m.to.key[:])
	c.blob(&m.outline, maxBlobBytes)
}

// standUp grants a handOver. The receiver is now a spectator, and a feed follows.
type standUp struct{}

func (*standUp) kind() byte    { return 'V' }
func (*standUp) fields(*codec) {}

// remove asks the partner to turn out a spectator.
type remove struct{ name string }

func (*remove) kind() byte        { return 'X' }
func (m *remove) fields(c *codec) { c.name(&m.name) }

// point is a spectator's mark on the board. Like chat, it never touches the game.
type point struct {
	from string
	x, y uint16
}

func (*point) kind() byte { return 'P' }
func (m *point) fields(c *codec) {
	c.name(&m.from)
	c.uint16(&m.x)
	c.uint16(&m.y)
}

// slow says that the sender's machine holds the game to that percentage of its
// speed or, with 0, that it no longer does.
type slow struct{ percent uint8 }

func (*slow) kind() byte        { return 'Z' }
func (m *slow) fields(c *codec) { c.choice(&m.percent, slowPace) }
