package discovery

import (
	"cmp"
	"net"
	"net/netip"
	"slices"
	"strings"
	"time"
)

const (
	// maxInterfaces bounds the sockets, of which each takes up to four.
	maxInterfaces = 16
	// rescanEvery is how soon a cable that is plugged in gets noticed.
	rescanEvery = time.Second
)

// Interface is a network interface that is up, with its addresses.
type Interface struct {
	net.Interface
	Kind     Kind
	Prefixes []netip.Prefix // best first; never empty
	// routed means that the default route leaves by it.
	routed bool
}

// Kind is what an [Interface] leads to, as guessed from its route, its
// addresses and its flags. Its name is only a hint: on Windows it can be anything.
type Kind uint8

// The kinds of interface.
const (
	Physical Kind = iota // a cable or Wi-Fi
	Tunnel               // a VPN
	Virtual              // this machine itself, or its containers and virtual machines
)

// Interfaces returns those that games are offered and looked for on, starting
// with the one most likely to lead to a neighbour.
func Interfaces() []Interface { return scan() }

// ifaces are all that the machine has, best first.
type ifaces []Interface

// LocalAddrs returns this machine's addresses, starting with the one most
// likely to work for a neighbour. It lists IPv6 link-local and loopback
// addresses only when there is nothing better.
func LocalAddrs() []netip.Addr {
	addrs := scan().addrs()
	if len(addrs) == 0 {
		return nil
	}
	worst := max(rank(addrs[0]), rankSelfAssigned)
	return slices.DeleteFunc(addrs, func(a netip.Addr) bool { return rank(a) > worst })
}

func scan() ifaces {
	all, _ := net.Interfaces()
	var found ifaces
	for _, ni := range all {
		if ni.Flags&net.FlagUp == 0 || ni.Flags&net.FlagRunning == 0 {
			continue
		}
		in := Interface{Interface: ni}
		addrs, _ := ni.Addrs()
		for _, a := range addrs {
			if p, err := netip.ParsePrefix(a.String()); err == nil {
				in.Prefixes = append(in.Prefixes, p)
			}
		}
		if len(in.Prefixes) > 0 {
			found = append(found, in)
		}
	}
	return found.ranked(defaultSource())
}

// defaultSource returns the address from which the default route leaves, if there
// is one. It asks the way to addresses that are kept for examples, and sends nothing.
func defaultSource() netip.Addr {
	for _, far := range []string{"203.0.113.1:9", "[2001:db8::1]:9"} {
		if c, err := net.DialUDP("udp", nil, net.UDPAddrFromAddrPort(netip.MustParseAddrPort(far))); err == nil {
			_ = c.Close()
			return c.LocalAddr().(*net.UDPAddr).AddrPort().Addr().Unmap()
		}
	}
	return netip.Addr{}
}

// ranked tells the kinds apart and puts the best first, given the address from
// which the default route leaves.
func (all ifaces) ranked(source netip.Addr) ifaces {
	for i := range all {
		in := &all[i]
		slices.SortStableFunc(in.Prefixes, func(a, b netip.Prefix) int { return cmp.Compare(rank(a.Addr()), rank(b.Addr())) })
		in.routed = in.has(source)
		in.Kind = in.kind()
	}
	slices.SortStableFunc(all, func(a, b Interface) int {
		return cmp.Or(cmp.Compare(a.standing(), b.standing()), cmp.Compare(rank(a.Prefixes[0].Addr()), rank(b.Prefixes[0].Addr())))
	})
	return all[:min(len(all), maxInterfaces)]
}

// The kinds of address, best first. IPv4 leads because people can type it.
const (
	rankIPv4 = iota
	rankIPv6
	rankSelfAssigned
	rankLinkLocal
	rankLoopback
)

func rank(a netip.Addr) int {
	switch {
	case a.IsLoopback():
		return rankLoopback
	case a.IsLinkLocalUnicast() && a.Is6():
		return rankLinkLocal
	case a.IsLinkLocalUnicast():
		return rankSelfAssigned
	case a.Is6():
		return rankIPv6
	}
	return rankIPv4
}

// The standings of an interface, best first.
const (
	withRoute = iota
	withNeighbours
	ownNetwork
	selfAssigned
	tunnel
	virtual
	linkLocalOnly
	loopback
)

func (in Interface) standing() int {
	switch best := rank(in.Prefixes[0].Addr()); {
	case best == rankLoopback:
		return loopback
	case best == rankLinkLocal:
		return linkLocalOnly
	case in.Kind == Virtual:
		return virtual
	case in.Kind == Tunnel:
		return tunnel
	case best == rankSelfAssigned:
		return selfAssigned
	case in.routed:
		return withRoute
	case in.headsNetwork():
		return ownNetwork
	}
	return withNeighbours
}

// headsNetwork reports whether we have the network's first address, as its router
// would. That is how a machine numbers a network for its own virtual machines.
func (in Interface) headsNetwork() bool {
	p := in.Prefixes[0]
	return p.Addr() == p.Masked().Addr().Next()
}

func (in Interface) kind() Kind {
	named := func(prefixes ...string) bool {
		return slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(strings.ToLower(in.Name), p) })
	}
	// A bridge or a virtual switch is the real LAN if there is a router beyond it.
	inward := !in.routed && (in.headsNetwork() || in.Prefixes[0].Addr().IsLinkLocalUnicast())
	switch {
	case in.loopback():
		return Virtual
	case in.Flags&net.FlagPointToPoint != 0, len(in.HardwareAddr) == 0, named("tun", "tap", "utun", "wg", "zt", "zerotier", "tailscale"):
		return Tunnel
	case inward && named("docker", "podman", "br-", "veth", "virbr", "lxcbr", "lxdbr", "vbox", "virtualbox", "vmnet", "vmware", "awdl", "llw"):
		return Virtual
	}
	return Physical
}

func (in Interface) has(a netip.Addr) bool {
	return slices.ContainsFunc(in.Prefixes, func(p netip.Prefix) bool { return p.Addr() == a })
}

// same reports whether other is this interface, unchanged.
func (in Interface) same(other Interface) bool {
	return in.Index == other.Index && in.Flags == other.Flags && slices.Equal(in.Prefixes, other.Prefixes)
}

func (in Interface) loopback() bool { return in.Flags&net.FlagLoopback != 0 }

// carries reports whether the interface can multicast to the group. Loopback
// can over IPv4, whatever its flags say, and is all that two terminals have on
// a machine with no network.
func (in Interface) carries(group netip.Addr) bool {
	if in.loopback() {
		return group.Is4()
	}
	return in.Flags&net.FlagMulticast != 0 &&
		slices.ContainsFunc(in.Prefixes, func(p netip.Prefix) bool { return p.Addr().Is4() == group.Is4() })
}

func (all ifaces) addrs() []netip.Addr {
	var addrs []netip.Addr
	for _, in := range all {
		for _, p := range in.Prefixes {
			a := p.Addr()
			if rank(a) == rankLinkLocal {
				a = a.WithZone(in.Name)
			}
			addrs = append(addrs, a)
		}
	}
	return addrs
}

// nearest returns the place in the list of the best interface whose network has a,
// or -1.
func (all ifaces) nearest(a netip.Addr) int {
	return slices.IndexFunc(all, func(in Interface) bool {
		return slices.ContainsFunc(in.Prefixes, func(p netip.Prefix) bool { return p.Contains(a) })
	})
}

// onLink reports whether a can be reached without a router.
func (all ifaces) onLink(a netip.Addr) bool { return a.Zone() != "" || all.nearest(a) >= 0 }
