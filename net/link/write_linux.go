package link

import (
	"net"

	"golang.org/x/net/ipv4"
	"golang.org/x/sys/unix"
)

// writer returns the way to send on pc.
//
// Linux checks a UDP peer's link address every half minute or so. If that falls
// in an outage it forgets the address, and then asks only once a second, which
// would hold up the game when the network is back. So packets of an established
// connection vouch for the address, as those of TCP do.
func writer(pc net.PacketConn) func([]byte, net.Addr) (int, error) {
	udp, ok := pc.(*net.UDPConn)
	if !ok {
		return pc.WriteTo
	}
	flagged := ipv4.NewPacketConn(udp) // It sends to IPv6 addresses too.
	return func(p []byte, to net.Addr) (int, error) {
		const longHeader = 0x80 // of a QUIC handshake
		if len(p) == 0 || p[0]&longHeader != 0 {
			return udp.WriteTo(p, to)
		}
		_, err := flagged.WriteBatch([]ipv4.Message{{Buffers: [][]byte{p}, Addr: to}}, unix.MSG_CONFIRM)
		return len(p), err
	}
}
