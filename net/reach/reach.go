// Package reach is the rule for whom a port answers. A machine with a public address,
// as IPv6 often gives, can be called from the whole internet with no port forwarded.
package reach

import (
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"
)

// Scope is whom a port answers.
type Scope uint8

const (
	// Nearby is this machine, its own links, and the networks that are [Private].
	Nearby Scope = iota
	// Anywhere is whoever can reach the port.
	Anywhere
)

const (
	// rereadAfter is how soon a change of interfaces is noticed, and so how often a
	// flood from outside can have them read.
	rereadAfter = time.Second
	// widestLink is the shortest IPv6 prefix that is taken for a link. A tunnel such as
	// 6to4 has a shorter one, in which are all its users on the internet.
	widestLink = 48
)

// shared is for carriers' NAT (RFC 6598), and is where VPNs such as Tailscale are.
var shared = netip.MustParsePrefix("100.64.0.0/10")

// Private reports whether addr is of a kind that the internet does not route: loopback,
// link-local, private (RFC 1918 and 4193) or shared.
func Private(addr netip.Addr) bool {
	addr = addr.Unmap()
	return addr.IsPrivate() || addr.IsLoopback() || addr.IsLinkLocalUnicast() || shared.Contains(addr)
}

// Neighbours tells who is [Nearby]. Any goroutine may use it.
type Neighbours struct {
	read func() ([]net.Addr, error)

	mu     sync.Mutex
	links  []netip.Prefix
	readAt time.Time
}

// NewNeighbours follows this machine's interfaces. It reads them only when asked about
// a public address.
func NewNeighbours() *Neighbours { return &Neighbours{read: net.InterfaceAddrs} }

// Include reports whether addr is Nearby.
func (n *Neighbours) Include(addr netip.Addr) bool {
	if Private(addr) {
		return true
	}
	addr = addr.Unmap().WithZone("")
	n.mu.Lock()
	defer n.mu.Unlock()
	if time.Since(n.readAt) >= rereadAfter {
		n.reread()
	}
	return slices.ContainsFunc(n.links, func(p netip.Prefix) bool { return p.Contains(addr) })
}

func (n *Neighbours) reread() {
	n.readAt = time.Now()
	own, err := n.read()
	if err != nil {
		return // The links are more likely unchanged than gone.
	}
	n.links = n.links[:0]
	for _, a := range own {
		p, err := netip.ParsePrefix(a.String())
		if err != nil {
			continue
		}
		if p.Bits() == 0 || p.Addr().Is6() && p.Bits() < widestLink {
			p = netip.PrefixFrom(p.Addr(), p.Addr().BitLen())
		}
		n.links = append(n.links, p)
	}
}
