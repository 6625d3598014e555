//go:build !unix

package term

import "os"

// Windows has no job control, and no shell to be a watchdog: there a panic
// restores the terminal only if it unwinds through Close.

func notifyContinued(chan<- os.Signal) {}

func (*own) suspender() func() { return nil }

func deliverLater([]byte) {}

type watchdog struct{}

func startWatchdog(string) *watchdog { return nil }

func (*watchdog) dismiss() {}
