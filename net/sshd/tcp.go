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

// undelivered returns how many bytes the client's machine has yet to acknowledge.
func undelivered(c net.Conn) (n int, known bool) {
	control(c, func(fd uintptr) { n, known = sendQueue(fd) })
	return n, known
}

// control calls f with the socket, if there still is one.
func control(c net.Conn, f func(fd uintptr)) {
	if socket, ok := c.(syscall.Conn); ok {
		if raw, err := socket.SyscallConn(); err == nil {
			_ = raw.Control(f)
		}
	}
}
