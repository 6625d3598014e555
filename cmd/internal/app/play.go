package app

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"golang.org/x/term"

	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/cmd/internal/recordings"
	"github.com/schloorp/schloorp/cmd/internal/visitor"
	"github.com/schloorp/schloorp/cmd/internal/words"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
	"github.com/schloorp/schloorp/tui/frame"
)

// Play starts a game on this machine and, if host is set, offers it to the LAN.
func (a *App) Play(n NewGame, host bool, opts match.Options) error {
	setup, err := n.setup()
	if err != nil {
		return err
	}
	if err := needsAPlayer(host, opts); err != nil {
		return err
	}
	opts.WaitFor = int(n.Seats)
	return a.session(opts, func() error {
		a.evening.began(n)
		a.personalize(n, &setup, &opts)
		return a.start(setup, host, opts)
	})
}

// Resume goes on with a saved game: with no file, the latest unfinished one.
func (a *App) Resume(file string, host bool, opts match.Options) error {
	if err := needsAPlayer(host, opts); err != nil {
		return err
	}
	return a.session(opts, func() (err error) {
		if file == "" {
			if file, err = a.latestUnfinished(opts.Bot() || opts.Headless, host); err != nil {
				return err
			}
		} else if onward := recordings.Scan(context.Background(), a.store).Onward(file); onward != file {
			a.announce("That game got further, in " + filepath.Base(onward) + ". It goes on from there.")
			file = onward
		}
		return a.resume(file, host, opts)
	})
}

// Menu runs the title menu.
func (a *App) Menu() error {
	return a.screenSession("the menu", func() error { return a.term.Choose(a.menus(match.Options{})) })
}

func needsAPlayer(host bool, opts match.Options) error {
	if opts.Headless && !host && !opts.Bot() && opts.Ticks == 0 {
		return UsageError("with --headless there is nobody at the keys, so add --bot, or --ticks N to let the game run untouched")
	}
	return nil
}

// screenSession is a session that has no headless form to recommend.
func (a *App) screenSession(what string, job func() error) error {
	if !term.IsTerminal(int(os.Stdin.Fd())) || !term.IsTerminal(int(os.Stdout.Fd())) {
		return fmt.Errorf(`%s needs a terminal, but input or output is redirected; "schloorp --help" lists what a script can do`, what)
	}
	return a.session(match.Options{}, job)
}

// session runs a job with the settings read and, unless headless, the screen open.
func (a *App) session(opts match.Options, job func() error) error {
	err := a.begin()
	if err == nil {
		a.settle()
	}
	switch {
	case err != nil:
	case opts.Headless:
		err = job()
	default:
		stop := a.completeBooks()
		err = a.onScreen(job)
		stop()
	}
	if errors.Is(err, context.Canceled) {
		return nil
	}
	return err
}

func (a *App) start(setup sim.Setup, host bool, opts match.Options) error {
	begin := match.Local
	if host {
		begin = match.Host
	}
	return a.run(opts, func(opts match.Options) (*match.Match, error) { return begin(setup, opts) })
}

func (a *App) resume(file string, host bool, opts match.Options) error {
	opts.KeepName = opts.Name == ""
	begin := match.Resume
	if host {
		begin = match.HostResume
	}
	return a.run(opts, func(opts match.Options) (*match.Match, error) { return begin(file, opts) })
}

// run completes the options, begins a match and sees it to its end.
func (a *App) run(opts match.Options, begin func(match.Options) (*match.Match, error)) error {
	opts.Name, opts.Version, opts.Store = a.name(opts.Name), a.Version, a.store
	if opts.DrawAhead = a.settings.DrawAhead; opts.Headless {
		return a.runHeadless(opts, begin)
	}
	m, err := visitor.Begin(opts, begin)
	if err != nil {
		return err
	}
	a.playing = m.Match
	opts.Name = m.Name()
	played := a.term.Play(m, a.another(m.Match, opts))
	a.playing = nil
	result, err := m.Wait()
	a.crash = cmp.Or(m.Crash(), a.crash)
	a.unfiled = sim.CleanText(m.Unfiled(), len(m.Unfiled()))
	if a.parting = ""; m.Played() {
		a.parting = a.farewell(m.Frame(), opts)
	}
	if errors.Is(played, tui.ErrInterrupted) && err != nil {
		return err
	}
	if result.Boast != "" {
		a.parting += result.Boast + "\n"
	}
	if opts.Ticks > 0 {
		a.parting += resultLine(result)
	}
	return cmp.Or(played, err)
}

// farewell tells somebody who has left a game how to get back to it.
func (a *App) farewell(last frame.Frame, opts match.Options) string {
	switch {
	case last.Game == nil || last.Recording == "" || last.Trouble != "" || last.Tick == 0 || opts.Bot():
		return ""
	case !unfinished(last.Setup.Game, last.Game.Status()):
		return ""
	}
	text := "Saved. To go on: schloorp resume"
	if a.unfiled != "" {
		text = "The game itself is recorded. To go on: schloorp resume"
	}
	if filepath.Dir(last.Recording) != a.store.RecordingsDir() {
		text += " " + words.Argument(last.Recording)
	}
	if last.Role == frame.Seated && last.Seating.Has(sim.Peer) {
		text += "\nOr, if your partner is still there: schloorp join"
	}
	return text + "\n"
}

// resultLine is empty if no game began.
func resultLine(r match.Result) string {
	if r.Game == "" {
		return ""
	}
	line, _ := json.Marshal(r) // strings and finite numbers cannot fail
	return string(line) + "\n"
}
