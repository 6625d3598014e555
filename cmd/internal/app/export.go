package app

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/words"
)

// ExportLevels writes the levels that a seed gives as files, in a folder that has none.
func (a *App) ExportLevels(n NewGame, folder string) error {
	setup, err := n.setup()
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return fmt.Errorf("can't export to %s: %w", words.Argument(folder), err)
	}
	if files, _ := games.LevelFiles(folder, newChecker().formats...); len(files) > 0 {
		return fmt.Errorf("%s has levels in it already, such as %s; export to an empty folder", words.Argument(folder), words.Argument(filepath.Base(files[0])))
	}
	for _, level := range setup.Levels {
		if err := os.WriteFile(filepath.Join(folder, filepath.Base(level.Name)), []byte(level.Text), 0o666); err != nil {
			return fmt.Errorf("can't export to %s: %w", words.Argument(folder), err)
		}
	}
	_, err = fmt.Fprintf(a.Stdout, "Wrote the %d %ss of seed %d to %s\n", len(setup.Levels), n.Game.Unit, setup.Seed, words.Argument(folder))
	return err
}
