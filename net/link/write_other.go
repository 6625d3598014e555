//go:build !linux

package link

import "net"

// writer returns the way to send on pc.
func writer(pc net.PacketConn) func([]byte, net.Addr) (int, error) { return pc.WriteTo }
