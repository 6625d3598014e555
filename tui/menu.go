package tui

import (
	"cmp"
	"context"
	"errors"

	"github.com/schloorp/schloorp/tui/internal/menu"
)

// Backend is what the menus ask of the rest of the program.
type Backend = menu.Backend

// What passes between the menus and a Backend.
type (
	GameInfo    = menu.Game
	LevelSet    = menu.Levels
	Plan        = menu.Plan
	Company     = menu.Company
	Recording   = menu.Recording
	ScoreTable  = menu.ScoreTable
	Score       = menu.Score
	LANGame     = menu.LANGame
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
