package editor

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/schloorp/schloorp/tui/internal/cell"
	"github.com/schloorp/schloorp/tui/internal/pages"
)

// maxPathBytes is room for any path that a system will open.
const maxPathBytes = 4096

// sequel is what follows a save that works.
type sequel bool

const (
	carryOn  sequel = false
	thenQuit sequel = true
)

var errChanged = errors.New("another program has changed it")

// write saves to a file, unless that is no longer as it was last seen. A file that
// has the right bytes already is not touched.
func (e *Editor) write(seen file) error {
	text := e.screen.File().Text
	switch now, err := look(seen.path); {
	case err != nil:
		return err
	case now.text == text:
	case now.exists && now != seen:
		return errChanged
	default:
		if err := replace(seen.path, text); err != nil {
			return err
		}
	}
	e.dropDraft()
	e.wrote = printable(fullPath(seen.path))
	e.file, e.saved = file{path: seen.path, text: text, exists: true}, e.screen
	return nil
}

// save writes to a file or, if it can't, asks what to do instead.
func (e *Editor) save(seen file, next sequel) {
	switch err := e.write(seen); {
	case err == nil:
		e.done = next == thenQuit
		e.say(cell.Good, "Saved %s.", pages.ClipStart(e.wrote, dialogWidth))
	case errors.Is(err, errChanged):
		e.askToOverwrite(seen, next)
	default:
		e.askForName(seen.path, fmt.Sprintf("Cannot save it: %v. Nothing is lost. Try again, or give another name.", err), next)
	}
}

func (e *Editor) askToOverwrite(seen file, next sequel) {
	why := "Another program has changed %s since it was opened."
	if !seen.exists {
		why = "There is already a file called %s."
	}
	e.dialog = &question{title: "Overwrite it?", text: fmt.Sprintf(why, cell.Clip(seen.path, dialogWidth)), answers: []answer{
		{'y', "overwrite", func() {
			if now, err := look(seen.path); err == nil {
				seen = now
			}
			e.save(seen, next)
		}},
		{'a', "another name", func() { e.askForName(seen.path, "Give a name for your version.", next) }},
	}}
}

func (e *Editor) askForName(path, why string, next sequel) {
	e.dialog = &prompt{
		title: "Not saved", text: why, field: cell.Field{Text: path, MaxBytes: maxPathBytes},
		accept: func(typed string) error {
			switch typed = strings.TrimSpace(typed); typed {
			case "":
				return errors.New("the file needs a name")
			case e.file.path:
				e.save(e.file, next)
			default:
				e.save(file{path: pages.TypedPath(typed)}, next)
			}
			return nil
		},
	}
}

func fullPath(path string) string {
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}
