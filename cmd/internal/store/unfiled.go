package store

import (
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/disk"
	"github.com/schloorp/schloorp/sim"
)

// Unfiled is a sitting whose results may not all have been kept. The note of it is made as
// it begins and removed as it ends, since neither a crash nor a full disk leaves a chance
// to make one.
type Unfiled struct {
	Source
	// From is the tick of its first milestone, and Began the time.
	From  sim.Tick  `json:"from"`
	Began time.Time `json:"began"`

	store *Store
	name  string
}

func (s *Store) unfiledDir() string { return filepath.Join(s.data, "unfiled") }

func (s *Store) newUnfiled(m *Milestone) *Unfiled {
	began := m.When.UTC()
	return &Unfiled{Source{m.id(), fullPath(m.Recording)}, m.Tick, began, s, disk.UniqueName(began, m.Setup.Game) + ".json"}
}

func (u *Unfiled) file() disk.JSON[Unfiled] {
	return disk.JSON[Unfiled]{Path: filepath.Join(u.store.unfiledDir(), u.name), Version: 1}
}

func (u *Unfiled) save() error { return u.file().Save(*u) }

// Drop forgets the sitting.
func (u *Unfiled) Drop() { _ = os.Remove(u.file().Path) } // Filing it again would change nothing.

// Unfiled returns the sittings that are noted, the earliest first. Some may be under way.
func (s *Store) Unfiled() (all []*Unfiled) {
	entries, _ := os.ReadDir(s.unfiledDir()) // No folder is none.
	for _, e := range entries {
		if filepath.Ext(e.Name()) != ".json" {
			continue
		}
		if u, err := (&Unfiled{store: s, name: e.Name()}).file().Load(); err == nil && u.ID != "" {
			u.store, u.name = s, e.Name()
			all = append(all, &u)
		}
	}
	slices.SortStableFunc(all, func(a, b *Unfiled) int { return a.Began.Compare(b.Began) })
	return all
}

// Results takes the sitting's milestones again, from its recording. Closing them drops it.
func (u *Unfiled) Results() *Results {
	return &Results{store: u.store, say: func(string) {}, note: u, noted: true, late: true}
}

func fullPath(path string) string {
	if full, err := filepath.Abs(path); err == nil && path != "" {
		return full
	}
	return path
}
