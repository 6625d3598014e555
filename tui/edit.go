package tui

import (
	"fmt"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui/internal/editor"
	"github.com/schloorp/schloorp/tui/internal/view"
	"github.com/schloorp/schloorp/tui/internal/wandererview"
)

// Edit runs the editor on a Wanderer screen. If there is no such file, it starts as a
// copy of start, or blank. Unsaved work is kept in the folder drafts until it is saved
// or given up. It returns the full path of the last save, or "" if there was none.
//
// If it is interrupted with work unsaved, the error wraps ErrInterrupted and says
// where the work is, for the caller to print after Close.
func (t *Terminal) Edit(start sim.Level, file, drafts string) (savedTo string, err error) {
	e, err := editor.Open(file, editor.Options{
		Drafts:   drafts,
		Start:    start,
		Look:     wandererview.LookNamed(t.settings.Look),
		Zoom:     chosen[view.Zoom](view.Zooms(), t.settings.Zoom),
		GameKeys: t.settings.Keys[wandererview.Game().Keys.Name],
		Slow:     t.device.Slow,
		Bell:     console{t}.Bell,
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
