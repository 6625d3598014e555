package link

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/quic-go/quic-go"
)

var errNotReading = errors.New("too much is waiting to be read")

// Conn is a connection to one peer. Its methods never block, may be called from
// any goroutine, and are harmless once it has closed.
type Conn struct {
	endpoint *Endpoint
	quic     *quic.Conn
	origin   Kind // Accepted or Dialed
	binding  []byte

	ending  context.Context // done, with the cause, once the connection must go
	fail    context.CancelCauseFunc
	spoke   atomic.Bool // its first event is out, or on its way
	trusted atomic.Bool
	queued  atomic.Int64
	// arriving is the two results of Receiving, in its high and low halves.
	arriving atomic.Uint64

	datagram chan []byte   // holds the latest unsent datagram
	posted   chan struct{} // the outbox has grown

	mu      sync.Mutex
	outbox  []byte      // frames that the writer has yet to take
	leaving *time.Timer // set by Close; ends the wait for the peer
	reason  string      // given to Close
}

func newConn(e *Endpoint, qc *quic.Conn, origin Kind) *Conn {
	c := &Conn{
		endpoint: e, quic: qc, origin: origin,
		datagram: make(chan []byte, 1), posted: make(chan struct{}, 1),
	}
	c.ending, c.fail = context.WithCancelCause(context.Background())
	c.trusted.Store(origin == Dialed)
	state := qc.ConnectionState().TLS
	var err error
	if c.binding, err = state.ExportKeyingMaterial("EXPORTER-schloorp-binding", nil, 32); err != nil {
		c.fail(err)
	}
	return c
}

// Send queues a copy of msg, to arrive whole and in order. A message over 5 MB,
// or a queue over 8 MB, closes the connection.
func (c *Conn) Send(msg []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.leaving != nil || c.ending.Err() != nil:
	case len(msg) > maxMessage:
		c.fail(tooLong(uint64(len(msg)), maxMessage))
	case c.Queued()+len(msg) > maxQueued:
		c.fail(errNotReading)
	default:
		c.post(frame{body: msg})
	}
}

// post needs c.mu held.
func (c *Conn) post(f frame) {
	before := len(c.outbox)
	c.outbox = f.append(c.outbox)
	c.queued.Add(int64(len(c.outbox) - before))
	select {
	case c.posted <- struct{}{}:
	default:
	}
}

// Queued returns how many bytes of messages are waiting to leave. It grows once
// the peer is 128 KB behind, or the network is.
func (c *Conn) Queued() int { return int(c.queued.Load()) }

// Receiving returns how many bytes have come of a message that is still on its
// way, and its size. Between messages both are zero.
func (c *Conn) Receiving() (got, size int) {
	both := c.arriving.Load()
	return int(both >> 32), int(uint32(both))
}

// SendDatagram sends a copy of p, in place of any datagram that is still waiting
// its turn. It may be lost, and will be if it is over about 1,100 bytes.
func (c *Conn) SendDatagram(p []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	select {
	case <-c.datagram:
	default:
	}
	c.datagram <- slices.Clone(p)
}

// Trust lets an accepted peer send messages of up to 5 MB instead of 4 KB. Call
// it before asking for one. A dialled peer is trusted from the start.
func (c *Conn) Trust() { c.trusted.Store(true) }

// Close gives queued messages up to 2 seconds to arrive, and then tells the peer
// the reason, of which 512 bytes are kept. What the peer sends meanwhile is
// dropped, and a [Closed] event follows.
func (c *Conn) Close(reason string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.leaving != nil || c.ending.Err() != nil {
		return
	}
	c.reason = clip(reason)
	c.post(frame{body: []byte(c.reason), goodbye: true})
	c.leaving = time.AfterFunc(connLinger, c.hangUp)
	if !c.spoke.Load() {
		c.hangUp()
	}
}

// hangUp stops waiting for the peer to read the goodbye.
func (c *Conn) hangUp() { c.fail(net.ErrClosed) }

// left reports whether Close was called, and with what reason.
func (c *Conn) left() (reason string, ok bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.reason, c.leaving != nil
}

// Binding returns 32 bytes that both ends of this connection share and that no
// other connection has. A signature over them cannot be relayed or replayed.
func (c *Conn) Binding() []byte { return slices.Clone(c.binding) }

// RemoteAddr returns where the peer is now.
func (c *Conn) RemoteAddr() netip.AddrPort { return addrPort(c.quic.RemoteAddr()) }

// RoundTrip returns the smoothed round-trip time.
func (c *Conn) RoundTrip() time.Duration { return c.quic.ConnectionStats().SmoothedRTT }

func addrPort(addr net.Addr) netip.AddrPort {
	if c, ok := addr.(*caller); ok {
		addr = c.UDPAddr
	}
	udp, _ := addr.(*net.UDPAddr)
	ap := udp.AddrPort()
	return netip.AddrPortFrom(ap.Addr().Unmap(), ap.Port())
}

func clip(reason string) string { return reason[:min(len(reason), maxReason)] }
