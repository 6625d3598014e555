package recordings

import (
	"context"
	"slices"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/ogre"
)

// CompleteBooks enters the runs of the Deeps that were recorded before there was a book. It
// plays each again, which may take minutes in all, and goes on another time if ctx ends.
// Once that is done it does nothing.
func CompleteBooks(ctx context.Context, s *store.Store) error {
	entered, complete, err := s.Entered()
	if err != nil || complete {
		return err
	}
	library, deeps := Scan(ctx, s), ogre.DeepsRules().Name
	for _, g := range slices.Backward(library.Games) {
		file := g.Whole()
		if _, played := g.Save(); file.Game != deeps || !played || entered[g.ID] {
			continue
		}
		if file.Watched {
			file = g.Files[slices.IndexFunc(g.Files, func(f File) bool { return !f.Watched })]
		}
		if err := enter(ctx, s, file.Path); err != nil {
			return err
		}
	}
	if ctx.Err() != nil || len(library.Games) == 0 {
		return ctx.Err()
	}
	return s.CompleteBooks()
}

// enter takes a recording as far as it plays back, and passes over one that can't be read.
func enter(ctx context.Context, s *store.Store, path string) error {
	saved, unreadable := Load(path, games.Find)
	if unreadable != nil || !saved.Credit(saved.Length()).Person {
		return ctx.Err()
	}
	MakeWay()
	var last store.Milestone
	w := milestones{game: saved.Game, reach: func(m store.Milestone) {
		if len(m.Parts) > 0 {
			last = m
		}
	}}
	_ = saved.Run(func([]sim.Event) error {
		w.ticked()
		return ctx.Err()
	})
	if w.finish(); ctx.Err() != nil {
		return ctx.Err()
	}
	last.When = saved.Started
	_, err := s.Enter(&last)
	return err
}
