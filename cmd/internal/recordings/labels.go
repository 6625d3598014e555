package recordings

import (
	"github.com/schloorp/schloorp/cmd/internal/disk"
	"github.com/schloorp/schloorp/cmd/internal/store"
)

// Label is what a user has said about a game. It goes by the game's ID, so it
// stays with the game whatever its files are called.
type Label struct {
	Name string `json:"name,omitzero"`
	Kept bool   `json:"kept,omitzero"`
}

func labelsFile(s *store.Store) disk.JSON[map[string]Label] {
	return disk.JSON[map[string]Label]{Path: s.DataFile("library.json"), Version: 1}
}

// Relabel changes a game's label as it now stands, so that what another terminal has
// just changed of it is kept.
func Relabel(s *store.Store, game string, change func(*Label)) error {
	return disk.UpdateMap(labelsFile(s), func(all map[string]Label) {
		label := all[game]
		if change(&label); label == (Label{}) {
			delete(all, game)
		} else {
			all[game] = label
		}
	})
}
