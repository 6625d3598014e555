package app

import (
	"context"
	"fmt"
	"os"
	"sync/atomic"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/sim"
)

type levelLoader func(format *sim.LevelFormat, path string) ([]sim.Level, error)

// levelCache keeps the last set of levels that the menu named, so that it is read
// and checked once for as long as its files stay as they are.
type levelCache struct {
	load levelLoader
	last atomic.Pointer[loadedLevels]
}

type loadedLevels struct {
	stamp  string
	levels []sim.Level
	err    error
}

// setup is NewGame.setup, but gives up at once if the context ends.
func (c *levelCache) setup(ctx context.Context, n NewGame) (sim.Setup, error) {
	return n.setupWith(func(format *sim.LevelFormat, path string) ([]sim.Level, error) {
		done := make(chan *loadedLevels, 1)
		go func() { done <- c.read(n.Game.Name, format, path) }()
		select {
		case loaded := <-done:
			return loaded.levels, loaded.err
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	})
}

func (c *levelCache) read(game string, format *sim.LevelFormat, path string) *loadedLevels {
	stamp := fmt.Appendln(nil, game, path)
	files, _ := games.LevelFiles(path, format) // loading will say what is wrong
	for _, file := range files {
		if info, err := os.Stat(file); err == nil {
			stamp = fmt.Appendln(stamp, file, info.Size(), info.ModTime())
		}
	}
	loaded := c.last.Load()
	if loaded == nil || loaded.err != nil || loaded.stamp != string(stamp) {
		loaded = &loadedLevels{stamp: string(stamp)}
		loaded.levels, loaded.err = c.load(format, path)
		c.last.Store(loaded)
	}
	return loaded
}
