package store

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/schloorp/schloorp/cmd/internal/disk"
	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
)

// maxPacks is as many as the menu has room to list.
const maxPacks = 8

// pack is a file or folder of levels that has been played.
type pack struct {
	Path string `json:"path"`
	// Levels is the games.LevelsID of what it then held.
	Levels string `json:"levels"`
}

// packs holds each game's, the latest first.
func (s *Store) packs() disk.JSON[map[string][]pack] {
	return disk.JSON[map[string][]pack]{Path: filepath.Join(s.data, "packs.json"), Version: 1}
}

// RememberPack notes where a setup's levels were read from.
func (s *Store) RememberPack(setup sim.Setup, path string) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	return disk.UpdateMap(s.packs(), func(all map[string][]pack) {
		others := slices.DeleteFunc(all[setup.Game], func(p pack) bool { return p.Path == path })
		all[setup.Game] = append([]pack{{path, games.LevelsID(setup)}}, others[:min(len(others), maxPacks-1)]...)
	})
}

// presentPacks leaves out those that have been moved or deleted.
func (s *Store) presentPacks(game string) []pack {
	all, _ := s.packs().Load() // With none to offer, one can still be typed.
	return slices.DeleteFunc(all[game], func(p pack) bool {
		_, err := os.Stat(p.Path)
		return err != nil
	})
}

// Packs returns the paths of a game's packs, the latest first.
func (s *Store) Packs(game string) (paths []string) {
	for _, p := range s.presentPacks(game) {
		paths = append(paths, p.Path)
	}
	return paths
}

func wandererSetup(screens []sim.Level) sim.Setup {
	return sim.Setup{Game: wanderer.Rules().Name, Levels: screens}
}

// Packs implements tui.Notebook.
func (n *Notebook) Packs() []string { return n.store.Packs(wanderer.Rules().Name) }

// solutionFiles reads every solution.N beside a known pack's screens. A game does
// not say which pack it came from, and playing a solution shows whether it fits.
func (n *Notebook) solutionFiles(number int) (texts []string) {
	for _, folder := range n.Packs() {
		if info, err := os.Stat(folder); err == nil && !info.IsDir() {
			folder = filepath.Dir(folder)
		}
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			rest, isSolution := strings.CutPrefix(strings.ToLower(entry.Name()), "solution")
			if its, ok := wanderer.Rules().Levels.Order("screen" + rest); !isSolution || !ok || its != number {
				continue
			}
			if file, err := games.ReadLevel(filepath.Join(folder, entry.Name()), wanderer.MaxFileBytes); err == nil {
				texts = append(texts, file.Text)
			}
		}
	}
	return texts
}

// Lacks implements tui.Notebook.
func (n *Notebook) Lacks(screens []sim.Level) bool {
	setup := wandererSetup(screens)
	id := games.LevelsID(setup)
	return games.LevelSet(setup) != setup.Game && !slices.ContainsFunc(n.store.presentPacks(setup.Game), func(p pack) bool { return p.Levels == id })
}

// Keep implements tui.Notebook. The screens may be a stranger's, so no name of
// theirs becomes a path, and no folder that is there already is written in.
func (n *Notebook) Keep(screens []sim.Level) (folder string, err error) {
	setup, parent := wandererSetup(screens), filepath.Join(n.store.data, "packs")
	if err := disk.MakeFolder(parent); err != nil {
		return "", err
	}
	// Half a pack would pass for a whole one, so it gets its name last.
	unfinished, err := os.MkdirTemp(parent, ".keeping-*")
	if err != nil {
		return "", disk.Cause(err)
	}
	defer os.RemoveAll(unfinished)
	number := -1
	for i, own := range games.Describe(setup.Game).Numbers(screens) {
		number = max(own, number+1) // Their order is kept, even if their names say otherwise.
		if err := disk.Write(filepath.Join(unfinished, fmt.Sprint("screen.", number)), []byte(screens[i].Text)); err != nil {
			return "", err
		}
	}
	for i := 1; ; i++ {
		folder = filepath.Join(parent, fmt.Sprint("kept-", i))
		if _, err := os.Lstat(folder); err != nil {
			break
		}
	}
	if err := cmp.Or(robustio.Rename(unfinished, folder), disk.SyncFolder(parent)); err != nil {
		return "", disk.Cause(err)
	}
	return folder, n.store.RememberPack(setup, folder)
}
