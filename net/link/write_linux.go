package link

import (
	"net"

	"golang.org/x/net/ipv4"
	"golang.org/x/sys/unix"
)

// writer returns the way to send on udp.
//
// Linux checks a UDP peer's link address every half minute or so. If that falls
// in an outage it forgets the address, and then asks only once a second, which
// would hold up the game when the network is back. So packets of an established
// connection vouch for the address, as those of TCP do.
func writer(udp *net.UDPConn) func(p, control []byte, to *net.UDPAddr) error {
	flagged := ipv4.NewPacketConn(udp) // It sends to IPv6 addresses too.
	return func(p, control []byte, to *net.UDPAddr) (err error) {
		const longHeader = 0x80 // of a QUIC handshake
		if len(p) == 0 || p[0]&longHeader != 0 {
			_, _, err = udp.WriteMsgUDP(p, control, to)
		} else {
			_, err = flagged.WriteBatch([]ipv4.Message{{Buffers: [][]byte{p}, OOB: control, Addr: to}}, unix.MSG_CONFIRM)
		}
		return err
	}
}
