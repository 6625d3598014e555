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
	// maxInterfaces stays under Linux's 20 multicast groups to a socket.
	maxInterfaces = 16
	// rescanEvery is how soon a cable that is plugged in gets noticed.
	rescanEvery = time.Second
)

// Interface is a network interface that is up, with its addresses.
type Interface struct {
	net.Interface
	Kind     Kind
	Prefixes []netip.Prefix // best first; never empty
}

// Kind is what an [Interface] leads to, as guessed from its name and flags.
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
		in := Interface{Interface: ni, Kind: kindOf(ni)}
		addrs, _ := ni.Addrs()
		for _, a := range addrs {
			if p, err := netip.ParsePrefix(a.String()); err == nil {
				in.Prefixes = append(in.Prefixes, p)
			}
		}
		if len(in.Prefixes) > 0 {
			slices.SortStableFunc(in.Prefixes, func(a, b netip.Prefix) int { return cmp.Compare(rank(a.Addr()), rank(b.Addr())) })
			found = append(found, in)
		}
	}
	slices.SortStableFunc(found, func(a, b Interface) int { return cmp.Compare(a.rank(), b.rank()) })
	return found[:min(len(found), maxInterfaces)]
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

// rank puts tunnels and the bridges of containers behind every real interface
// that has a routable address.
func (in Interface) rank() int {
	r := 2 * rank(in.Prefixes[0].Addr())
	if in.Kind != Physical {
		r = max(r, 2*rankSelfAssigned+1)
	}
	return r
}

func kindOf(ni net.Interface) Kind {
	named := func(prefixes ...string) bool {
		return slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(strings.ToLower(ni.Name), p) })
	}
	switch {
	case ni.Flags&net.FlagLoopback != 0,
		named("docker", "podman", "br-", "veth", "virbr", "lxcbr", "lxdbr", "vbox", "virtualbox", "vmnet", "vmware", "awdl", "llw"):
		return Virtual
	case ni.Flags&net.FlagPointToPoint != 0, named("tun", "tap", "utun", "wg", "zt", "zerotier", "tailscale"):
		return Tunnel
	}
	return Physical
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

// onLink reports whether a can be reached without a router.
func (all ifaces) onLink(a netip.Addr) bool {
	return a.Zone() != "" || slices.ContainsFunc(all, func(in Interface) bool {
		return slices.ContainsFunc(in.Prefixes, func(p netip.Prefix) bool { return p.Contains(a) })
	})
}

func (all ifaces) equal(other ifaces) bool {
	return slices.EqualFunc(all, other, func(a, b Interface) bool {
		return a.Index == b.Index && a.Flags == b.Flags && slices.Equal(a.Prefixes, b.Prefixes)
	})
}
