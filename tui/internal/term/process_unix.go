//go:build unix

package term

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

func notifyContinued(c chan<- os.Signal) { signal.Notify(c, syscall.SIGCONT) }

// suspend stops the job, and returns once it is continued.
func (s *signals) suspend() {
	if syscall.Kill(0, syscall.SIGTSTP) != nil {
		return
	}
	select {
	case <-s.continued:
	case <-time.After(200 * time.Millisecond):
		// With no shell to continue it, the system does not stop a job at all.
	}
}
