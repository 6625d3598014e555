package sshd

import "golang.org/x/sys/unix"

func setPersistence(fd uintptr) {
	_ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_RXT_CONNDROPTIME, int(tcpPatience.Seconds()))
}

func sendQueue(fd uintptr) (n int, known bool) {
	n, err := unix.GetsockoptInt(int(fd), unix.SOL_SOCKET, unix.SO_NWRITE)
	return n, err == nil
}
