package app

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/cmd/internal/recordings"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
	"github.com/schloorp/schloorp/tui/frame"
)

// Replay shows a recording.
func (a *App) Replay(file string) error {
	// A wrong file is the likelier mistake, so it is named before a wrong terminal.
	if _, err := recordings.Summarize(file); err != nil {
		return err
	}
	return a.screenSession("watching a replay", func() error { return a.replay(file, 0) })
}

func (a *App) replay(file string, from sim.Tick) error {
	m, err := match.Replay(file)
	if err != nil {
		return err
	}
	if from > 0 {
		m.Do(frame.Seek(from))
	}
	played := a.term.Play(m, nil)
	return cmp.Or(played, m.Wait())
}

// Verify runs a recording against its checksums, and prints the result line.
func (a *App) Verify(file string) error {
	result, note, err := match.Verify(file)
	if note != "" {
		a.note(note)
	}
	if err == nil {
		_, err = fmt.Fprint(a.Stdout, resultLine(result))
	}
	return err
}

// Cast exports a recording as an asciicast, to standard output if out is "-".
func (a *App) Cast(file, out string) error {
	if _, err := recordings.Summarize(file); err != nil {
		return err
	}
	if err := a.begin(); err != nil {
		return err
	}
	if out == "-" {
		return a.writeCast(context.Background(), file, a.Stdout)
	}
	return a.export(file, out)
}

func (a *App) export(file, out string) error {
	old, err := os.Stat(out)
	isNew := err != nil
	if !isNew && old.Mode().IsRegular() {
		if _, err := recordings.Summarize(out); err == nil {
			return fmt.Errorf("%s is a recording, and would be lost; give the export another name", out)
		}
	}
	f, err := os.Create(out)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", out, cmp.Or(errors.Unwrap(err), err))
	}
	err = a.await("Exporting…", func(ctx context.Context) error { return a.writeCast(ctx, file, f) })
	if err = cmp.Or(err, f.Close()); err != nil && isNew {
		_ = os.Remove(out) // half an export is no use, and the cause is already in hand
	}
	return err
}

func (a *App) writeCast(ctx context.Context, file string, w io.Writer) error {
	buffered := bufio.NewWriter(w)
	err := tui.Cast(buffered, a.screenSettings(), func(each func(frame.Frame) error) error {
		return match.Frames(file, func(f frame.Frame) error { return cmp.Or(ctx.Err(), each(f)) })
	})
	return cmp.Or(err, buffered.Flush())
}

// Locate returns the recording that a user means: the file that they named or,
// failing that, the one of that name in the recordings folder.
func Locate(name string) string {
	s, err := store.Open()
	if _, missing := os.Lstat(name); err != nil || missing == nil || name == "" || filepath.Base(name) != name {
		return name
	}
	kept := filepath.Join(s.RecordingsDir(), name)
	if _, err := os.Stat(kept); err != nil {
		return name
	}
	return kept
}

// shortName returns the least that Locate needs to find a recording.
func (a *App) shortName(file string) string {
	if filepath.Dir(file) == a.store.RecordingsDir() {
		return filepath.Base(file)
	}
	return file
}
