package tui

import (
	"cmp"
	"context"
	"errors"

	"github.com/schloorp/schloorp/tui/internal/menu"
)

// What the menus show, and what the player can choose in them.
type (
	// Catalog is where the menus look things up.
	Catalog = menu.Catalog
	// GameInfo introduces a game.
	GameInfo = menu.Game
	// Option is a value to pick: a setting, or a game's difficulty, say.
	Option = menu.Option
	// LevelSet is how much of a set of levels is open to the player.
	LevelSet = menu.Levels
	// Pack is a set of levels, and what the player has done with it.
	Pack = menu.Pack
	// Recording is a saved game.
	Recording = menu.Recording
	// Save is where a Recording would go on from.
	Save = menu.Save
	// ScoreTable is the best results at one game and difficulty.
	ScoreTable = menu.ScoreTable
	// Score is a row of a ScoreTable.
	Score = menu.Score
	// Daily is today's run, and how the week's have gone.
	Daily = menu.Daily
	// Demo is a game that the computer plays, to be looked at.
	Demo = menu.Demo
	// LANGame is a game that can be joined or watched.
	LANGame = menu.LANGame

	// Choice is one of the types below.
	Choice = menu.Choice
	// PlayChoice starts a new game.
	PlayChoice = menu.Play
	// AgainChoice starts the game that is being hosted afresh.
	AgainChoice = menu.Again
	// ResumeChoice goes on with a saved game.
	ResumeChoice = menu.Resume
	// ReplayChoice shows a recording.
	ReplayChoice = menu.Replay
	// ExportChoice writes a recording as an asciicast.
	ExportChoice = menu.Export
	// NameChoice names a recorded game.
	NameChoice = menu.Name
	// StarChoice keeps a recorded game, or stops keeping it.
	StarChoice = menu.Star
	// DeleteChoice removes recorded games.
	DeleteChoice = menu.Delete
	// JoinChoice plays in a game on the LAN, or watches it.
	JoinChoice = menu.Join
	// EditChoice opens the editor.
	EditChoice = menu.Edit
	// DiagnoseChoice asks for a report on the network.
	DiagnoseChoice = menu.Diagnose
)

// Who may come into a hosted game unasked, where that is not spectators only.
const (
	Anybody = menu.Anybody
	Nobody  = menu.Nobody
)

// Choose shows the title menu until the player quits. It gives each choice to
// run, between screens, and shows the error if there is one.
func (t *Terminal) Choose(c Catalog, run func(Choice) error) error {
	m := menu.New(c)
	if !t.device.Slow {
		m.Demo = (&demos{t: t, start: c.Demo, all: map[string]*demo{}}).draw
	}
	return t.choose(m, run)
}

func (t *Terminal) choose(m *menu.Menu, run func(Choice) error) error {
	defer m.Close()
	for {
		err := t.run(m)
		if err != nil || m.Choice() == nil {
			return err
		}
		switch choice := m.Choice().(type) {
		case menu.Lookup:
			err = t.Await(choice.Label, choice.Job)
		case menu.DefineKeys:
			err = t.defineKeys(choice.Game)
		default:
			err = run(choice)
		}
		if err := t.report(err); err != nil {
			return err
		}
		m.Finish(err)
	}
}

// ChooseLANGame shows the games on the LAN, and runs the JoinChoice that is made.
func (t *Terminal) ChooseLANGame(c Catalog, watch bool, run func(Choice) error) error {
	m := menu.NewPicker(c, watch)
	defer m.Close()
	if err := t.run(m); err != nil || m.Choice() == nil {
		return err
	}
	return run(m.Choice())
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
		return t.Tell("Sorry", sentence(err))
	case parting != "":
		return t.Tell("The end", parting)
	}
	return nil
}

// Await runs a job, and shows a label if it takes long. Esc cancels its context.
func (t *Terminal) Await(label string, job func(context.Context) error) error {
	wait := menu.NewWait(label, job)
	return cmp.Or(t.run(wait), wait.Close())
}
