package link

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"syscall"

	"github.com/schloorp/schloorp/net/internal/packetinfo"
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
	greetings *greetings
	gate      *gate
}

func newSocket(pc net.PacketConn, greetings *greetings, gate *gate) socket {
	if udp, ok := pc.(*net.UDPConn); ok {
		pc = &udpSocket{UDPConn: udp, reader: packetinfo.NewReader(udp), write: writer(udp)}
	}
	return socket{pc, greetings, gate}
}

// ReadFrom drops what the gate does not admit. QUIC would answer even a packet that
// it refuses, with its versions or a reset.
func (s socket) ReadFrom(p []byte) (int, net.Addr, error) {
	for {
		if n, from, err := s.PacketConn.ReadFrom(p); err != nil || s.gate.admits(addrPort(from)) {
			return n, from, err
		}
	}
}

// WriteTo counts a failed send as a lost packet. QUIC would otherwise close the
// connection the moment that a cable is pulled.
func (s socket) WriteTo(p []byte, to net.Addr) (int, error) {
	if s.greetings.repeats(addrPort(to)) {
		_, _ = s.PacketConn.WriteTo(p, to)
	}
	if _, err := s.PacketConn.WriteTo(p, to); errors.Is(err, net.ErrClosed) {
		return 0, err
	}
	return len(p), nil
}

// SetReadBuffer takes what the system gives. QUIC asks for megabytes, and would
// print a warning over the game's screen if told that it got less.
func (s socket) SetReadBuffer(size int) error {
	if udp, ok := s.PacketConn.(*udpSocket); ok {
		_ = udp.SetReadBuffer(size)
	}
	return nil
}

// SetWriteBuffer keeps the system's default, which is ample, and likewise quiet.
func (socket) SetWriteBuffer(int) error { return nil }

// udpSocket replies from the address that was called. A machine with two on one
// network would otherwise reply from the first, and a caller's firewall would
// drop that as unsolicited.
type udpSocket struct {
	*net.UDPConn
	reader *packetinfo.Reader
	write  func(p, control []byte, to *net.UDPAddr) error
	// called is the address of ours that the last packet came to, and reply the
	// control message that sends from it.
	called netip.Addr
	reply  []byte
}

// caller is a peer's address, with the way to reply from the one of ours that it
// called. QUIC keeps it for each connection that it accepts, and hands it back with
// each packet to send.
type caller struct {
	*net.UDPAddr
	reply []byte
}

// String is what QUIC compares, for each packet. A UDPAddr's is slower.
func (c *caller) String() string { return c.AddrPort().String() }

func (s *udpSocket) ReadFrom(p []byte) (int, net.Addr, error) {
	n, from, to, err := s.reader.Read(p)
	if to.Addr != s.called {
		s.called, s.reply = to.Addr, packetinfo.Info{Addr: to.Addr}.Control(from.Addr())
	}
	return n, &caller{net.UDPAddrFromAddrPort(from), s.reply}, err
}

func (s *udpSocket) WriteTo(p []byte, to net.Addr) (int, error) {
	c, replying := to.(*caller)
	if !replying {
		return len(p), s.write(p, nil, to.(*net.UDPAddr))
	}
	err := s.write(p, c.reply, c.UDPAddr)
	if err != nil { // That address is no longer ours, or was a broadcast's.
		err = s.write(p, nil, c.UDPAddr)
	}
	return len(p), err
}
