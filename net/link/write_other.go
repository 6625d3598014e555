//go:build !linux

package link

import "net"

// writer returns the way to send on udp.
func writer(udp *net.UDPConn) func(p, control []byte, to *net.UDPAddr) error {
	return func(p, control []byte, to *net.UDPAddr) error {
		_, _, err := udp.WriteMsgUDP(p, control, to)
		return err
	}
}
