package app

import (
	"cmp"
	"fmt"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
)

// personalize fits a new game to the person who starts it: it begins where they
// left off, unless they have asked for a level, and its pack is remembered. A
// script or a demo gets the same game whoever runs it.
func (a *App) personalize(n NewGame, setup *sim.Setup, opts *match.Options) {
	if opts.Headless || opts.Bot() {
		return
	}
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
	return a.sitting("the editor", func() error {
		savedTo, err := a.term.EditFrom(start, cmp.Or(file, n.Levels, n.Game.EditorFile), a.store.DraftsDir())
		if savedTo != "" {
			a.parting = "Saved in " + savedTo + "\n"
		}
		return err
	})
}

func (b *backend) edit(file string) error {
	savedTo, err := b.app.term.EditFrom(sim.Level{}, file, b.app.store.DraftsDir())
	if err != nil || savedTo == "" {
		return err
	}
	return b.app.term.Tell("Saved", "The screen is in "+savedTo)
}

func (b *backend) packs(game string) []string { return b.app.store.Packs(game) }

// levelName gives a screen's own number and its title, for the menu.
func (b *backend) levelName(name, path string, place int) string {
	game := games.Describe(name)
	if !game.NumberedByName {
		return ""
	}
	levels := game.Levels.Builtin()
	if last := b.levels.last.Load(); path != "" && last != nil {
		levels = last.levels
	}
	if place < 1 || place > len(levels) {
		return ""
	}
	text := fmt.Sprintf("%s %d of %d", game.Unit, place, len(levels))
	if numbers := game.Numbers(levels); numbers[place-1] != place || numbers[len(levels)-1] != len(levels) {
		text = fmt.Sprintf("%s %d (%d of %d)", game.Unit, numbers[place-1], place, len(levels))
	}
	if screen, err := wanderer.Parse(levels[place-1]); err == nil && screen.Title() != "" {
		text += ", " + sim.CleanText(screen.Title(), 22)
	}
	return text
}
