//go:build !linux

package discovery

import "net"

// listenShared binds the mDNS port. Given a group's address, package net binds
// every address, and shares the port.
func (l link) listenShared() (*net.UDPConn, error) {
	return net.ListenUDP(l.network(), net.UDPAddrFromAddrPort(l.group))
}
