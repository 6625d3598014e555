// Package linktest is a simulated UDP network for tests. Under testing/synctest
// it runs minutes of real QUIC in moments:
//
//	lan := linktest.NewNetwork(seed)
//	lan.Set(linktest.Conditions{Delay: 25 * time.Millisecond, Loss: 0.05})
//	endpoint := link.On(lan.Host("10.0.0.1:7447"))
package linktest

import (
	"math/rand/v2"
	"net/netip"
	"slices"
	"sync"
	"time"
)

// Conditions are what every packet meets on its way.
type Conditions struct {
	Delay  time.Duration // one way
	Jitter time.Duration // up to this much more, which reorders packets
	Loss   float64       // the share that is dropped, from 0 to 1
}

// Network joins hosts. It starts with no delay and no loss.
type Network struct {
	mu         sync.Mutex // guards the hosts' fields too
	rand       *rand.Rand
	conditions Conditions
	hosts      map[netip.AddrPort]*Host
}

// NewNetwork returns a network whose losses and jitter are drawn from seed.
func NewNetwork(seed uint64) *Network {
	return &Network{rand: rand.New(rand.NewPCG(seed, 0)), hosts: map[netip.AddrPort]*Host{}}
}

// Set changes the conditions for packets sent from now on.
func (n *Network) Set(c Conditions) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.conditions = c
}

// Host opens a socket at an address such as "10.0.0.1:7447", taking it over from
// any earlier one. It panics if the address is malformed.
func (n *Network) Host(addr string) *Host {
	h := &Host{network: n, changed: make(chan struct{}, 1)}
	h.Move(addr)
	return h
}

type packet struct {
	from netip.AddrPort
	due  time.Time
	data []byte
}

// route needs n.mu held.
func (n *Network) route(from *Host, to netip.AddrPort, data []byte) {
	const maxInFlight = 4096 // stands for a socket's buffer
	target := n.hosts[to]
	if target == nil || target.closed || target.deaf || from.mute ||
		len(target.inbox) >= maxInFlight || n.rand.Float64() < n.conditions.Loss {
		return
	}
	jitter := time.Duration(n.rand.Int64N(int64(n.conditions.Jitter) + 1))
	p := packet{from: from.addr, due: time.Now().Add(n.conditions.Delay + jitter), data: slices.Clone(data)}
	i := len(target.inbox)
	for i > 0 && target.inbox[i-1].due.After(p.due) {
		i--
	}
	target.inbox = slices.Insert(target.inbox, i, p)
	target.wake()
}
