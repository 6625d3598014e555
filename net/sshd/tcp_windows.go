package sshd

import "golang.org/x/sys/windows"

func setPersistence(fd uintptr) {
	_ = windows.SetsockoptInt(windows.Handle(fd), windows.IPPROTO_TCP, windows.TCP_MAXRT, int(tcpPatience.Seconds()))
}

func sendQueue(uintptr) (n int, known bool) { return 0, false }
