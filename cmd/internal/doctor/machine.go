package doctor

import (
	"net"
	"net/netip"
	"runtime"
	"slices"

	"github.com/schloorp/schloorp/net/discovery"
)

// machine is this machine's place on the network.
type machine struct {
	// adapters are the ones that are connected, best first, without loopback.
	adapters []adapter
	// system is as runtime.GOOS. Only Linux lets us try its firewall, and reports
	// enough to tell another machine's from a machine or a game that isn't there.
	system string
}

type adapter struct {
	discovery.Interface
	// divertedTo names the other adapter through which packets for this one's
	// neighbours are sent, if there is one.
	divertedTo string
}

func scanMachine() machine {
	m := machine{system: runtime.GOOS}
	for _, in := range discovery.Interfaces() {
		if in.Flags&net.FlagLoopback == 0 {
			m.adapters = append(m.adapters, adapter{Interface: in})
		}
	}
	for i, a := range m.adapters {
		if via, ok := m.adapterWith(sourceFor(neighbour(a.Prefixes[0]))); ok && via.Kind == discovery.Tunnel && via.Name != a.Name {
			m.adapters[i].divertedTo = via.Name
		}
	}
	return m
}

// neighbour returns another address of the same network.
func neighbour(own netip.Prefix) netip.Addr {
	addr := own.Masked().Addr().Next()
	if addr == own.Addr() {
		return addr.Next()
	}
	return addr
}

// sourceFor returns the address that packets for addr would be sent from, or the
// zero address if there is no route. It sends nothing.
func sourceFor(addr netip.Addr) netip.Addr {
	c, err := net.DialUDP("udp", nil, net.UDPAddrFromAddrPort(netip.AddrPortFrom(addr, discovery.DefaultPort)))
	if err != nil {
		return netip.Addr{}
	}
	defer c.Close()
	return c.LocalAddr().(*net.UDPAddr).AddrPort().Addr().Unmap()
}

// lan returns the adapter that a friend is most likely to be on.
func (m machine) lan() (adapter, bool) {
	return m.find(func(a adapter) bool { return a.Kind == discovery.Physical })
}

// subnet returns the network of the adapter that lan does, which there must be.
func (m machine) subnet() netip.Prefix {
	a, _ := m.lan()
	return a.Prefixes[0].Masked()
}

// subnetOf returns the network in which we have that address, or else the address alone.
func (m machine) subnetOf(own netip.Addr) netip.Prefix {
	own = own.WithZone("")
	a, _ := m.adapterWith(own)
	if i := slices.IndexFunc(a.Prefixes, func(p netip.Prefix) bool { return p.Addr() == own }); i >= 0 {
		return a.Prefixes[i].Masked()
	}
	return netip.PrefixFrom(own, own.BitLen())
}

func (m machine) adapterWith(addr netip.Addr) (adapter, bool) {
	return m.find(func(a adapter) bool {
		return slices.ContainsFunc(a.Prefixes, func(p netip.Prefix) bool { return p.Addr() == addr.WithZone("") })
	})
}

// adapterNear returns the adapter that reaches addr without a router.
func (m machine) adapterNear(addr netip.Addr) (adapter, bool) {
	return m.find(func(a adapter) bool {
		return a.Name == addr.Zone() || slices.ContainsFunc(a.Prefixes, func(p netip.Prefix) bool { return p.Contains(addr) })
	})
}

func (m machine) owns(addr netip.Addr) bool {
	_, ours := m.adapterWith(addr)
	return ours || addr.IsLoopback()
}

func (m machine) find(match func(adapter) bool) (adapter, bool) {
	if i := slices.IndexFunc(m.adapters, match); i >= 0 {
		return m.adapters[i], true
	}
	return adapter{}, false
}
