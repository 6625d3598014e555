package app

import (
	"context"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/sim"
)

// medals returns the best on each level of a set, by difficulty. A set or a file
// that can't be read has none, and is reported where it matters more.
func (b *backend) medals(ctx context.Context, name, path string) map[string]map[int]sim.Feat {
	game, all := games.Describe(name), map[string]map[int]sim.Feat{}
	if setup, err := b.levels.setup(ctx, NewGame{Game: game, Levels: typedPath(path)}); err == nil {
		for _, difficulty := range game.Difficulties {
			all[difficulty], _ = b.app.store.Medals(setup, difficulty)
		}
	}
	return all
}
