//go:build !linux

package match

func systemTimer() timer { return goTimer() }
