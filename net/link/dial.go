package link

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/quic-go/quic-go"
)

// Dial connects to the one peer that addrs lead to, best address first. It
// returns at once; one [Dialed] or [DialFailed] event follows within 3 seconds.
func (e *Endpoint) Dial(addrs []netip.AddrPort) {
	addrs = slices.Clone(addrs[:min(len(addrs), maxDialAddrs)])
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.closing.Err() != nil {
		return
	}
	e.workers.Go(func() {
		qc, err := e.race(addrs)
		if err != nil {
			e.emit(Event{Kind: DialFailed, Err: err})
			return
		}
		e.adopt(newConn(e, qc, Dialed))
	})
}

// race keeps starting handshakes with every address until one completes. The
// losers never speak, so the peer reports none of them.
func (e *Endpoint) race(addrs []netip.AddrPort) (*quic.Conn, error) {
	if len(addrs) == 0 {
		return nil, errors.New("no address to connect to")
	}
	ctx, stop := context.WithTimeout(e.closing, dialTimeout)
	defer stop()

	var (
		attempts sync.WaitGroup
		first    sync.Once
		winner   *quic.Conn
	)
	attempt := func(addr netip.AddrPort) {
		e.gate.expect(addr)
		qc, err := e.transport.Dial(ctx, net.UDPAddrFromAddrPort(addr), dialTLS(), quicConfig(-1))
		if err != nil {
			return
		}
		first.Do(func() { winner = qc })
		stop()
		if qc != winner {
			_ = qc.CloseWithError(0, "")
		}
	}
	for n := 0; ctx.Err() == nil; n++ {
		attempts.Go(func() { attempt(addrs[n%len(addrs)]) })
		wait := headStart
		if (n+1)%len(addrs) == 0 {
			wait = redialEvery - headStart*time.Duration(len(addrs)-1)
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
	attempts.Wait()
	if winner == nil {
		return nil, fmt.Errorf("no answer from %s", addrs[0])
	}
	return winner, nil
}
