package match

import (
	"os"
	"time"

	"golang.org/x/sys/unix"

	"github.com/schloorp/schloorp/lockstep"
)

// systemTimer is the kernel's. On Linux, Go's own rings up to a millisecond late, and
// the runtime's monitor thread polls for all of that time. At up to three wakings a
// tick, that is a large part of a player's CPU time.
func systemTimer() timer {
	fd, err := unix.TimerfdCreate(unix.CLOCK_MONOTONIC, unix.TFD_NONBLOCK|unix.TFD_CLOEXEC)
	if err != nil {
		return goTimer()
	}
	file, c := os.NewFile(uintptr(fd), "timer"), make(chan time.Time, 1)
	ring := func() {
		select {
		case c <- time.Time{}:
		default:
		}
	}
	go func() {
		// The callback is called whenever the timer expires, until the file is closed.
		// There is no need to read the count, which setting the timer clears.
		if raw, err := file.SyscallConn(); err == nil {
			_ = raw.Read(func(uintptr) (done bool) { ring(); return false })
		}
	}()
	armed := lockstep.Never
	set := func(at, now time.Duration) {
		if at <= now {
			ring()
		} else if at != armed && at != lockstep.Never {
			// It fails only for a descriptor or a time that is not valid.
			armed, _ = at, unix.TimerfdSettime(fd, 0, &unix.ItimerSpec{Value: unix.NsecToTimespec(int64(at - now))}, nil)
		}
	}
	return timer{C: c, set: set, stop: func() { file.Close() }}
}
