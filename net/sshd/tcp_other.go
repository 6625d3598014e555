//go:build !linux && !darwin && !windows

package sshd

func setPersistence(uintptr)                {}
func sendQueue(uintptr) (n int, known bool) { return 0, false }
