package recordings

import (
	"cmp"
	"context"
	"os"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/sim"
)

// lostAfter is how long a recording is waited for. It may not have been written yet, or be
// on a disk that isn't plugged in.
const lostAfter = 7 * 24 * time.Hour

// Settle files, from their recordings, the results of sittings that crashed or couldn't
// write them. It returns how many it has filed, and why one is still unfiled.
func Settle(s *store.Store) (filed int, trouble *store.UnfiledError) {
	var library *Library
	all := s.Unfiled()
	for i, sitting := range all {
		// They would fail alike, and each takes a moment. The last may have crashed since.
		if trouble != nil && i < len(all)-1 {
			continue
		}
		path := sitting.Recording
		if idAt(path) != sitting.ID {
			if library == nil {
				library = Scan(context.Background(), s)
			}
			path = library.Find(sitting.Source)
		}
		switch {
		case path == "" && time.Since(sitting.Began) > lostAfter:
			sitting.Drop()
		case path == "" || InUse(path):
		default:
			unfiled := refile(sitting, path)
			if trouble = cmp.Or(trouble, unfiled); unfiled == nil {
				filed++
			}
		}
	}
	return filed, trouble
}

// refile takes a recording as far as it plays back.
func refile(sitting *store.Unfiled, path string) *store.UnfiledError {
	results := sitting.Results()
	info, missing := os.Stat(path)
	saved, err := Load(path, games.Find)
	if cmp.Or(missing, err) != nil {
		return &store.UnfiledError{What: []string{"result"}, Cause: cmp.Or(missing, err), Noted: true}
	}
	w := milestones{game: saved.Game, reach: func(m store.Milestone) {
		m.When, m.Recording = info.ModTime(), path
		results.Reached(m)
	}}
	_ = saved.Run(func([]sim.Event) error {
		if saved.Game.Session.Machine().Tick() >= sitting.From {
			w.ticked()
		}
		return nil
	})
	w.finish()
	return results.Close()
}
