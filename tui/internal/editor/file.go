package editor

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"

	"github.com/schloorp/schloorp/sim"
	"github.com/schloorp/schloorp/sim/wanderer"
)

// file is a file as it was last seen, so that another program's changes to it
// are noticed before they are overwritten.
type file struct {
	path, text string
	exists     bool
}

// look reads a file, or a byte more of it than a screen may have.
func look(path string) (file, error) {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return file{path: path}, nil
	case err != nil:
		return file{}, cause(err)
	case info.IsDir():
		return file{}, errors.New("it is a folder; name a file in it, such as screen.1")
	case !info.Mode().IsRegular():
		return file{}, errors.New("it is not an ordinary file")
	}
	f, err := os.Open(path)
	if err != nil {
		return file{}, cause(err)
	}
	defer f.Close()
	text, err := io.ReadAll(io.LimitReader(f, wanderer.MaxFileBytes+1))
	return file{path: path, text: string(text), exists: true}, cause(err)
}

func load(path string) (file, wanderer.Screen, error) {
	f, err := look(path)
	switch {
	case err != nil:
		return f, wanderer.Screen{}, fmt.Errorf("cannot edit %s: %w", printable(path), err)
	case f.text == "":
		return f, wanderer.NewScreen(path), nil
	}
	screen, err := wanderer.Parse(sim.Level{Name: path, Text: f.text})
	return f, screen, err
}

// replace writes beside a file and renames, so that a crash or a full disk leaves
// the old one whole. The file keeps its mode, and a symbolic link stays a link.
func replace(path, text string) error {
	path = behindLinks(path)
	old, err := os.Stat(path)
	if err == nil && !writable(path, old) {
		// A rename would get round that.
		return errors.New("the file is read-only")
	}
	dir, _ := filepath.Split(path)
	f, err := os.OpenFile(dir+".schloorp-"+rand.Text(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrNotExist) {
		return errors.New("its folder does not exist")
	} else if err != nil {
		return cause(err)
	}
	defer os.Remove(f.Name())
	if old != nil {
		_ = f.Chmod(old.Mode().Perm()) // not every file system has modes
	}
	if _, err = f.WriteString(text); err == nil {
		err = f.Sync()
	}
	if closeErr := f.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = robustio.Rename(f.Name(), path) // which outwaits a reader on Windows
	}
	if err == nil {
		flush(dir + ".") // A rename lasts only once its folder is synced.
	}
	return cause(err)
}

// flush waits for a file or a folder to reach the disk, on a system that can be asked.
func flush(path string) {
	if f, err := os.Open(path); err == nil {
		_, _ = f.Sync(), f.Close()
	}
}

func writable(path string, info fs.FileInfo) bool {
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	return err == nil && f.Close() == nil && info.Mode().Perm()&0o222 != 0
}

// behindLinks follows symbolic links, even to a file that is not there yet. It
// cleans no path, as ".." means something else after a link to a folder.
func behindLinks(path string) string {
	const mostLinks = 40
	for range mostLinks {
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		if dir, _ := filepath.Split(path); !filepath.IsAbs(target) {
			target = dir + target
		}
		path = target
	}
	return path
}

// cause drops the operation and the path, which our own messages give better.
func cause(err error) error {
	if inner := errors.Unwrap(err); inner != nil {
		return inner
	}
	return err
}

func printable(path string) string { return sim.CleanText(path, len(path)) }
