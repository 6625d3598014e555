package tui

import (
	"fmt"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/editor"
	"github.com/schloorp/schloorp/tui/internal/wandererview"
)

// Edit runs the editor on a Wanderer screen, which is new if there is no such
// file. Unsaved work is kept in the folder drafts until it is saved or given up,
// and comes back at the next Edit of the same file.
//
// If it is interrupted with work unsaved, the error wraps ErrInterrupted and says
// where the work is, for the caller to print after Close.
func (t *Terminal) Edit(file, drafts string) error {
	_, err := t.EditFrom(sim.Level{}, file, drafts)
	return err
}

// EditFrom is Edit, but starts from a copy of a screen if that has any text. It
// returns the full path of the last save, or "" if there was none.
func (t *Terminal) EditFrom(start sim.Level, file, drafts string) (savedTo string, err error) {
	e, err := editor.Open(file, editor.Options{
		Drafts:   drafts,
		Start:    start,
		Look:     wandererview.LookNamed(t.settings.Look),
		GameKeys: t.settings.Keys[wandererview.Game().Keys.Name],
		Slow:     t.slow(),
		Bell:     t.bell,
	})
	if err != nil {
		return "", err
	}
	if err = t.run(e); err != nil {
		if where := e.Rescue(); where != "" {
			return e.SavedTo(), fmt.Errorf("%w; %s", err, where)
		}
	}
	return e.SavedTo(), err
}
