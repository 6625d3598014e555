// Package recordings writes a game to its file as it is played, reads it back, and
// lists the games in the recordings folder, where joining again, watching or a crash
// can each leave one more file of the same game.
package recordings

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"time"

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
	// Scored means that a high score points to it, and Unfiled that a result may be in its
	// recording and nowhere else.
	Scored, Unfiled bool
}

// File is one recording.
type File struct {
	Path string
	*Listing
}

// Library is what the recordings folder holds.
type Library struct {
	store *store.Store
	// Games start with the latest played.
	Games []*Game
	byID  map[string]*Game
	// byName is made when it is first needed, and outside as other files are read.
	byName  map[string]*Game
	outside map[string]string
}

// Scan lists the games, without their labels and scores. If ctx ends, it lists what it
// knows so far.
func Scan(ctx context.Context, s *store.Store) *Library {
	listings, dir := scan(ctx, s), s.RecordingsDir()+string(filepath.Separator)
	l := &Library{store: s, byID: make(map[string]*Game, len(listings)), outside: map[string]string{}}
	for i := range listings {
		id := listings[i].id()
		g := l.byID[id]
		if g == nil {
			g = &Game{ID: id}
			l.byID[id], l.Games = g, append(l.Games, g)
		}
		g.Files = append(g.Files, File{dir + listings[i].Name, &listings[i]})
	}
	return l
}

// Annotate adds the labels, and marks the games that are Scored or Unfiled. With an
// error, some may lack those.
func (l *Library) Annotate() error {
	labels, labelsErr := labelsFile(l.store).Load()
	for _, g := range l.Games {
		g.Label = labels[g.ID]
	}
	sources, scoresErr := l.store.Sources()
	for _, source := range sources {
		if g := l.gameOf(source); g != nil {
			g.Scored = true
		}
	}
	for _, sitting := range l.store.Unfiled() {
		if g := l.gameOf(sitting.Source); g != nil {
			g.Unfiled = true
		}
	}
	return cmp.Or(labelsErr, scoresErr)
}

// Whole returns the file that best shows the game. Where it was taken up twice and so has
// two endings, that is one that was played out.
func (g *Game) Whole() File {
	best, _ := g.Save()
	for _, f := range g.Files {
		if !best.Finished && f.Finished && !best.holds(f) {
			return g.furthestFrom(f)
		}
	}
	return best
}

// Save returns the file to go on from, and whether this machine has had a seat. It has all
// that is known to have followed what was last played here, even if that was only watched.
func (g *Game) Save() (File, bool) {
	played := slices.IndexFunc(g.Files, func(f File) bool { return !f.Watched })
	return g.furthestFrom(g.Files[max(played, 0)]), played >= 0
}

// furthestFrom returns a file, unless another has all of it and more. Length alone won't
// do, since a game that was taken up twice has two different endings.
func (g *Game) furthestFrom(best File) File {
	for _, f := range g.Files {
		if f.Length > best.Length && f.holds(best) {
			best = f
		}
	}
	return best
}

func (f File) holds(other File) bool {
	return f.Length >= other.Length && slices.Contains(f.Epochs, other.Epochs[len(other.Epochs)-1])
}

// InUse reports whether a running match is recording the game. It spares itself a look
// at each file that was closed a while ago.
func (g *Game) InUse() bool {
	return slices.ContainsFunc(g.Files, func(f File) bool {
		return (f.Open || time.Since(time.Unix(0, f.Modified)) < time.Minute) && InUse(f.Path)
	})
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
