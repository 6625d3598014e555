package store

import (
	"cmp"
	"path/filepath"
	"slices"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/disk"
	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
	"github.com/schloorp/schloorp/sim/ogre/book"
)

// books is everybody's book of the Deeps.
type books struct {
	People []owned `json:"people"`
	// Complete means that the recordings from before there was a book have been entered.
	Complete bool `json:"complete,omitzero"`
}

type owned struct {
	Name string    `json:"name"`
	Runs book.Book `json:"runs"`
}

func (s *Store) books() disk.JSON[books] {
	return disk.JSON[books]{Path: filepath.Join(s.data, "book.json"), Version: 1}
}

// of returns a person's, which it adds if there is none.
func (all *books) of(name string) *owned {
	i := slices.IndexFunc(all.People, func(p owned) bool { return sim.SameName(p.Name, name) })
	if i < 0 {
		i, all.People = len(all.People), append(all.People, owned{Name: name})
	}
	return &all.People[i]
}

// Book returns a person's, which with an error is empty.
func (s *Store) Book(name string) (book.Book, error) {
	all, err := s.books().Load()
	return all.of(name).Runs, err
}

// BookOwners returns everybody who has a book.
func (s *Store) BookOwners() (names []string) {
	all, _ := s.books().Load() // Reading any one says if they are damaged.
	for _, p := range all.People {
		names = append(names, p.Name)
	}
	return names
}

// Locked returns the forms that are not open in a new game which somebody starts. A daily
// run has them all, and so does anybody whose book can't be read.
func (s *Store) Locked(setup sim.Setup, name string) uint32 {
	if !games.Describe(setup.Game).HasLadder(setup.Version) || games.Day(setup) != "" {
		return 0
	}
	if b, err := s.Book(name); err == nil {
		return b.Locked()
	}
	return 0
}

// Today returns the day of a time, as a book counts it.
func Today(now time.Time) book.Day { return book.Day(now.Unix() / (24 * 3600)) }

// Part is the seat that a person at this machine has played in.
type Part struct {
	Name string
	Seat sim.Seat
}

// entryFor returns what a milestone has for a person's book, if anything.
func (m *Milestone) entryFor(p Part) (book.Entry, bool) {
	run, ok := m.Game.(*ogre.Game)
	if !ok || !run.Delving() || ogre.IsDrawn(m.Setup) || !m.Begun {
		return book.Entry{}, false
	}
	e, ok := book.EntryOf(run, p.Seat)
	e.ID, e.Tick = m.id(), m.Tick
	if day, err := time.Parse(time.DateOnly, games.Day(*m.Setup)); err == nil && Today(m.When) <= Today(day) && Today(day) <= Today(m.When.Add(ClockSlack)) {
		e.Daily = Today(day)
	}
	return e, ok
}

// Enter puts a run in the books of those who played it here, and returns what it has added
// to each seat's if it is finished.
func (s *Store) Enter(m *Milestone) (news [sim.MaxSeats]*book.News, err error) {
	var parts []Part
	var entries []book.Entry
	for _, p := range m.Parts {
		if e, ok := m.entryFor(p); ok {
			parts, entries = append(parts, p), append(entries, e)
		}
	}
	if len(parts) == 0 {
		return news, nil
	}
	err = s.books().Update(func(all books) books {
		for i, p := range parts {
			own := all.of(p.Name)
			if own.Runs = own.Runs.With(entries[i]); entries[i].Finished {
				news[p.Seat] = new(own.Runs.News(m.id()))
			}
		}
		return all
	})
	return news, err
}

func (r *Results) keepBook(_, m *Milestone) {
	r.keep("book", func() error {
		news, err := r.store.Enter(m)
		if err == nil && news != r.BookNews() {
			if r.news.Store(&news); r.Changed != nil {
				r.Changed()
			}
		}
		return err
	})
}

// BookNews returns what a finished run has added to the books. Any goroutine may call it.
func (r *Results) BookNews() (news [sim.MaxSeats]*book.News) { return *cmp.Or(r.news.Load(), &news) }

// Entered reports which games are in any book, and whether the books are complete.
func (s *Store) Entered() (ids map[string]bool, complete bool, err error) {
	all, err := s.books().Load()
	ids = map[string]bool{}
	for _, p := range all.People {
		for _, e := range p.Runs {
			ids[e.ID] = true
		}
	}
	return ids, all.Complete, err
}

// CompleteBooks notes that every recording has been entered.
func (s *Store) CompleteBooks() error {
	return s.books().Update(func(all books) books {
		all.Complete = true
		return all
	})
}
