package sshd

import "golang.org/x/sys/windows"

func setPersistence(fd uintptr) {
	_ = windows.SetsockoptInt(windows.Handle(fd), windows.IPPROTO_TCP, windows.TCP_MAXRT, int(tcpPatience.Seconds()))
}

func allAcknowledged(uintptr) bool { return false }
