package recordings

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"

	"github.com/schloorp/schloorp/cmd/internal/disk"
	"github.com/schloorp/schloorp/cmd/internal/store"
)

// Delete removes every file of the games with these IDs. It goes by how things stand
// now, and removes nothing if one is kept or in use, or if that can't be told. In
// clearing out, where nobody has looked at each, a name, a high score or an unfiled
// result also stops it.
func Delete(s *store.Store, ids []string, clearing bool) error {
	library, labels := Scan(context.Background(), s), labelsFile(s)
	var doomed []*Game
	for _, id := range ids {
		if g := library.byID[id]; g != nil {
			doomed = append(doomed, g)
		}
	}
	// Nobody can star a game between our look and its going.
	return disk.Locked(labels.Path, func() error {
		if err := library.Annotate(); err != nil {
			return fmt.Errorf("nothing was deleted, because %w", err)
		}
		for _, g := range doomed {
			if why := g.spared(clearing); why != "" {
				return fmt.Errorf("nothing was deleted, because %s %s", g.Files[0].Name, why)
			}
		}
		for _, g := range doomed {
			for _, f := range g.Files {
				if err := os.Remove(f.Path); err != nil && !errors.Is(err, fs.ErrNotExist) {
					return fmt.Errorf("cannot delete %s: %w", f.Path, disk.Cause(err))
				}
			}
		}
		if all, err := labels.Load(); err == nil && slices.ContainsFunc(doomed, func(g *Game) bool { return g.Name != "" }) {
			maps.DeleteFunc(all, func(id string, _ Label) bool { return slices.Contains(ids, id) })
			_ = labels.Save(all) // A name with no game does no harm.
		}
		return nil
	})
}

// spared says why the game may not be deleted, if it may not.
func (g *Game) spared(clearing bool) string {
	switch {
	case g.Kept:
		return "is kept"
	case slices.ContainsFunc(g.Files, func(f File) bool { return InUse(f.Path) }):
		return "is being played"
	case clearing && g.Name != "":
		return "has just been named"
	case clearing && g.Scored:
		return "has just got into the high scores"
	case clearing && g.Unfiled:
		return "has a result that is not saved yet"
	}
	return ""
}
