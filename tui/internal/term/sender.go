package term

import (
	"io"
	"sync"
	"time"
)

// A sender writes on a goroutine of its own, so that keys and signals are heeded
// while the terminal takes nothing.
type sender struct {
	work chan struct{}
	// rested gets a value whenever the sender becomes idle. It may be an old one.
	rested  chan struct{}
	stopped chan struct{}

	mu      sync.Mutex
	waiting []byte
	busy    bool
}

// startSender gives each byte byteTime to go down the line, so that none queue on the way.
func startSender(out io.Writer, byteTime time.Duration) *sender {
	s := &sender{work: make(chan struct{}, 1), rested: make(chan struct{}, 1), stopped: make(chan struct{})}
	go func() {
		var b []byte
		for range s.work {
			for b = s.next(b); len(b) > 0; b = s.next(b) {
				_, _ = out.Write(b) // a terminal that has gone is noticed by its reader
				s.rest(time.Duration(len(b)) * byteTime)
			}
			nudge(s.rested)
		}
	}()
	return s
}

func (s *sender) rest(d time.Duration) {
	if d > 0 {
		select {
		case <-time.After(d):
		case <-s.stopped:
		}
	}
}

// next takes all that is waiting, in exchange for a buffer that is done with.
func (s *sender) next(spent []byte) (b []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	b, s.waiting = s.waiting, spent[:0]
	s.busy = len(b) > 0
	return b
}

// stop ends the goroutine, once it is idle.
func (s *sender) stop() {
	close(s.stopped)
	close(s.work)
}

// send writes b after all that came before, and does not wait.
func (s *sender) send(b []byte) {
	if len(b) == 0 {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.waiting, s.busy = append(s.waiting, b...), true
	nudge(s.work)
}

// idle reports whether everything has been written.
func (s *sender) idle() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return !s.busy
}

// nudge leaves a value in a channel that has room for one, unless it has one.
func nudge(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
