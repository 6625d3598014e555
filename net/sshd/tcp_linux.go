package sshd

import "golang.org/x/sys/unix"

// setPersistence retries each second, where TCP's wait would double to as long as the
// outage has lasted. A kernel that is too old for that refuses the option.
func setPersistence(fd uintptr) {
	const retryMilliseconds = 1000 // the least that is allowed
	// TCP otherwise gives up after 15 tries, however quick.
	if unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT, int(tcpPatience.Milliseconds())) == nil {
		_ = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_RTO_MAX_MS, retryMilliseconds)
	}
}

func sendQueue(fd uintptr) (n int, known bool) {
	n, err := unix.IoctlGetInt(int(fd), unix.SIOCOUTQ)
	return n, err == nil
}
