package link

import (
	"errors"
	"fmt"
	"net"
	"syscall"
)

// ErrPortInUse means that something else is listening on the port.
var ErrPortInUse = errors.New("already in use")

// Listen opens an endpoint on a UDP port, over IPv4 and IPv6 as far as the
// machine has them. Port 0 means any free port.
func Listen(port int) (*Endpoint, error) {
	const windowsAddrInUse = syscall.Errno(10048)
	pc, err := net.ListenUDP("udp", &net.UDPAddr{Port: port})
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddrInUse) {
		err = ErrPortInUse
	}
	if err != nil {
		return nil, fmt.Errorf("cannot listen on UDP port %d: %w", port, err)
	}
	return On(pc), nil
}

// socket is a PacketConn as QUIC should see it. Hiding the rest of a UDPConn
// also turns off ECN, whose counts would lengthen every acknowledgement.
type socket struct {
	net.PacketConn
	write func([]byte, net.Addr) (int, error)
}

// WriteTo counts a failed send as a lost packet. QUIC would otherwise close the
// connection the moment that a cable is pulled.
func (s socket) WriteTo(p []byte, to net.Addr) (int, error) {
	if _, err := s.write(p, to); errors.Is(err, net.ErrClosed) {
		return 0, err
	}
	return len(p), nil
}

// SetReadBuffer takes what the system gives. QUIC asks for megabytes, and would
// print a warning over the game's screen if told that it got less.
func (s socket) SetReadBuffer(size int) error {
	if udp, ok := s.PacketConn.(*net.UDPConn); ok {
		_ = udp.SetReadBuffer(size)
	}
	return nil
}

// SetWriteBuffer keeps the system's default, which is ample, and likewise quiet.
func (socket) SetWriteBuffer(int) error { return nil }
