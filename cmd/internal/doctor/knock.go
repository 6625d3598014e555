package doctor

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"syscall"
	"time"
)

// knockTime outlasts the 3 s in which Linux gives up on finding a neighbour.
const knockTime = 3500 * time.Millisecond

// outcome is what the system made of a knock.
type outcome uint8

const (
	silence outcome = iota
	answered
	// closed means that the machine said that nothing listens there.
	closed
	// unreachable is a machine that was not found, or a firewall's rejection.
	unreachable
	// forbidden means that this machine would not send it.
	forbidden
)

func outcomeOf(err error) outcome {
	// Windows never says that a UDP port is closed, since package net turns that off.
	const windowsAccess, windowsRefused, windowsHostUnreachable = 10013, 10061, 10065
	errno, _ := errors.AsType[syscall.Errno](err)
	among := func(errnos ...syscall.Errno) bool { return slices.Contains(errnos, errno) }
	switch {
	case err == nil:
		return answered
	case among(syscall.ECONNREFUSED, windowsRefused):
		return closed
	case among(syscall.EHOSTUNREACH, syscall.EHOSTDOWN, windowsHostUnreachable):
		return unreachable
	case among(syscall.EPERM, windowsAccess):
		return forbidden
	case among(syscall.EACCES): // how Linux reports a rejection over IPv6
		return unreachable
	}
	return silence
}

// quicKnock returns a first packet of a QUIC version that is reserved never to
// exist. A server answers with the versions that it has, and keeps no state.
func quicKnock() []byte {
	const leastAnswered = 1200
	packet := make([]byte, leastAnswered)
	copy(packet, "\xc0\x1a\x2a\x3a\x4a\x08schloorp\x00")
	return packet
}

// knockUDP uses a connected socket, since only those hear of ICMP errors.
func knockUDP(addr netip.AddrPort) outcome {
	const knocks = 8 // some may be lost, and ICMP errors are rationed
	c, err := net.DialUDP("udp", nil, net.UDPAddrFromAddrPort(addr))
	if err != nil {
		return outcomeOf(err)
	}
	defer c.Close()
	packet, reply := quicKnock(), make([]byte, 256)
	for range knocks {
		if _, err = c.Write(packet); err == nil {
			_ = c.SetReadDeadline(time.Now().Add(echoTime / knocks))
			_, err = c.Read(reply)
		}
		if result := outcomeOf(err); result != silence {
			return result
		}
	}
	return silence
}

// knockTCP tells a machine that is absent from one that is silent, which UDP
// can't. A game that listens for ssh takes it for a caller who has hung up.
func knockTCP(ctx context.Context, addr netip.AddrPort) outcome {
	dialer := net.Dialer{Timeout: knockTime}
	c, err := dialer.DialContext(ctx, "tcp", addr.String())
	if err == nil {
		_ = c.Close()
	}
	return outcomeOf(err)
}
