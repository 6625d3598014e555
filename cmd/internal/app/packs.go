package app

import (
	"cmp"
	"context"
	"fmt"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui"
)

// personalize fits a new game to the person who starts it: it begins where they
// left off, unless they have asked for a level, with the forms that their book has opened,
// and its pack is remembered. A
// script or a demo gets the same game whoever runs it.
func (a *App) personalize(n NewGame, setup *sim.Setup, opts *match.Options) {
	if n.Levels != "" {
		for _, note := range games.PassedOver(n.Levels, n.Game.Format()) {
			a.announce(note)
		}
	}
	if opts.Headless || opts.Bot() {
		return
	}
	setup.Locked = a.store.Locked(*setup, a.name(opts.Name))
	if n.Levels != "" {
		_ = a.store.RememberPack(*setup, n.Levels) // It only saves typing.
	}
	if opts.PickUp = n.Game.PicksUp && n.Number == nil; opts.PickUp && n.Start == 0 {
		setup.Start = uint16(a.store.Start(*setup))
	}
}

// Edit opens the editor on a file. If a level's number is asked for, it is the
// file of that number in a folder, or else a copy of a built-in level.
func (a *App) Edit(n NewGame, file string) error {
	var start sim.Level
	if n.Number != nil {
		setup, err := n.setup()
		if err != nil {
			return err
		}
		if start = setup.Levels[setup.Start-1]; n.Levels != "" && file == "" {
			files, err := games.LevelFiles(n.Levels, n.Game.Levels)
			if err != nil {
				return err
			}
			start, file = sim.Level{}, files[min(int(setup.Start), len(files))-1]
		}
	}
	return a.screenSession("the editor", func() error {
		savedTo, err := a.term.Edit(start, cmp.Or(file, n.Levels, n.Game.EditorFile), a.store.DraftsDir())
		if savedTo != "" {
			a.parting = "Saved in " + savedTo + "\n"
		}
		return err
	})
}

func (m *menus) edit(file string) error {
	savedTo, err := m.app.term.Edit(sim.Level{}, file, m.app.store.DraftsDir())
	if err != nil || savedTo == "" {
		return err
	}
	return m.app.term.Tell("Saved", "The screen is in "+savedTo)
}

// pack describes a set of levels for the menu. A file of progress or of medals that
// is damaged has none, and is reported where it matters more.
func (m *menus) pack(ctx context.Context, name, path string) (tui.Pack, error) {
	game, store := games.Describe(name), m.app.store
	setup, err := m.levels.setup(ctx, NewGame{Game: game, Levels: path})
	if err != nil {
		return tui.Pack{}, err
	}
	progress, _ := store.Progress(setup)
	start := store.Start(setup)
	pack := tui.Pack{
		Levels:   tui.LevelSet{Count: len(setup.Levels), Start: start, Furthest: max(progress.Furthest, start)},
		Recorded: game.PicksUp, Medals: map[string]map[int]sim.Feat{}, Recent: store.Packs(name),
	}
	if pack.Recorded {
		pack.Solved = store.Notebook().Solved(setup.Levels)
	}
	if game.NumberedByName {
		pack.Names = screenNames(game, setup.Levels)
	}
	for _, difficulty := range game.Difficulties {
		pack.Medals[difficulty], _ = store.Medals(setup, difficulty)
	}
	return pack, nil
}

// screenNames gives each screen's own number and its title.
func screenNames(game games.Game, levels []sim.Level) (names []string) {
	numbers, count := game.Numbers(levels), len(levels)
	for i, level := range levels {
		name := fmt.Sprintf("%s %d of %d", game.Unit, i+1, count)
		if numbers[i] != i+1 || numbers[count-1] != count {
			name = fmt.Sprintf("%s %d (%d of %d)", game.Unit, numbers[i], i+1, count)
		}
		if screen, err := wanderer.Parse(level); err == nil && screen.Title() != "" {
			name += ", " + sim.CleanText(screen.Title(), 22)
		}
		names = append(names, name)
	}
	return names
}
