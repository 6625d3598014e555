//go:build unix

package term

import (
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
	"golang.org/x/term"
)

func notifyContinued(c chan<- os.Signal) { signal.Notify(c, syscall.SIGCONT) }

func (o *own) suspender() func() {
	return func() {
		if syscall.Kill(0, syscall.SIGTSTP) != nil {
			return
		}
		select {
		case <-o.continues:
		case <-time.After(200 * time.Millisecond):
			// With no shell to continue it, the system does not stop a job at all.
		}
	}
}

// deliverLater leaves a child to wait on a terminal that takes nothing, with
// unsent and all that is printed from now on, so that this process can end.
func deliverLater(unsent []byte) {
	r, w, err := os.Pipe()
	if err != nil {
		return
	}
	defer r.Close()
	defer w.Close()
	child := exec.Command("/bin/sh", "-c", `PATH=$PATH:/bin:/usr/bin; exec cat`)
	child.Stdin, child.Stdout = r, os.Stdout
	child.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // out of reach of the hang-up as this process ends
	if child.Start() != nil {
		return
	}
	_, _ = w.Write(unsent)
	for _, fd := range []int{unix.Stdout, unix.Stderr} {
		if term.IsTerminal(fd) {
			_ = unix.Dup2(int(w.Fd()), fd)
		}
	}
}
