package discovery

import (
	"errors"
	"net"
	"net/netip"

	"golang.org/x/net/ipv4"
	"golang.org/x/net/ipv6"

	"github.com/schloorp/schloorp/net/internal/packetinfo"
)

const mdnsPort = 5353

var groups = []netip.AddrPort{
	netip.AddrPortFrom(netip.MustParseAddr("224.0.0.251"), mdnsPort),
	netip.AddrPortFrom(netip.MustParseAddr("ff02::fb"), mdnsPort),
}

// A link is one interface and one IP version, which mDNS takes for a network of
// its own. Nothing is left to the routes, which may be missing or lead into a VPN.
type link struct {
	Interface
	group netip.AddrPort
}

func (l link) network() string {
	if l.group.Addr().Is4() {
		return "udp4"
	}
	return "udp6"
}

// A socket sends and hears on one link.
type socket struct {
	link
	conn   *net.UDPConn
	reader *packetinfo.Reader
	// shared is true of the mDNS port, and false of a port of our own.
	shared bool
}

func (l link) open(shared bool) (s *socket, err error) {
	s = &socket{link: l, shared: shared}
	if shared {
		s.conn, err = l.listenShared()
	} else {
		s.conn, err = net.ListenUDP(l.network(), nil)
	}
	if err != nil {
		return nil, err
	}
	s.reader = packetinfo.NewReader(s.conn)
	if err := s.configure(); err != nil {
		_ = s.conn.Close()
		return nil, err
	}
	return s, nil
}

func (s *socket) configure() error {
	const hops = 255 // what receivers expect of mDNS; no router forwards the group
	var options interface {
		JoinGroup(*net.Interface, net.Addr) error
		SetMulticastInterface(*net.Interface) error
		SetMulticastLoopback(bool) error
	}
	if s.group.Addr().Is4() {
		v4 := ipv4.NewPacketConn(s.conn)
		options, _, _ = v4, v4.SetMulticastTTL(hops), v4.SetTTL(hops)
	} else {
		v6 := ipv6.NewPacketConn(s.conn)
		options, _, _ = v6, v6.SetMulticastHopLimit(hops), v6.SetHopLimit(hops)
	}
	// Two terminals on one machine need this on the sender's socket under Unix,
	// and on the receiver's under Windows.
	_ = options.SetMulticastLoopback(true)
	err := options.SetMulticastInterface(&s.Interface.Interface)
	if err == nil && s.shared {
		err = options.JoinGroup(&s.Interface.Interface, net.UDPAddrFromAddrPort(s.group))
	}
	return err
}

// send counts a failure as loss, since everything is sent again.
func (s *socket) send(packet []byte, to netip.AddrPort) {
	if _, _, err := s.conn.WriteMsgUDPAddrPort(packet, s.sourceFor(to.Addr()).Control(to.Addr()), to); err != nil {
		_, _ = s.conn.WriteToUDPAddrPort(packet, to) // Not every system lets the source be chosen.
	}
}

// sourceFor keeps a reply on the link, even if the route to its asker leaves by another.
func (l link) sourceFor(to netip.Addr) packetinfo.Info {
	if l.loopback() { // Linux would borrow another interface's address, or use none.
		return packetinfo.Info{Addr: netip.AddrFrom4([4]byte{127, 0, 0, 1}), Interface: l.Index}
	}
	for _, p := range l.Prefixes {
		if p.Contains(to) {
			return packetinfo.Info{Addr: p.Addr(), Interface: l.Index}
		}
	}
	return packetinfo.Info{}
}

// listen passes on what is meant for this socket, until it is closed.
func (s *socket) listen(heard func(packet []byte, from netip.AddrPort)) {
	const maxPacket = 9000 // the most that mDNS allows
	for buf := make([]byte, maxPacket); ; {
		n, from, to, err := s.reader.Read(buf)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err == nil && s.takes(from.Addr(), to) {
			heard(buf[:n], from)
		}
	}
}

// takes reports whether a packet is of this link. Some systems give the shared port the
// multicasts of every link, and unicasts from anywhere. No router forwards the group,
// but anything else may have come from afar, so its source must be a neighbour (§11).
func (s *socket) takes(from netip.Addr, to packetinfo.Info) bool {
	if s.shared && to != (packetinfo.Info{}) {
		return to.Addr.IsMulticast() && (to.Interface == s.Index || s.has(from))
	}
	return from.IsLinkLocalUnicast() || ifaces{s.Interface}.onLink(from)
}
