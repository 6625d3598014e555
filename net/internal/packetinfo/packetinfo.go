// Package packetinfo tells which of the machine's addresses and interfaces a UDP
// packet came to, and sends a packet from a chosen one. It is IP_PKTINFO and its
// IPv6 twin, which golang.org/x/net does not have on Windows.
package packetinfo

import (
	"net"
	"net/netip"
)

// Info is this machine's end of a packet. A zero field is not known or, in
// sending, is left to the system.
type Info struct {
	Addr      netip.Addr
	Interface int
}

// Reader reads packets with their Info. It is for one goroutine.
type Reader struct {
	conn    *net.UDPConn
	control [128]byte // room for both IP versions' messages
	// last is the latest control message, and info what it says. The next is nearly
	// always the same.
	last string
	info Info
}

// NewReader turns the reports on. Where the system has none, each Info is zero.
func NewReader(conn *net.UDPConn) *Reader {
	enable(conn)
	return &Reader{conn: conn}
}

// Read waits for a packet.
func (r *Reader) Read(p []byte) (n int, from netip.AddrPort, to Info, err error) {
	n, size, _, from, err := r.conn.ReadMsgUDPAddrPort(p, r.control[:])
	if err != nil {
		return 0, from, Info{}, err
	}
	if control := r.control[:size]; string(control) != r.last {
		r.last, r.info = string(control), parse(control)
	}
	return n, netip.AddrPortFrom(from.Addr().Unmap(), from.Port()), r.info, nil
}

// Control returns the control message that sends a packet to peer from i.
func (i Info) Control(peer netip.Addr) []byte {
	switch {
	case i == Info{}:
		return nil
	case peer.Is4():
		return control4(i)
	}
	return control6(i)
}

func address(ip []byte) netip.Addr {
	addr, _ := netip.AddrFromSlice(ip)
	return addr.Unmap()
}
