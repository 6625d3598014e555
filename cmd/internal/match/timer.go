package match

import "time"

// timer wakes a driver. It may also do so for no reason.
type timer struct {
	C <-chan time.Time
	// set has it ring at a time on the driver's clock, and no longer at any other.
	set  func(at, now time.Duration)
	stop func()
}

func goTimer() timer {
	t := time.NewTimer(0)
	return timer{C: t.C, set: func(at, now time.Duration) { t.Reset(at - now) }, stop: func() { t.Stop() }}
}
