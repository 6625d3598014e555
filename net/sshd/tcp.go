package sshd

import (
	"net"
	"syscall"
	"time"
)

// tcpPatience leaves it to us, and not to TCP, to give up on a silent client.
const tcpPatience = silence + 10*time.Second

// persist has TCP outlast an outage and go on soon after it, as far as the system can.
func persist(c net.Conn) { control(c, setPersistence) }

// delivered reports whether the client's machine is known to have all that was sent.
func delivered(c net.Conn) (all bool) {
	control(c, func(fd uintptr) { all = allAcknowledged(fd) })
	return all
}

// control calls f with the socket, if there still is one.
func control(c net.Conn, f func(fd uintptr)) {
	if socket, ok := c.(syscall.Conn); ok {
		if raw, err := socket.SyscallConn(); err == nil {
			_ = raw.Control(f)
		}
	}
}
