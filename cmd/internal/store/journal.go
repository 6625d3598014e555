package store

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/mailbox"
	"github.com/schloorp/schloorp/lobby"
	"github.com/schloorp/schloorp/sim"
)

// Journal is all that one sitting puts on the disk: recordings, results and its
// seat. A goroutine of its own does the writing, in order, so no method but Close
// waits. The methods are for one goroutine.
type Journal struct {
	store *Store
	// News has sentences about what was written, or couldn't be.
	News    *mailbox.Box[string]
	Keys    *Keyring
	trouble atomic.Pointer[string]
	bests   atomic.Pointer[map[int]sim.Feat]
	// tape is the recording in progress, if any.
	tape *Tape

	jobs    *mailbox.Box[func()]
	stopped chan struct{}
	// These belong to the journal's goroutine until it has stopped.
	// ended are the recordings whose end the disk has yet to take.
	ended  []*Tape
	last   *Milestone
	closed bool
	err    error
}

// Journal starts one, which must be closed.
func (s *Store) Journal() *Journal {
	j := &Journal{store: s, News: mailbox.New[string](), jobs: mailbox.New[func()](), stopped: make(chan struct{})}
	j.Keys = &Keyring{journal: j}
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
func (j *Journal) later(job func()) {
	if j.store.Keeps() {
		j.jobs.Put(job)
	}
}

func (j *Journal) complain(what string, err error) {
	if err != nil {
		j.News.Put("Couldn't " + what + ": " + err.Error() + ".")
	}
}

// NewTape names a new recording in the data folder.
func (s *Store) NewTape(game string) *Tape {
	return TapeAt(filepath.Join(s.RecordingsDir(), uniqueName(time.Now(), game)+".schloorp"))
}

// Begin starts on a recording. Any before it must have been ended.
func (j *Journal) Begin(t *Tape) { j.tape, t.say = t, j.News.Put }

// Recording returns the path of the latest recording.
func (j *Journal) Recording() string {
	if j.tape == nil || !j.store.Keeps() {
		return ""
	}
	return j.tape.where()
}

// Append adds to the recording.
func (j *Journal) Append(b []byte) {
	t := j.tape
	j.later(func() { j.flush(t.write(b)) })
}

// flush closes each ended recording that the disk now takes, and says how things
// stand, given the error from the one in progress.
func (j *Journal) flush(err error) {
	j.ended = slices.DeleteFunc(j.ended, func(t *Tape) bool {
		unwritten := t.write(nil)
		if err = cmp.Or(err, unwritten); unwritten == nil {
			j.err = errors.Join(j.err, t.close())
		}
		return unwritten == nil
	})
	var trouble string
	if err != nil {
		trouble = fmt.Sprintf("The game is not being saved: %v.", cause(err))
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
func (j *Journal) Trouble() string {
	if trouble := j.trouble.Load(); trouble != nil {
		return *trouble
	}
	return ""
}

// End finishes the recording with its last bytes.
func (j *Journal) End(last []byte) {
	t := j.tape
	j.later(func() {
		t.unwritten, j.ended, j.last = append(t.unwritten, last...), append(j.ended, t), nil
		j.flush(nil)
	})
}

// Seated notes who we are playing with in the game with that ID, for coming back.
func (j *Journal) Seated(gameID uint64, ticket lobby.Ticket) {
	j.later(func() { j.complain("note your seat", j.Keys.note(gameID, ticket)) })
}

// Close waits until everything is written. An error is a recording that isn't.
func (j *Journal) Close() error {
	j.jobs.Put(func() {
		for _, t := range j.ended {
			j.err = errors.Join(j.err, t.close())
		}
		j.Keys.close()
		j.closed = true
	})
	<-j.stopped
	return j.err
}
