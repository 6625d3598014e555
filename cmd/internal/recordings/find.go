package recordings

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/schloorp/schloorp/cmd/internal/disk"
	"github.com/schloorp/schloorp/cmd/internal/store"
)

// idOf returns the ID of a score's game, or "" for a row of version 1.
func idOf(source store.Source) string { return source.ID[:min(len(source.ID), 16)] }

// gameOf returns a score's game, or nil if it is not in the folder. A row with no ID goes
// by its file's name, which also says when the game began.
func (l *Library) gameOf(source store.Source) *Game {
	if source.ID != "" {
		return l.byID[idOf(source)]
	}
	if l.byName == nil {
		l.byName = map[string]*Game{}
		for _, g := range l.Games {
			for _, f := range g.Files {
				l.byName[f.Name], l.byName[disk.DatedName(f.Started.Local(), f.Game)] = g, g
			}
		}
	}
	name := filepath.Base(source.Recording)
	return cmp.Or(l.byName[name], l.byName[name[:max(strings.LastIndexByte(name, '-'), 0)]])
}

// Find returns the recording of a score, even if it has been renamed or moved aside, or
// the whole folder has moved. It is "" if it has gone, whatever now has its name.
func (l *Library) Find(source store.Source) string {
	g := l.gameOf(source)
	if g != nil && slices.ContainsFunc(g.Files, func(f File) bool { return f.Path == source.Recording }) {
		return source.Recording
	}
	// One that was given to --record can be anywhere, and is moved aside by the next.
	for n, path := 1, source.Recording; ; n, path = n+1, fmt.Sprintf("%s.%d", source.Recording, n) {
		if _, err := os.Stat(path); err != nil {
			break
		}
		if source.ID == "" || l.idAt(path) == idOf(source) {
			return path
		}
	}
	if g == nil {
		return ""
	}
	// A game that was taken up twice has two endings, and the score is of one.
	if i := slices.IndexFunc(g.Files, func(f File) bool { return f.Name == filepath.Base(source.Recording) }); i >= 0 {
		return g.Files[i].Path
	}
	return g.Whole().Path
}

func (l *Library) idAt(path string) string {
	if _, known := l.outside[path]; !known {
		l.outside[path] = idAt(path)
	}
	return l.outside[path]
}

// idAt returns the ID of the game in a file, or "". It leaves a pipe or a device unopened.
func idAt(path string) string {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	if listing, err := Summarize(path); err == nil && len(listing.Epochs) > 0 {
		return listing.id()
	}
	return ""
}

// Onward returns the file to go on from in place of one in the folder, if its game has
// been seen to go further. Otherwise it returns the same path.
func (l *Library) Onward(path string) string {
	for _, g := range l.Games {
		for _, f := range g.Files {
			if f.Name == filepath.Base(path) && sameFile(f.Path, path) {
				if further := g.furthestFrom(f); further.Name != f.Name {
					return further.Path
				}
			}
		}
	}
	return path
}
