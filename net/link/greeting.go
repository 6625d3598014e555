package link

import (
	"net/netip"
	"sync"
)

// greetings says which packets to send twice. A connection opens with a chain of
// messages, each waiting on the last, and QUIC takes about three round trips to miss
// a packet that has none behind it. The receiver discards a copy that it doesn't need.
type greetings struct {
	mu sync.Mutex
	// left is how many more there are for each address.
	left map[netip.AddrPort]int
}

// allow sets the count for an address that has finished a handshake, and so is no forgery.
func (g *greetings) allow(to netip.AddrPort, packets int) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.left[to] = packets; packets == 0 {
		delete(g.left, to)
	}
}

// repeats reports whether the next packet to that address is one to send twice.
func (g *greetings) repeats(to netip.AddrPort) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.left[to] == 0 {
		return false
	}
	g.left[to]--
	return true
}
