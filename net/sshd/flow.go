package sshd

import (
	"io"
	"sync"
	"time"
)

// flow holds output back to what the client takes. ssh's own window is no use for that:
// OpenSSH grants a megabyte. An answer to a keep-alive shows that all before it has come.
type flow struct {
	out  io.Writer
	gone <-chan struct{}
	// hurry asks for a keep-alive before its time.
	hurry chan struct{}

	mu             sync.Mutex
	sent, answered int64
	// moved is closed, and replaced, when answered grows.
	moved chan struct{}
	pace  pace
}

func newFlow(out io.Writer, gone <-chan struct{}) *flow {
	return &flow{out: out, gone: gone, hurry: make(chan struct{}, 1), moved: make(chan struct{})}
}

// Write sends p whole, and then waits until the client is ready for more. That way round,
// a picture is never stale when it leaves, and an outage does not cut one in two.
func (f *flow) Write(p []byte) (int, error) {
	n, err := f.out.Write(p)
	if err != nil {
		return n, err
	}
	f.mu.Lock()
	f.sent += int64(n)
	rest := f.pace.timeFor(n, time.Now())
	f.mu.Unlock()
	if rest > 0 {
		select {
		case <-time.After(rest):
		case <-f.gone:
		}
	}
	for {
		unanswered, moved := f.backlog()
		if unanswered >= maxUnanswered/2 {
			nudge(f.hurry)
		}
		if unanswered < maxUnanswered {
			return n, nil
		}
		select {
		case <-moved:
		case <-f.gone:
			return n, io.EOF
		}
	}
}

func (f *flow) backlog() (unanswered int64, moved <-chan struct{}) {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.sent - f.answered, f.moved
}

// mark returns how much output a keep-alive that is sent now will vouch for.
func (f *flow) mark() int64 {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.sent
}

func (f *flow) hear(a answer) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.pace.hear(a)
	f.answered = a.mark
	close(f.moved)
	f.moved = make(chan struct{})
}

// nudge leaves a value in a channel that has room for one, unless it has one.
func nudge(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
