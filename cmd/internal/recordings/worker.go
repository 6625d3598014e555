package recordings

import (
	"runtime"

	"github.com/schloorp/schloorp/cmd/internal/mailbox"
)

// worker does jobs in order, on a goroutine of its own.
type worker struct {
	jobs    *mailbox.Box[func()]
	stopped chan struct{}
	closed  bool
}

func newWorker() *worker {
	w := &worker{jobs: mailbox.New[func()](), stopped: make(chan struct{})}
	go func() {
		defer close(w.stopped)
		for !w.closed {
			<-w.jobs.Ready()
			for _, job := range w.jobs.Take() {
				job()
			}
		}
	}()
	return w
}

// close waits for all the jobs.
func (w *worker) close() {
	w.jobs.Put(func() { w.closed = true })
	<-w.stopped
}

// MakeWay is called before long work beside a game. The program has one thread, which
// that work would keep from a tick for milliseconds at a time.
func MakeWay() {
	if runtime.GOMAXPROCS(0) == 1 {
		runtime.SetDefaultGOMAXPROCS()
	}
}
