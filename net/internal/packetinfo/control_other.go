//go:build !windows

package packetinfo

import (
	"net"

	"golang.org/x/net/ipv4"
	"golang.org/x/net/ipv6"
)

// enable asks for both IP versions, of which the socket may have either.
func enable(conn *net.UDPConn) {
	_ = ipv4.NewPacketConn(conn).SetControlMessage(ipv4.FlagDst|ipv4.FlagInterface, true)
	_ = ipv6.NewPacketConn(conn).SetControlMessage(ipv6.FlagDst|ipv6.FlagInterface, true)
}

func parse(control []byte) Info {
	if m := (ipv6.ControlMessage{}); m.Parse(control) == nil && m.Dst != nil {
		return Info{address(m.Dst), m.IfIndex}
	}
	var m ipv4.ControlMessage
	_ = m.Parse(control) // What it can't read stays zero.
	return Info{address(m.Dst), m.IfIndex}
}

func control4(i Info) []byte {
	return (&ipv4.ControlMessage{Src: i.Addr.AsSlice(), IfIndex: i.Interface}).Marshal()
}

func control6(i Info) []byte {
	return (&ipv6.ControlMessage{Src: i.Addr.AsSlice(), IfIndex: i.Interface}).Marshal()
}
