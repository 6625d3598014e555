package store

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre/book"
)

// Results keeps what there is to keep of one sitting's milestones. What can't be written
// is tried again at each, and at worst is left Unfiled. Its methods wait for the disk.
type Results struct {
	store *Store
	say   func(news string)
	// Changed, if set, is called when there is BookNews.
	Changed func()
	last    *Milestone
	news    atomic.Pointer[[sim.MaxSeats]*book.News]
	bests   atomic.Pointer[map[int]sim.Feat]
	// debts are the writes that have failed, or wait for one of their kind that has.
	debts []debt
	// note is nil until the first milestone, and noted means that it is on the disk.
	note  *Unfiled
	noted bool
	// late means that the milestones come from a recording.
	late bool
	// spent means that this is known to be nobody's first try at a daily run.
	spent bool
}

type debt struct {
	what  string
	write func() error
	err   error
}

// Results starts on a sitting. say is told what was written, or couldn't be.
func (s *Store) Results(say func(news string)) *Results { return &Results{store: s, say: say} }

// atMilestones each keep one kind of thing. before is nil at a sitting's first milestone.
var atMilestones = []func(r *Results, before, m *Milestone){
	(*Results).keepProgress,
	(*Results).keepScore,
	(*Results).keepMedal,
	(*Results).keepPuzzles,
	(*Results).keepDaily,
	(*Results).keepBook,
}

// Reached takes the next milestone.
func (r *Results) Reached(m Milestone) {
	if r.note == nil {
		r.note = r.store.newUnfiled(&m)
	}
	r.Tend()
	r.retry()
	m.Own = m.Own && (!r.late || !r.store.movedSince(&m))
	for _, keep := range atMilestones {
		keep(r, r.last, &m)
	}
	r.last = &m
}

// Tend leaves the note by which the sitting would be filed after a crash, if the disk has
// yet to take it.
func (r *Results) Tend() {
	if r.note != nil && !r.noted {
		r.noted = r.note.save() == nil
	}
}

func (r *Results) keep(what string, write func() error) {
	d := debt{what: what, write: write}
	if !slices.ContainsFunc(r.debts, func(d debt) bool { return d.what == what }) {
		if d.err = write(); d.err == nil {
			return
		}
		r.say(fmt.Sprintf("Your %s is not saved yet: %v.", what, d.err))
	}
	r.debts = append(r.debts, d)
}

func (r *Results) retry() {
	var left []debt
	for _, d := range r.debts {
		if d.err = nil; slices.ContainsFunc(left, func(earlier debt) bool { return earlier.what == d.what }) {
			left = append(left, d)
		} else if d.err = d.write(); d.err != nil {
			left = append(left, d)
		}
	}
	r.debts = left
}

// Close makes a last try. It returns nil if everything is kept, and may be called again.
func (r *Results) Close() *UnfiledError {
	if r.retry(); len(r.debts) == 0 {
		if r.noted {
			r.note.Drop()
		}
		r.note, r.noted = nil, false
		return nil
	}
	unfiled := &UnfiledError{Noted: r.late || r.note.save() == nil || r.noted}
	for _, d := range r.debts {
		if d.err != nil {
			unfiled.What, unfiled.Cause = append(unfiled.What, d.what), cmp.Or(unfiled.Cause, d.err)
		}
	}
	r.noted = unfiled.Noted
	return unfiled
}

// UnfiledError is what a sitting earned that is not on the disk.
type UnfiledError struct {
	// What are such words as "score" and "position".
	What  []string
	Cause error
	// Noted means that it is among the store's Unfiled.
	Noted bool
}

// And adds a later sitting's. Either may be nil.
func (e *UnfiledError) And(later *UnfiledError) *UnfiledError {
	if e == nil || later == nil {
		return cmp.Or(e, later)
	}
	more := slices.DeleteFunc(slices.Clone(later.What), func(what string) bool { return slices.Contains(e.What, what) })
	return &UnfiledError{What: slices.Concat(e.What, more), Cause: e.Cause, Noted: e.Noted && later.Noted}
}

func (e *UnfiledError) Error() string {
	what, verb := e.What[len(e.What)-1], "was"
	if len(e.What) > 1 {
		what, verb = strings.Join(e.What[:len(e.What)-1], ", ")+" and "+what, "were"
	}
	return fmt.Sprintf("Your %s %s not saved: %v.", what, verb, e.Cause)
}
