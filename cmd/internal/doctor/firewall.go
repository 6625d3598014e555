package doctor

import (
	"bytes"
	"crypto/rand"
	"errors"
	"net"
	"net/netip"
	"os"
	"syscall"
	"time"

	"golang.org/x/net/ipv4"
	"golang.org/x/net/ipv6"

	"github.com/schloorp/schloorp/net/link"
)

// Trying this machine's own firewall, with no second machine and no privilege.
// A packet to one of our addresses comes in by loopback, which firewalls let by.
// But Linux presents our own copy of a multicast or a broadcast as arriving on
// the real interface.

const (
	mdnsPort = 5353
	// echoTime is ample for a packet that never leaves the machine.
	echoTime = time.Second
)

// passage is whether packets from the LAN get in to a port.
type passage uint8

const (
	untried passage = iota
	passes
	blocked
	// monopolized means that another program won't share the port.
	monopolized
)

// port is a UDP port that a game here has, or would take.
type port struct {
	number int
	// err says why it can't be listened on, and is link.ErrPortInUse if it is taken.
	err error
	// byGame means that what has taken it answers as a game does.
	byGame  bool
	passage passage
}

func tryPort(m machine, number int) port {
	standIn, err := link.Listen(number)
	p := port{number: number, err: err}
	if err == nil {
		defer standIn.Close()
	}
	p.byGame = errors.Is(err, link.ErrPortInUse) && knockUDP(netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), uint16(number))) == answered
	if err != nil && !p.byGame {
		return p
	}
	a, ok := m.testable()
	if !ok {
		return p
	}
	c, err := inwardSocket(a)
	if err != nil {
		return p
	}
	defer c.Close()
	// A game's socket hears no IPv4 multicast. Other machines' games hear a broadcast too.
	everyone := a.group("255.255.255.255", "ff02::1", number)
	p.passage = echo(c, everyone, quicKnock(), c, func(_ []byte, from netip.Addr) bool { return m.owns(from) })
	return p
}

func tryMDNS(m machine) passage {
	a, ok := m.testable()
	if !ok {
		return untried
	}
	group := a.group("224.0.0.251", "ff02::fb", mdnsPort)
	listener, err := net.ListenMulticastUDP(a.network(), &a.Interface.Interface, net.UDPAddrFromAddrPort(group))
	if errors.Is(err, syscall.EADDRINUSE) {
		return monopolized
	} else if err != nil {
		return untried
	}
	defer listener.Close()
	c, err := inwardSocket(a)
	if err != nil {
		return untried
	}
	defer c.Close()
	// A DNS header with a random id and no questions, which nobody will answer.
	query := make([]byte, 12)
	_, _ = rand.Read(query[:2]) // It never fails.
	return echo(c, group, query, listener, func(heard []byte, _ netip.Addr) bool { return bytes.Equal(heard, query) })
}

// testable returns the adapter whose firewall to try, if that can be done.
func (m machine) testable() (adapter, bool) {
	a, ok := m.lan()
	return a, ok && m.system == "linux" && a.Flags&net.FlagMulticast != 0
}

func (a adapter) network() string {
	if a.Prefixes[0].Addr().Is4() {
		return "udp4"
	}
	return "udp6"
}

func (a adapter) group(v4, v6 string, port int) netip.AddrPort {
	if a.Prefixes[0].Addr().Is4() {
		return netip.AddrPortFrom(netip.MustParseAddr(v4), uint16(port))
	}
	return netip.AddrPortFrom(netip.MustParseAddr(v6), uint16(port))
}

// inwardSocket returns a socket whose multicasts come straight back in on a, and go
// nowhere else.
func inwardSocket(a adapter) (*net.UDPConn, error) {
	own := netip.AddrPortFrom(a.Prefixes[0].Addr().WithZone(a.Name), 0)
	c, err := net.ListenUDP(a.network(), net.UDPAddrFromAddrPort(own))
	if err != nil {
		return nil, err
	}
	in := &a.Interface.Interface
	if a.Prefixes[0].Addr().Is4() {
		p := ipv4.NewPacketConn(c)
		err = errors.Join(p.SetMulticastInterface(in), p.SetMulticastTTL(0), p.SetMulticastLoopback(true))
	} else {
		p := ipv6.NewPacketConn(c)
		err = errors.Join(p.SetMulticastInterface(in), p.SetMulticastHopLimit(0), p.SetMulticastLoopback(true))
	}
	if err != nil {
		_ = c.Close()
		return nil, err
	}
	return c, nil
}

// echo sends a packet, and listens for the one that shows that it got in.
func echo(sender *net.UDPConn, to netip.AddrPort, packet []byte, listener *net.UDPConn, expected func([]byte, netip.Addr) bool) passage {
	if _, err := sender.WriteToUDPAddrPort(packet, to); err != nil {
		if outcomeOf(err) == forbidden {
			return blocked
		}
		return untried
	}
	_ = listener.SetReadDeadline(time.Now().Add(echoTime))
	for buf := make([]byte, len(packet)); ; {
		n, from, err := listener.ReadFromUDPAddrPort(buf)
		if errors.Is(err, os.ErrDeadlineExceeded) {
			return blocked
		} else if err != nil {
			return untried
		}
		if expected(buf[:n], from.Addr().Unmap()) {
			return passes
		}
	}
}
