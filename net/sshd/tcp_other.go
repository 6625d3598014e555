//go:build !linux && !darwin && !windows

package sshd

func setPersistence(uintptr)       {}
func allAcknowledged(uintptr) bool { return false }
