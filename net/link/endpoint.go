package link

import (
	"context"
	"errors"
	"math/rand/v2"
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/quic-go/quic-go"

	"github.com/schloorp/schloorp/net/reach"
)

var errCrowded = errors.New("too many connections")

// Endpoint is one UDP port and the connections made through it. Its methods may
// be called from any goroutine.
type Endpoint struct {
	socket    net.PacketConn
	transport *quic.Transport
	greetings greetings
	gate      gate
	// events has no buffer: connections wait their turn at it, one event each,
	// so a flood on one neither delays the others nor piles up.
	events chan Event

	closing    context.Context // done once Close is called
	beginClose context.CancelFunc
	closeOnce  sync.Once
	workers    sync.WaitGroup
	incoming   atomic.Int32 // accepted connections, and handshakes under way

	mu    sync.Mutex
	conns []*Conn // oldest first
}

// On opens an endpoint on pc, and closes pc when the endpoint is closed. The
// addresses of pc must be of type *net.UDPAddr.
func On(pc net.PacketConn) *Endpoint {
	e := &Endpoint{socket: pc, events: make(chan Event)}
	e.closing, e.beginClose = context.WithCancel(context.Background())
	e.greetings.left = map[netip.AddrPort]int{}
	e.gate.neighbours = reach.NewNeighbours()
	ids := new(shortIDs)
	ids.last.Store(rand.Uint32()) // apart from the ids of an earlier process on this port
	e.transport = &quic.Transport{
		Conn:                  newSocket(pc, &e.greetings, &e.gate),
		ConnectionIDGenerator: ids,
		VerifySourceAddress:   func(net.Addr) bool { return e.incoming.Load() >= busyHandshakes },
		ConnContext:           e.countIncoming,
	}
	config, err := acceptTLS()
	if err != nil {
		panic(err) // nothing in it depends on input or on the machine
	}
	listener, err := e.transport.Listen(config, quicConfig(1))
	if err != nil {
		panic(err) // likewise
	}
	e.workers.Go(func() { e.accept(listener) })
	return e
}

// Port returns the UDP port that the endpoint listens on.
func (e *Endpoint) Port() int { return int(addrPort(e.socket.LocalAddr()).Port()) }

// Events returns the channel on which everything is reported. Peers are held
// back while nobody receives from it. Close closes it, dropping what is unsaid.
func (e *Endpoint) Events() <-chan Event { return e.events }

// Close closes every connection and then the port. It waits a round trip for
// queued messages to arrive, and under half a second for peers that have gone.
func (e *Endpoint) Close() {
	e.closeOnce.Do(func() {
		e.mu.Lock()
		e.beginClose()
		conns := slices.Clone(e.conns)
		e.mu.Unlock()

		for _, c := range conns {
			c.Close("")
		}
		impatience := time.AfterFunc(endpointLinger, func() {
			for _, c := range conns {
				c.hangUp()
			}
		})
		e.workers.Wait()
		impatience.Stop()
		_ = e.transport.Close()
		_ = e.socket.Close()
		close(e.events)
	})
}

func (e *Endpoint) emit(ev Event) {
	select {
	case e.events <- ev:
	case <-e.closing.Done():
	}
}

func (e *Endpoint) countIncoming(ctx context.Context, _ *quic.ClientInfo) (context.Context, error) {
	if e.incoming.Load() >= maxHandshakes {
		return nil, errCrowded
	}
	e.incoming.Add(1)
	context.AfterFunc(ctx, func() { e.incoming.Add(-1) })
	return ctx, nil
}

func (e *Endpoint) accept(listener *quic.Listener) {
	for {
		qc, err := listener.Accept(e.closing)
		if err != nil {
			return
		}
		if e.makeRoom() {
			e.adopt(newConn(e, qc, Accepted))
		} else {
			_ = qc.CloseWithError(0, errCrowded.Error())
		}
	}
}

// makeRoom reports whether one more connection can be accepted. In a full house
// the one that has been silent for longest gives way.
func (e *Endpoint) makeRoom() bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	var accepted int
	var silent *Conn
	for _, c := range e.conns {
		if c.origin != Accepted || c.ending.Err() != nil {
			continue
		}
		accepted++
		if silent == nil && !c.spoke.Load() {
			silent = c
		}
	}
	if accepted < maxAccepted {
		return true
	}
	if silent != nil {
		silent.fail(errCrowded)
	}
	return silent != nil
}

// adopt runs c until it ends.
func (e *Endpoint) adopt(c *Conn) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.closing.Err() != nil {
		c.fail(net.ErrClosed)
	}
	e.conns = append(e.conns, c)
	peer := c.RemoteAddr()
	e.greetings.allow(peer, greetingPackets)
	e.workers.Go(func() {
		c.run()
		e.greetings.allow(peer, 0)
		e.mu.Lock()
		defer e.mu.Unlock()
		e.conns = slices.DeleteFunc(e.conns, func(other *Conn) bool { return other == c })
	})
}
