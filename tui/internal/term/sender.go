package term

import "io"

// A sender writes on a goroutine of its own, so that keys and signals are heeded
// while the terminal takes nothing. It has one write under way at a time.
type sender struct {
	writes chan []byte
	// done gets a value as each write ends. Whoever takes it clears busy.
	done chan struct{}
	busy bool
	// waiting is to be written next, and writing is under way.
	waiting, writing []byte
}

func startSender(out io.Writer) *sender {
	s := &sender{writes: make(chan []byte, 1), done: make(chan struct{}, 1)}
	go func() {
		for b := range s.writes {
			_, _ = out.Write(b) // a terminal that has gone is noticed by its reader
			s.done <- struct{}{}
		}
	}()
	return s
}

// stop ends the goroutine, once any write under way is over.
func (s *sender) stop() { close(s.writes) }

// send writes b after all that came before, and does not wait.
func (s *sender) send(b []byte) {
	s.waiting = append(s.waiting, b...)
	s.idle()
}

// idle starts the next write if it can, and reports whether all are over.
func (s *sender) idle() bool {
	select {
	case <-s.done:
		s.busy = false
	default:
	}
	if !s.busy && len(s.waiting) > 0 {
		s.busy, s.waiting, s.writing = true, s.writing[:0], s.waiting
		s.writes <- s.writing
	}
	return !s.busy
}
