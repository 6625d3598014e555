// Package recordings writes a game to its file as it is played, reads it back, and
// lists the games in the recordings folder, where joining again, watching or a crash
// can each leave one more file of the same game.
package recordings

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/sim"
)

const (
	// fewestMoves is more than answering a prompt and trying a key or two.
	fewestMoves = 5
	// shortestSave is the least that is worth going back to.
	shortestSave = 10 * sim.TicksPerSecond
)

// Game is all the files of one game.
type Game struct {
	// ID is the same on every machine that had a part in it.
	ID string
	Label
	// Files start with the latest written.
	Files []File
	// Scored means that a high score points to it.
	Scored bool
}

// File is one recording.
type File struct {
	Path string
	*Listing
}

// Games returns the games, the latest played first. An error is about the labels
// or the scores: the games are all there, but may lack those.
func Games(ctx context.Context, s *store.Store) ([]*Game, error) {
	labels, labelsErr := readLabels(s)
	var all []*Game
	byID, byName := map[string]*Game{}, map[string]*Game{}
	for _, l := range scan(ctx, s) {
		id := fmt.Sprintf("%016x", l.Epochs[0])
		if byID[id] == nil {
			byID[id] = &Game{ID: id, Label: labels[id]}
			all = append(all, byID[id])
		}
		byID[id].Files = append(byID[id].Files, File{filepath.Join(s.RecordingsDir(), l.Name), &l})
		byName[l.Name] = byID[id]
	}
	tables, scoresErr := s.Scores()
	for _, score := range slices.Concat(tables...) {
		if g := cmp.Or(byID[gameOf(score)], byName[filepath.Base(score.Recording)]); g != nil {
			g.Scored = true
		}
	}
	return all, cmp.Or(labelsErr, scoresErr)
}

// gameOf returns the ID of a score's game, or "" for a row of version 1.
func gameOf(score store.Score) string { return score.ID[:min(len(score.ID), 16)] }

// Find returns the recording of a score, even if it has been renamed or the whole
// folder has moved, or "" if it has gone.
func Find(games []*Game, score store.Score) string {
	if _, err := os.Stat(score.Recording); err == nil {
		return score.Recording
	}
	for _, g := range games {
		if g.ID == gameOf(score) || slices.ContainsFunc(g.Files, func(f File) bool { return f.Name == filepath.Base(score.Recording) }) {
			return g.Whole().Path
		}
	}
	return ""
}

// Whole returns the file that best shows the game.
func (g *Game) Whole() File { return furthest(g.Files) }

// Save returns the file to go on from, if there is one that was played here.
func (g *Game) Save() (File, bool) {
	played := slices.DeleteFunc(slices.Clone(g.Files), func(f File) bool { return f.Watched })
	if len(played) == 0 {
		return File{}, false
	}
	return furthest(played), true
}

// furthest returns the latest file, unless another has all of it and more. Length
// alone won't do, since a game that was taken up twice has two different endings.
func furthest(files []File) File {
	best := files[0]
	for _, f := range files[1:] {
		if f.Length > best.Length && slices.Contains(f.Epochs, best.Epochs[len(best.Epochs)-1]) {
			best = f
		}
	}
	return best
}

// InUse reports whether a running match is recording the game.
func (g *Game) InUse() bool {
	return slices.ContainsFunc(g.Files, func(f File) bool { return InUse(f.Path) })
}

// Empty reports whether nothing happened in the game.
func (g *Game) Empty() bool { return !g.notable() && !g.Scored && g.Whole().Moves < fewestMoves }

// Brief reports whether the game was left within moments of starting.
func (g *Game) Brief() bool { return !g.notable() && g.Whole().Length < shortestSave }

// notable reports whether the user has marked the game, or it got anywhere.
func (g *Game) notable() bool {
	f := g.Whole()
	return g.Label != Label{} || f.Level > f.First || f.Outcome == sim.Won
}

// Delete removes every file of the games with these IDs. It goes by how things
// stand now, and removes nothing if one is kept or in use, or if that can't be told.
func Delete(s *store.Store, ids []string) error {
	games, err := Games(context.Background(), s)
	if err != nil {
		return fmt.Errorf("nothing was deleted, because %w", err)
	}
	games = slices.DeleteFunc(games, func(g *Game) bool { return !slices.Contains(ids, g.ID) })
	for _, g := range games {
		switch name := g.Files[0].Name; {
		case g.Kept:
			return fmt.Errorf("nothing was deleted, because %s is kept", name)
		case g.InUse():
			return fmt.Errorf("nothing was deleted, because %s is being played", name)
		}
	}
	var named []string
	for _, g := range games {
		for _, f := range g.Files {
			if err := os.Remove(f.Path); err != nil && !errors.Is(err, fs.ErrNotExist) {
				return fmt.Errorf("cannot delete %s: %w", f.Path, errors.Unwrap(err))
			}
		}
		if g.Name != "" {
			named = append(named, g.ID)
		}
	}
	if len(named) == 0 {
		return nil
	}
	return Relabel(s, Label{}, named...)
}
