package recordings

import (
	"cmp"
	"sync"
	"sync/atomic"
	"time"
)

// syncAfter, with saveEvery, leaves the disk over a second of the five that a power cut
// may lose.
const syncAfter = 3 * time.Second

// syncer has a file synced soon after it is written to. It waits for the disk on a
// goroutine of its own, so that the writing goes on meanwhile.
type syncer struct {
	sync  func() error
	due   atomic.Bool
	timer *time.Timer
	// running counts the syncs that are due or under way.
	running sync.WaitGroup
	failure atomic.Pointer[error]
}

// wrote notes that there is something to sync.
func (s *syncer) wrote() {
	if s.due.Swap(true) {
		return
	}
	s.running.Add(1)
	s.timer = time.AfterFunc(syncAfter, func() {
		defer s.running.Done()
		s.due.Store(false)
		if err := s.sync(); err != nil {
			s.failure.Store(&err)
		}
	})
}

// err stays once there is one, since the system may have dropped what it couldn't write.
func (s *syncer) err() error { return *cmp.Or(s.failure.Load(), new(error)) }

// close syncs for the last time, and waits.
func (s *syncer) close() error {
	if s.timer != nil && s.timer.Stop() {
		s.running.Done()
	}
	s.running.Wait()
	return cmp.Or(s.sync(), s.err())
}
