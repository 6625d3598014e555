package recordings

import (
	"github.com/schloorp/schloorp/cmd/internal/disk"
	"github.com/schloorp/schloorp/cmd/internal/store"
)

// Label is what a user has said about a game. It goes by the game's ID, so it
// stays with the game whatever its files are called.
type Label struct {
	Name string `json:"name,omitempty"`
	Kept bool   `json:"kept,omitempty"`
}

func labelsFile(s *store.Store) disk.JSON[map[string]Label] {
	return disk.JSON[map[string]Label]{Path: s.DataFile("library.json"), Version: 1}
}

// readLabels returns the labels by game.
func readLabels(s *store.Store) (map[string]Label, error) { return labelsFile(s).Load() }

// Relabel gives each of the games the label. The zero Label is none.
func Relabel(s *store.Store, label Label, games ...string) error {
	return disk.UpdateMap(labelsFile(s), func(all map[string]Label) {
		for _, id := range games {
			if all[id] = label; label == (Label{}) {
				delete(all, id)
			}
		}
	})
}
