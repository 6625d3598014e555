package store

import (
	"path/filepath"

	"github.com/schloorp/schloorp/cmd/internal/disk"
	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/sim"
)

// Progress is how far somebody has got through one set of levels.
type Progress struct {
	// Last is the level reached most recently, and Furthest the highest.
	Last     int `json:"last"`
	Furthest int `json:"furthest"`
}

func (s *Store) progress() disk.JSON[map[string]Progress] {
	return disk.JSON[map[string]Progress]{Path: filepath.Join(s.data, "progress.json"), Version: 1}
}

// Progress returns levels that exist in the setup, even with an error: the
// first, if there is nothing better.
func (s *Store) Progress(setup sim.Setup) (Progress, error) {
	all, err := s.progress().Load()
	p := all[games.LevelSet(setup)]
	p.Furthest = max(1, min(p.Furthest, len(setup.Levels)))
	p.Last = max(1, min(p.Last, p.Furthest))
	return p, err
}

// Reach notes that a person has got to a level, in a game of their own that has levels.
func (s *Store) Reach(setup sim.Setup, level int) error { return s.note(setup, level, true) }

// visit is Reach for somebody else's game, which leaves their own place as it is.
func (s *Store) visit(setup sim.Setup, level int) error { return s.note(setup, level, false) }

func (s *Store) note(setup sim.Setup, level int, own bool) error {
	if len(setup.Levels) == 0 {
		return nil
	}
	set := games.LevelSet(setup)
	return disk.UpdateMap(s.progress(), func(all map[string]Progress) {
		p := all[set]
		if p.Furthest = max(level, p.Furthest); own {
			p.Last = level
		}
		all[set] = p
	})
}
