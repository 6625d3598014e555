package term

import (
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"
)

// stopGrace is how long the program has to end by itself after a signal: more
// than a network game takes to say goodbye.
const stopGrace = 5 * time.Second

// signals turns the signals that matter to a terminal into channels.
type signals struct {
	interrupted chan struct{}
	continued   chan os.Signal
	interrupt   func()
	stop        func()
}

func watchSignals() *signals {
	s := &signals{interrupted: make(chan struct{}), continued: make(chan os.Signal, 1)}
	s.interrupt = sync.OnceFunc(func() { close(s.interrupted) })
	ending, stopped := make(chan os.Signal, 1), make(chan struct{})
	s.stop = func() {
		signal.Stop(ending)
		signal.Stop(s.continued)
		close(stopped)
	}
	signal.Notify(ending, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	notifyContinued(s.continued)
	go func() {
		select {
		case <-stopped:
			return
		case <-ending:
			s.interrupt()
		}
		select {
		case <-stopped:
		case <-time.After(stopGrace):
			// Stuck writing to a terminal that takes nothing. The game is saved as
			// it goes, and the keeper restores what can be restored.
			os.Exit(1)
		}
	}()
	return s
}
