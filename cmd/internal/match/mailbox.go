package match

import "sync"

// mailbox passes values to another goroutine without ever making the sender wait.
type mailbox[T any] struct {
	// ready receives when there may be something to take.
	ready chan struct{}
	mu    sync.Mutex
	items []T
}

func newMailbox[T any]() mailbox[T] { return mailbox[T]{ready: make(chan struct{}, 1)} }

func (b *mailbox[T]) put(item T) {
	b.mu.Lock()
	b.items = append(b.items, item)
	b.mu.Unlock()
	signal(b.ready)
}

func (b *mailbox[T]) take() []T {
	b.mu.Lock()
	defer b.mu.Unlock()
	items := b.items
	b.items = nil
	return items
}

func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
