// Package app carries out the commands and the menu's choices. It joins the
// store, the LAN and the terminal to a match, and words what is printed.
package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/user"
	"strings"

	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/lockstep"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
)

// App is one run of the program.
type App struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Version        string

	// These are set by begin.
	store *store.Store
	// settings are those in force: onFile, with any changes that could not be saved.
	settings, onFile tui.Settings
	mistake          error
	evening          evening
	// term is nil unless the program has the screen.
	term *tui.Terminal
	// playing is nil unless a match is on it.
	playing *match.Match
	// parting, and any crash of a visitor's screen, are printed once the screen has been given back.
	parting, crash string
	// unfiled says what the last game earned and couldn't save, until the player has been told.
	unfiled string
}

// UsageError is a request that makes no sense, as against one that failed.
type UsageError string

func (e UsageError) Error() string { return string(e) }

// Usagef formats a UsageError.
func Usagef(format string, args ...any) error { return UsageError(fmt.Sprintf(format, args...)) }

// begin opens the store and reads the settings. A mistake in them is reported
// and played through: it should not keep anybody from a game.
func (a *App) begin() (err error) {
	if a.store, err = store.Open(); err != nil {
		return err
	}
	if a.readSettings(); a.mistake != nil {
		a.note("schloorp: " + a.mistake.Error())
	}
	return nil
}

func (a *App) note(text string) { fmt.Fprintln(a.Stderr, sim.CleanText(text, len(text))) }

// announce gives news on standard error or, if the program has the screen, in the game.
func (a *App) announce(text string) {
	switch {
	case a.term == nil:
		a.note(text)
	case a.playing != nil:
		a.playing.Announce(text)
	default:
		a.term.Notice(sim.CleanText(text, len(text)))
	}
}

// name returns the first of these that is given: the flag, the saved name, the
// login name.
func (a *App) name(flag string) string {
	for _, name := range []string{flag, a.settings.Name, os.Getenv("LOGNAME"), os.Getenv("USER"), os.Getenv("USERNAME")} {
		if name = sim.CleanText(name, lockstep.MaxNameBytes); name != "" {
			return name
		}
	}
	var login string
	if u, err := user.Current(); err == nil {
		login = u.Username[strings.LastIndexByte(u.Username, '\\')+1:]
	}
	return cmp.Or(sim.CleanText(login, lockstep.MaxNameBytes), "Player")
}

// onScreen runs a job with the terminal. It comes before any recording or socket,
// so that an unusable terminal leaves nothing behind.
func (a *App) onScreen(job func() error) (err error) {
	if a.term, err = tui.Open(a.screenSettings()); err != nil {
		return err
	}
	if a.mistake != nil {
		a.term.Notice("The settings file has a mistake; quit to see it, or look under Settings.")
	}
	defer func() {
		a.term.Close()
		fmt.Fprint(a.Stderr, a.crash)
		if a.unfiled != "" {
			a.note(a.unfiled)
		}
		fmt.Fprint(a.Stdout, a.parting)
	}()
	err = job()
	if errors.Is(err, tui.ErrInterrupted) {
		// The editor adds where unsaved work has been kept.
		if err.Error() != tui.ErrInterrupted.Error() {
			a.parting = sim.CleanText(err.Error(), len(err.Error())) + "\n"
		}
		return nil
	}
	return err
}

// await runs a slow job until it ends or the player stops it, which gives
// context.Canceled.
func (a *App) await(label string, job func(context.Context) error) error {
	stoppable := func(ctx context.Context) error {
		err := job(ctx)
		return cmp.Or(ctx.Err(), err)
	}
	if a.term != nil {
		return a.term.Await(label, stoppable)
	}
	ctx, stop := untilSignal()
	defer stop()
	return stoppable(ctx)
}
