package recordings

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"github.com/schloorp/schloorp/cmd/internal/disk"
	"github.com/schloorp/schloorp/cmd/internal/mailbox"
	"github.com/schloorp/schloorp/cmd/internal/store"
)

// journal is all that one sitting puts on the disk: recordings, results and its
// seat. A goroutine of its own does the writing, in order, so no method but Close
// waits. The methods are for one goroutine.
type journal struct {
	store *store.Store
	// News has sentences about what was written, or couldn't be.
	News    *mailbox.Box[string]
	Keys    *store.Keyring
	Results *store.Results
	trouble atomic.Pointer[string]
	// tape is the recording in progress, if any.
	tape *tape

	jobs    *mailbox.Box[func()]
	stopped chan struct{}
	// These belong to the journal's goroutine until it has stopped.
	// ended are the recordings whose end the disk has yet to take.
	ended  []*tape
	closed bool
	err    error
}

// newJournal starts one, which must be closed.
func newJournal(s *store.Store) *journal {
	j := &journal{store: s, News: mailbox.New[string](), jobs: mailbox.New[func()](), stopped: make(chan struct{})}
	j.Keys, j.Results = s.Keyring(j.later, j.News.Put), s.Results(j.News.Put)
	go func() {
		defer close(j.stopped)
		for !j.closed {
			<-j.jobs.Ready()
			for _, job := range j.jobs.Take() {
				job()
			}
		}
	}()
	return j
}

// later has the journal's goroutine do a job, unless nothing is to be kept.
func (j *journal) later(job func()) {
	if j.store.Keeps() {
		j.jobs.Put(job)
	}
}

// begin starts on a recording. Any before it must have been ended.
func (j *journal) begin(t *tape) { j.tape, t.say = t, j.News.Put }

// Recording returns the path of the latest recording.
func (j *journal) Recording() string {
	if j.tape == nil || !j.store.Keeps() {
		return ""
	}
	return j.tape.where()
}

// append adds to the recording.
func (j *journal) append(b []byte) {
	t := j.tape
	j.later(func() { j.flush(cmp.Or(t.write(b), t.unsynced())) })
}

// flush closes each ended recording that the disk now takes, and says how things
// stand, given the error from the one in progress.
func (j *journal) flush(err error) {
	j.ended = slices.DeleteFunc(j.ended, func(t *tape) bool {
		unwritten := t.write(nil)
		if err = cmp.Or(err, unwritten); unwritten == nil {
			j.err = errors.Join(j.err, t.close())
		}
		return unwritten == nil
	})
	var trouble string
	if err != nil {
		trouble = fmt.Sprintf("The game is not being saved: %v.", disk.Cause(err))
	}
	if trouble == j.Trouble() {
		return
	}
	if j.trouble.Store(&trouble); trouble == "" {
		j.News.Put("The game is being saved again, with nothing lost.")
	} else {
		j.News.Put("Can't save. Nothing is lost if that is put right before you quit.")
	}
}

// Trouble says why the game is not being saved, for as long as it isn't.
func (j *journal) Trouble() string {
	if trouble := j.trouble.Load(); trouble != nil {
		return *trouble
	}
	return ""
}

// End finishes the recording with its last bytes.
func (j *journal) End(last []byte) {
	t := j.tape
	j.later(func() {
		t.unwritten, j.ended = append(t.unwritten, last...), append(j.ended, t)
		j.flush(nil)
	})
}

// Close waits until everything is written. An error is a recording that isn't.
func (j *journal) Close() error {
	j.jobs.Put(func() {
		for _, t := range j.ended {
			j.err = errors.Join(j.err, t.close())
		}
		j.Keys.Close()
		j.closed = true
	})
	<-j.stopped
	return j.err
}
