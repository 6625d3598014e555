package editor

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/cespare/xxhash/v2"
	"github.com/rogpeppe/go-internal/robustio"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
	"github.com/schloorp/schloorp/tui/internal/cell"
)

// draftPath names the draft: an ordinary screen file that holds unsaved work,
// rewritten at each change, so that the program may end in any way at any time.
func (e *Editor) draftPath() string {
	return filepath.Join(e.options.Drafts, fmt.Sprintf("screen-%016x", xxhash.Sum64String(fullPath(e.file.path))))
}

// updateDraft fails quietly, as the work is still in memory. Rescue tries again.
func (e *Editor) updateDraft() {
	switch {
	case e.screen == e.drafted:
	case !e.modified():
		e.dropDraft()
	default:
		_ = e.writeDraft()
	}
}

// writeDraft does not wait for the disk, as a save does: it runs at every key.
func (e *Editor) writeDraft() error {
	if err := os.MkdirAll(e.options.Drafts, 0o700); err != nil {
		return err
	}
	written, err := e.writeNew(e.options.Drafts, ".draft-*")
	if err != nil {
		return err
	}
	if err := robustio.Rename(written, e.draftPath()); err != nil {
		return errors.Join(err, os.Remove(written))
	}
	e.drafted = e.screen
	return nil
}

// writeNew puts the screen in a file whose name is new.
func (e *Editor) writeNew(dir, pattern string) (path string, err error) {
	f, err := os.CreateTemp(dir, pattern)
	if err != nil {
		return "", err
	}
	_, err = f.WriteString(e.screen.File().Text)
	if err = errors.Join(err, f.Close()); err != nil {
		return "", errors.Join(err, os.Remove(f.Name()))
	}
	return f.Name(), nil
}

func (e *Editor) dropDraft() {
	_ = os.Remove(e.draftPath()) // one left behind is only offered again
	e.drafted = e.screen
}

// recoverDraft puts a draft into the history, one step on from the file. If the
// file is the newer, the editor starts from that.
func (e *Editor) recoverDraft() {
	draft, err := look(e.draftPath())
	if err != nil || draft.text == "" || draft.text == e.file.text {
		return
	}
	screen, err := wanderer.Parse(sim.Level{Name: e.file.path, Text: draft.text})
	if err != nil {
		return
	}
	e.commit(screen)
	e.say(cell.Good, "Your unsaved work from last time is back. u returns to the file as saved.")
	if newer(e.file.path, draft.path) {
		e.undo()
		e.say(cell.Warning, "There is unsaved work, older than this file. r brings it back.")
	}
}

func newer(path, than string) bool {
	a, errA := os.Stat(path)
	b, errB := os.Stat(than)
	return errA == nil && errB == nil && a.ModTime().After(b.ModTime())
}

// Rescue is for when the editor is ended before it is Done. It makes any unsaved
// work safe without touching the file, and says where that is; with none, it
// returns "". If nowhere takes a file, the answer holds the screen itself.
func (e *Editor) Rescue() string {
	if !e.modified() {
		return ""
	}
	name := printable(e.file.path)
	if e.writeDraft() == nil {
		flush(e.draftPath())
		flush(e.options.Drafts)
		return fmt.Sprintf("your unsaved changes are kept, and will be there when you next edit %s", name)
	}
	for _, dir := range []string{filepath.Dir(e.file.path), os.TempDir()} {
		if path, err := e.writeNew(dir, "screen-unsaved-*"); err == nil {
			flush(path)
			flush(dir)
			return fmt.Sprintf("your unsaved changes to %s are in %s", name, printable(path))
		}
	}
	return fmt.Sprintf("no file could be written, so here is %s with your changes:\n%s", name, e.asText())
}

// asText is the screen in a form that is safe to print, and to copy to a file.
func (e *Editor) asText() string {
	var board []rune
	for y := range int32(wanderer.Height) {
		for x := range int32(wanderer.Width) {
			board = append(board, e.screen.Tile(sim.Point{X: x, Y: y}))
		}
		board = append(board, '\n')
	}
	return fmt.Sprintf("%s%s\n%d\n%s", string(board), e.screen.Title(), e.screen.MoveLimit(), e.screen.Hint())
}
