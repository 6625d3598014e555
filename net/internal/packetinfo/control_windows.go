package packetinfo

import (
	"encoding/binary"
	"net"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A control message is a WSACMSGHDR (a length of one word, a level and a type)
// and then an address and an interface's index, padded to a whole word.
const (
	word   = int(unsafe.Sizeof(uintptr(0)))
	header = word + 8
)

var order = binary.LittleEndian

// enable asks for both IP versions, of which the socket may have either.
func enable(conn *net.UDPConn) {
	if raw, err := conn.SyscallConn(); err == nil {
		_ = raw.Control(func(fd uintptr) {
			_ = windows.SetsockoptInt(windows.Handle(fd), windows.IPPROTO_IP, windows.IP_PKTINFO, 1)
			_ = windows.SetsockoptInt(windows.Handle(fd), windows.IPPROTO_IPV6, windows.IPV6_PKTINFO, 1)
		})
	}
}

// parse reads the first message, since no other kind was asked for.
func parse(control []byte) Info {
	if len(control) < header {
		return Info{}
	}
	size := net.IPv6len
	if order.Uint32(control[word:]) == windows.IPPROTO_IP {
		size = net.IPv4len
	}
	if len(control) < header+size+4 {
		return Info{}
	}
	return Info{address(control[header : header+size]), int(order.Uint32(control[header+size:]))}
}

func control4(i Info) []byte { return control(i, windows.IPPROTO_IP, windows.IP_PKTINFO, net.IPv4len) }

func control6(i Info) []byte {
	return control(i, windows.IPPROTO_IPV6, windows.IPV6_PKTINFO, net.IPv6len)
}

func control(i Info, level, kind uint32, size int) []byte {
	length := header + size + 4
	message := make([]byte, (length+word-1)/word*word)
	order.PutUint32(message, uint32(length))
	order.PutUint32(message[word:], level)
	order.PutUint32(message[word+4:], kind)
	copy(message[header:header+size], i.Addr.AsSlice())
	order.PutUint32(message[header+size:], uint32(i.Interface))
	return message
}
