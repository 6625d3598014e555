package recordings

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/disk"
	"github.com/schloorp/schloorp/cmd/internal/mailbox"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/book"
)

// journal is all that one sitting puts on the disk: recordings, results and its
// seat. Goroutines of its own do the writing, so no method but Close waits. The
// methods are for one goroutine.
type journal struct {
	store *store.Store
	// News has sentences about what was written, or couldn't be.
	News *mailbox.Box[string]
	// Changed, if set before a game, is called from another goroutine when there is BookNews.
	Changed func()
	Keys    *store.Keyring
	trouble atomic.Pointer[string]
	// tape is the recording in progress, if any, and results are those of its game.
	tape    *tape
	results *store.Results

	// A long list of scores, or a lock on it, must not hold up the recording.
	writer, filer *worker
	// These belong to the writer until it has stopped. ended are the recordings whose end
	// the disk has yet to take.
	ended []*tape
	err   error
	// owing belongs to the filer. It has the games that ended with something unfiled.
	owing   []*store.Results
	unfiled string
}

// newJournal starts one, which must be closed.
func newJournal(s *store.Store) *journal {
	j := &journal{store: s, News: mailbox.New[string](), writer: newWorker(), filer: newWorker()}
	j.Keys = s.Keyring(j.later, j.News.Put)
	return j
}

// later has the writer do a job, unless nothing is to be kept.
func (j *journal) later(job func()) {
	if j.store.Keeps() {
		j.writer.jobs.Put(job)
	}
}

// file has the filer do a job on the present game's results, unless nothing is to be kept.
func (j *journal) file(job func(*store.Results)) {
	if results := j.results; j.store.Keeps() {
		j.filer.jobs.Put(func() { job(results) })
	}
}

// begin starts on a recording. Any before it must have been ended.
func (j *journal) begin(t *tape) {
	j.tape, t.say, j.results = t, j.News.Put, j.store.Results(j.News.Put)
	j.results.Changed = j.Changed
}

func (j *journal) reach(m store.Milestone) {
	m.When, m.Recording = time.Now(), j.Recording()
	j.file(func(r *store.Results) { r.Reached(m) })
}

// Bests returns the game's medals as they stood when its present level began.
func (j *journal) Bests() map[int]sim.Feat {
	if j.results == nil {
		return nil
	}
	return j.results.Bests()
}

// BookNews returns what the game has added to the books, once it is finished.
func (j *journal) BookNews() (none [sim.MaxSeats]*book.News) {
	if j.results == nil {
		return none
	}
	return j.results.BookNews()
}

// Filed returns a channel that is closed once the milestones so far have been filed.
func (j *journal) Filed() <-chan struct{} {
	filed := make(chan struct{})
	j.filer.jobs.Put(func() { close(filed) })
	return filed
}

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
	j.file((*store.Results).Tend)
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
	j.file(func(r *store.Results) {
		if r.Close() != nil {
			j.owing = append(j.owing, r)
		}
	})
}

// Close waits until everything is written. An error is a recording that isn't.
func (j *journal) Close() error {
	j.writer.close()
	j.filer.close()
	for _, t := range j.ended {
		j.err = errors.Join(j.err, t.close())
	}
	j.Keys.Close()
	var unfiled *store.UnfiledError
	for _, results := range j.owing {
		unfiled = unfiled.And(results.Close())
	}
	switch {
	case unfiled == nil:
	case !unfiled.Noted:
		j.unfiled = unfiled.Error()
	case j.err != nil:
		j.unfiled = unfiled.Error() + " Once that is put right, what the recording has will be filed."
	default:
		j.unfiled = unfiled.Error() + " Nothing is lost: once that is put right, Schloorp files it from the recording."
	}
	return j.err
}

// Unfiled says, after Close, what was earned and couldn't be saved, if anything.
func (j *journal) Unfiled() string { return j.unfiled }
