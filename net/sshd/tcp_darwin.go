package sshd

import "golang.org/x/sys/unix"

func setPersistence(fd uintptr) {
	_ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_RXT_CONNDROPTIME, int(tcpPatience.Seconds()))
}

func allAcknowledged(fd uintptr) bool {
	queued, err := unix.GetsockoptInt(int(fd), unix.SOL_SOCKET, unix.SO_NWRITE)
	return err == nil && queued == 0
}
