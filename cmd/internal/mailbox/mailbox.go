// Package mailbox passes values to another goroutine without ever making the
// sender wait.
package mailbox

import "sync"

// Box is a queue with no limit.
type Box[T any] struct {
	ready chan struct{}
	mu    sync.Mutex
	items []T
}

// New returns an empty box.
func New[T any]() *Box[T] { return &Box[T]{ready: make(chan struct{}, 1)} }

// Ready receives when there may be something to take.
func (b *Box[T]) Ready() <-chan struct{} { return b.ready }

// Put adds an item.
func (b *Box[T]) Put(item T) {
	b.mu.Lock()
	b.items = append(b.items, item)
	b.mu.Unlock()
	Signal(b.ready)
}

// Take empties the box, oldest first.
func (b *Box[T]) Take() []T {
	b.mu.Lock()
	defer b.mu.Unlock()
	items := b.items
	b.items = nil
	return items
}

// Signal makes a channel with room for one receive, unless it will already.
func Signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
