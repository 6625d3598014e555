package discovery

import (
	"errors"
	"net"
	"os"

	"golang.org/x/sys/unix"
)

// listenShared binds the mDNS port at the group's address, which package net won't
// do. A unicast to a shared port reaches only one of the programs that hold it, so
// on every address we would take those that are meant for avahi.
func (l link) listenShared() (*net.UDPConn, error) {
	family, addr := unix.AF_INET6, unix.Sockaddr(&unix.SockaddrInet6{Addr: l.group.Addr().As16(), Port: mdnsPort, ZoneId: uint32(l.Index)})
	if l.group.Addr().Is4() {
		family, addr = unix.AF_INET, &unix.SockaddrInet4{Addr: l.group.Addr().As4(), Port: mdnsPort}
	}
	fd, err := unix.Socket(family, unix.SOCK_DGRAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, err
	}
	file := os.NewFile(uintptr(fd), "mdns")
	defer file.Close()
	if err := errors.Join(unix.SetsockoptInt(fd, unix.SOL_SOCKET, unix.SO_REUSEADDR, 1), unix.Bind(fd, addr)); err != nil {
		return nil, err
	}
	conn, err := net.FilePacketConn(file)
	if err != nil {
		return nil, err
	}
	return conn.(*net.UDPConn), nil
}
