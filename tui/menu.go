package tui

import (
	"cmp"
	"context"
	"errors"

	"github.com/schloorp/schloorp/tui/internal/menu"
)

// Backend is what the menus ask of the rest of the program.
type Backend = menu.Backend

type (
	// GameInfo introduces a game.
	GameInfo = menu.Game
	// LevelSet is how much of a set of levels is open to the player.
	LevelSet = menu.Levels
	// Plan is a new game as the player has set it up.
	Plan = menu.Plan
	// Company is who plays.
	Company = menu.Company
	// Recording is a saved game.
	Recording = menu.Recording
	// ScoreTable is the best results at one game and difficulty.
	ScoreTable = menu.ScoreTable
	// Score is a row of a ScoreTable.
	Score = menu.Score
	// LANGame is a game that can be joined or watched.
	LANGame = menu.LANGame
	// Preferences are the settings, apart from keys.
	Preferences = menu.Preferences
)

// Who plays, and who may come into a hosted game unasked, where a Plan differs
// from its zero value: one player, and spectators only.
const (
	SharedKeyboard = menu.SharedKeyboard
	BotPartner     = menu.BotPartner
	BotsOnly       = menu.BotsOnly
	Hosted         = menu.Hosted

	Anybody = menu.Anybody
	Nobody  = menu.Nobody
)

// Menu runs the title menu until the player quits.
func (t *Terminal) Menu(b Backend) error {
	return t.runMenu(menu.New(b, menu.Screens{Report: t.report, DefineKeys: t.defineKeys}))
}

// report tells the user how something chosen in the menu ended, if there is
// anything to tell. It returns an error only if the menu must end too.
func (t *Terminal) report(err error) error {
	parting := t.parting
	t.parting = ""
	switch {
	case errors.Is(err, ErrInterrupted):
		return err
	case err != nil && !errors.Is(err, context.Canceled):
		return t.run(newMessage("Sorry", sentence(err)))
	case parting != "":
		return t.run(newMessage("The end", parting))
	}
	return nil
}

// PickLANGame shows the games on the LAN, and joins or watches the one picked.
func (t *Terminal) PickLANGame(b Backend, watch bool) error {
	return t.runMenu(menu.NewPicker(b, watch))
}

func (t *Terminal) runMenu(m *menu.Menu) error {
	err := t.run(m)
	return cmp.Or(m.Close(), err)
}

// Await shows a label while a job runs. Esc cancels the job's context.
func (t *Terminal) Await(label string, job func(context.Context) error) error {
	wait := menu.NewWait(label, job)
	return cmp.Or(t.run(wait), wait.Close())
}
