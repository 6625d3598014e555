package lobby

import (
	"cmp"
	"encoding/binary"
	"net/netip"
	"slices"
	"time"

	"github.com/schloorp/schloorp/lockstep"
)

// wire is one end of a connection. Like QUIC, it holds messages until they can get
// through, and gives up after idleTimeout.
type wire struct {
	owner *node
	other *wire
	id    uint64
	// addr is where the owner was. The connection doesn't survive their moving.
	addr netip.AddrPort
	// remote is where it takes the other end to be.
	remote netip.AddrPort
	// outbox is on its way to other. A nil message is the hanging up.
	outbox []letter
	queued int
	// last is the latest message sent, and reason what was given for hanging up.
	last   []byte
	reason string
	// closed is true once this end has hung up or heard that the other has.
	closed, lastLost bool
	contactAt        time.Duration
}

type letter struct {
	at      time.Duration
	message []byte
}

const idleTimeout = 15 * time.Second

func (c *wire) local() bool { return c.owner.machine() == c.other.owner.machine() }

func (c *wire) latency() time.Duration {
	if c.local() {
		return 100 * time.Microsecond
	}
	return c.owner.w.latency()
}

func (c *wire) post(message []byte) {
	w := c.owner.w
	at := w.now + c.latency()
	for !c.local() && w.rand.Float64() < min(w.loss, 0.5) {
		at += 2*w.delay + 30*time.Millisecond
	}
	c.outbox, c.queued = append(c.outbox, letter{at, message}), c.queued+len(message)
	w.mailAt = min(w.mailAt, at)
}

func (c *wire) Send(message []byte) {
	if !c.closed {
		c.last = slices.Clone(message)
		c.post(c.last)
	}
}

func (c *wire) Close(reason string) {
	if !c.closed {
		c.post(nil)
		c.closed, c.reason = true, reason
	}
}

func (c *wire) SendDatagram(data []byte) {
	w := c.owner.w
	c.lastLost = !c.local() && w.rand.Float64() < w.loss || c.lastLost && w.rand.Float64() < w.burst
	for send := !c.closed && !c.lastLost && c.open(); send; send = w.rand.Float64() < w.duplicate {
		d := datagram{max(w.now+c.latency(), c.other.owner.busyUntil), c.other, slices.Clone(data)}
		i, _ := slices.BinarySearchFunc(w.datagrams, d.at+1, func(d datagram, at time.Duration) int { return cmp.Compare(d.at, at) })
		w.datagrams = slices.Insert(w.datagrams, i, d)
	}
}

func (c *wire) Queued() int                { return c.queued }
func (c *wire) Trust()                     {}
func (c *wire) Binding() []byte            { return binary.BigEndian.AppendUint64(nil, c.id) }
func (c *wire) RemoteAddr() netip.AddrPort { return c.remote }
func (c *wire) RoundTrip() time.Duration   { return 2 * c.owner.w.delay }
func (c *wire) open() bool {
	return c.owner.reaches(c.other.owner) && c.addr == c.owner.addr && c.other.addr == c.other.owner.addr
}
func (c *wire) Receiving() (got, size int) { return 0, 0 }

// connect returns from's end of a new connection.
func (w *world) connect(from, to *node, at netip.AddrPort) *wire {
	w.made++
	a := &wire{owner: from, addr: from.addr, remote: at, id: w.made, contactAt: w.now}
	a.other = &wire{owner: to, addr: to.addr, remote: from.addr, other: a, id: a.id, contactAt: w.now}
	if at.Addr().IsLoopback() {
		a.other.remote = loopback(from.addr)
	}
	w.wires = append(w.wires, a, a.other)
	to.Accepted(to.clock(), a.other)
	to.wakeAt = 0
	return a
}

// answers returns whoever takes a node's call to an address. Its own machine comes first.
func (w *world) answers(n *node, addr netip.AddrPort) *node {
	if addr == n.alias {
		return n
	}
	for _, to := range w.nodes {
		if (to.addr == addr || to.machine() == n.machine() && loopback(to.addr) == addr) && n.reaches(to) && to.reaches(n) {
			return to
		}
	}
	return nil
}

func (w *world) tendDials(n *node) {
	n.dials = slices.DeleteFunc(n.dials, func(d *dial) bool {
		if d.at > w.now {
			return false
		}
		for _, addr := range d.to {
			if to := w.answers(n, addr); to != nil && !to.Ended() {
				n.Dialed(n.clock(), w.connect(n, to, addr))
				n.wakeAt = 0
				return true
			}
		}
		d.at = w.now + 250*time.Millisecond
		return w.now-d.from > dialTime
	})
}

// tendWire delivers what is due, and returns when more may be.
func (w *world) tendWire(c *wire) time.Duration {
	to := c.other
	if !c.open() || !to.open() {
		if !c.closed && c.owner.running() && w.now-c.contactAt > idleTimeout {
			c.closed, c.outbox, c.owner.wakeAt = true, nil, 0
			c.owner.Closed(c.owner.clock(), c, "")
		}
		return lockstep.Never
	}
	if !to.closed || len(to.outbox) > 0 {
		c.contactAt = w.now
	} else if !c.closed {
		to.outbox, w.mailAt = []letter{{}}, w.now // The other end timed out, and resets this one.
	}
	for len(c.outbox) > 0 && c.outbox[0].at <= w.now {
		m := c.outbox[0].message
		c.outbox, c.queued, to.owner.wakeAt = c.outbox[1:], c.queued-len(m), 0
		switch {
		case to.closed:
		case m == nil:
			to.closed = true
			to.owner.Closed(to.owner.clock(), to, c.reason)
		default:
			to.owner.Message(to.owner.clock(), to, m)
		}
	}
	if len(c.outbox) > 0 {
		return c.outbox[0].at
	}
	return lockstep.Never
}
