package app

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/schloorp/schloorp/cmd/internal/games"
	"github.com/schloorp/schloorp/cmd/internal/match"
	"github.com/schloorp/schloorp/cmd/internal/store"
	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/tui"
)

// Replay shows a recording.
func (a *App) Replay(file string) error {
	// A wrong file is the likelier mistake, so it is named before a wrong terminal.
	if _, err := match.Summarize(file); err != nil {
		return err
	}
	return a.sitting("watching a replay", func() error { return a.replay(file, 0) })
}

func (a *App) replay(file string, from sim.Tick) error {
	m, err := match.Replay(file)
	if err != nil {
		return err
	}
	if from > 0 {
		m.Seek(from)
	}
	played := a.term.Play(m)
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
	if _, err := match.Summarize(file); err != nil {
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
		if _, err := match.Summarize(out); err == nil {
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
	err := tui.Cast(buffered, a.screenSettings(), func(each func(tui.Frame) error) error {
		return match.Frames(file, func(f tui.Frame) error { return cmp.Or(ctx.Err(), each(f)) })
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

// recordings yields the readable files in the recordings folder, starting with
// the one last played.
func (a *App) recordings() iter.Seq[match.Summary] {
	return func(yield func(match.Summary) bool) {
		dir := a.store.RecordingsDir()
		entries, _ := os.ReadDir(dir) // no folder, no recordings
		var files []string
		played := map[string]time.Time{}
		for _, entry := range slices.Backward(entries) {
			if info, err := entry.Info(); err == nil && filepath.Ext(entry.Name()) == ".schloorp" {
				file := filepath.Join(dir, entry.Name())
				files, played[file] = append(files, file), info.ModTime()
			}
		}
		slices.SortStableFunc(files, func(a, b string) int { return played[b].Compare(played[a]) })
		for _, file := range files {
			if summary, err := match.Summarize(file); err == nil && !yield(summary) {
				return
			}
		}
	}
}

// latestUnfinished gives a person their own game ahead of any later demo.
func (a *App) latestUnfinished(forBot bool) (string, error) {
	var demo string
	for summary := range a.recordings() {
		switch {
		case !resumable(summary):
		case forBot || !summary.Bot:
			return summary.File, nil
		case demo == "":
			demo = summary.File
		}
	}
	if demo != "" {
		return demo, nil
	}
	return "", fmt.Errorf(`there is no unfinished game in %s; name a recording, or run "schloorp" to start a game`, a.store.RecordingsDir())
}

func resumable(s match.Summary) bool {
	return !s.InUse && !s.Full && !s.Watched && s.Length > 0 && unfinished(s.Game, s.Status)
}

func unfinished(game string, s sim.Status) bool { return !s.Finished && !atPrompt(game, s) }

// atPrompt reports whether a game is waiting to be told its difficulty.
func atPrompt(game string, s sim.Status) bool {
	return s.Difficulty == "" && games.Describe(game).AsksDifficulty
}
