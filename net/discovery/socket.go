package discovery

import (
	"net"
	"net/netip"

	"golang.org/x/net/ipv4"
	"golang.org/x/net/ipv6"
)

const mdnsPort = 5353

// A socket multicasts to the mDNS group of one IP version, on whichever
// interface it is told. Left to itself the kernel would follow the default
// route, which may be missing or lead into a VPN.
type socket struct {
	*net.UDPConn
	group   netip.AddrPort
	options interface {
		JoinGroup(*net.Interface, net.Addr) error
		SetMulticastInterface(*net.Interface) error
		SetMulticastLoopback(bool) error
	}
}

// openSockets opens a socket for each IP version that the machine has, on
// mdnsPort, which is shared with other programs, or on port 0 for any.
func openSockets(port int) []socket {
	const hops = 255 // what receivers expect of mDNS; no router forwards it
	var sockets []socket
	for _, version := range []struct{ network, group string }{{"udp4", "224.0.0.251"}, {"udp6", "ff02::fb"}} {
		s := socket{group: netip.AddrPortFrom(netip.MustParseAddr(version.group), mdnsPort)}
		local := &net.UDPAddr{}
		if port == mdnsPort {
			local = net.UDPAddrFromAddrPort(s.group) // which makes Go share the port
		}
		var err error
		if s.UDPConn, err = net.ListenUDP(version.network, local); err != nil {
			continue
		}
		if s.group.Addr().Is4() {
			options := ipv4.NewPacketConn(s.UDPConn)
			_ = options.SetMulticastTTL(hops)
			s.options = options
		} else {
			options := ipv6.NewPacketConn(s.UDPConn)
			_ = options.SetMulticastHopLimit(hops)
			s.options = options
		}
		_ = s.options.SetMulticastLoopback(true) // for other terminals on this machine
		sockets = append(sockets, s)
	}
	return sockets
}

// join asks to hear the group on every interface that will allow it.
func (s socket) join(all ifaces) {
	for _, in := range all {
		if in.carries(s.group.Addr()) {
			_ = s.options.JoinGroup(&in.Interface, net.UDPAddrFromAddrPort(s.group))
		}
	}
}

// multicast sends one packet on one interface. A failure counts as loss, since
// everything is sent again.
func (s socket) multicast(in Interface, packet []byte) {
	if !in.carries(s.group.Addr()) || s.options.SetMulticastInterface(&in.Interface) != nil {
		return
	}
	var source []byte
	if in.loopback() { // Linux would borrow another interface's address, or use none
		source = (&ipv4.ControlMessage{IfIndex: in.Index, Src: net.IPv4(127, 0, 0, 1)}).Marshal()
	}
	_, _, _ = s.WriteMsgUDPAddrPort(packet, source, s.group)
}

func closeSockets(sockets []socket) {
	for _, s := range sockets {
		_ = s.Close()
	}
}
